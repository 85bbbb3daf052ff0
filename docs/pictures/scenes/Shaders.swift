import BrioShaders
import SwiftUI

#Preview {
  let lava = Shader { pixel in
    let heat = noise(vector(pixel.position / 80, pixel.time * 0.4), octaves: 4)
    return mix(ShaderValue(.indigo), ShaderValue(.orange), smoothstep(-0.4, 0.5, heat))
  }
  let duotone = Shader { pixel in mix(ShaderValue(.black), ShaderValue(.mint), pixel.color.y) }
  let ripple = Shader { pixel in pixel.position + 5 * vector(sin(pixel.position.y / 6), 0) }
  let fringe = Shader { pixel in
    let shift = ShaderValue(CGPoint(x: 6, y: 0))
    return vector(pixel.color(at: pixel.position + shift).x, pixel.color.y, pixel.color(at: pixel.position - shift).z)
  }
  let view = Vista(land: .peaks, light: .dawn).frame(width: 210, height: 210)
  let reach = CGSize(width: 6, height: 0)
  HStack(spacing: 8) {
    Tile(caption: "Shader") { lava }
    Tile(caption: "colorEffect") { view.colorEffect(duotone) }
    Tile(caption: "distortionEffect") { view.distortionEffect(ripple, maxSampleOffset: reach) }
    Tile(caption: "layerEffect") { view.layerEffect(fringe, maxSampleOffset: reach) }
  }
}
