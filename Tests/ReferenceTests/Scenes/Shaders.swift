import BrioShaders
import SwiftUI

extension Reference {
  static let shaders = [
    Reference("shader-coordinates") { Shader { vector($0.uv, 0, 1) } },
    Reference("shader-fill") { Star().fill(Shader { vector($0.uv, 1, 1) }) },
    Reference("shader-noise") {
      Shader { mix(ShaderValue(.indigo), ShaderValue(.orange), smoothstep(-0.5, 0.5, noise($0.position / 24))) }
    },
    Reference("shader-time", time: 0.5) {
      Shader { mix(ShaderValue(.red), ShaderValue(.blue), smoothstep(0, 0.05, length($0.uv) - $0.time)) }
    },
    Reference("shader-color-effect") { Swatches().colorEffect(Shader { $0.color * vector($0.uv, 1, 1) }) },
    Reference("shader-distortion") {
      Flag().distortionEffect(
        Shader { $0.position + vector(sin($0.position.y / 5) * 4, 0) }, maxSampleOffset: CGSize(width: 4, height: 0))
    },
    Reference("shader-layer-effect") {
      Circle().fill(.red).layerEffect(
        Shader { $0.color(at: floor($0.position / 12) * 12 + 6.5) }, maxSampleOffset: CGSize(width: 7, height: 7))
    },
  ]
}
