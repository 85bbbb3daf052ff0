import Brio3D
import BrioShaders
import SwiftUI

/// A medal 7 cm across, struck from any artwork. What is bright in that is raised metal, and the rest is enamel.
///
/// Striking one draws its textures, so make it once and keep it.
///
/// ```swift
/// let medal = Medal(initials: "AK", date: finish) { Image("summit").resizable() }
/// Showpiece(medal.node)
/// ```
@MainActor
public struct Medal {
  private static let size = CGSize(width: 400, height: 400)
  private static let scale: CGFloat = 2

  /// In metres, facing along z, for a `Showpiece` or a `ModelFile`.
  public let node: Node3D
  /// That of the artwork's border.
  package let rimColor: Color

  /// - Parameters:
  ///   - initials: Engraved on the back.
  ///   - date: When it was earned, which is engraved under them.
  ///   - ribbon: The stripes of a ribbon that it hangs from. With none, it is a bare disc.
  ///   - artwork: Offered 400 points square, of which the circle is used. Where it is clear, the medal is black.
  public init(initials: String = "", date: Date? = nil, ribbon: [Color] = [], @ViewBuilder artwork: () -> some View) {
    let face = Self.draw {
      Color.black
      artwork()
    }
    let border = Self.borderColor(of: face)
    let brightness = 0.2126 * border.red + 0.7152 * border.green + 0.0722 * border.blue
    let rim = Color(red: border.red, green: border.green, blue: border.blue)
    let metal = Material3D(rim, metalness: brightness < 0.2 ? 0.4 : 1, roughness: 0.2).with {
      $0.emission = rim.opacity(0.15)
    }
    let lettering = Self.draw { MedalLettering(initials: initials, date: date) }
    let back = Self.draw {
      rim
      rim.mix(with: brightness > 0.45 ? .black : .white, by: 0.75).mask { Self.image(lettering) }
    }
    let isOnBlack = max(border.red, border.green, border.blue) < 0.15
    rimColor = rim
    node = Node3D {
      Node3D(MedalMesh.face, material: Self.struck(face, isOnBlack: isOnBlack))
      Node3D(MedalMesh.face, material: Self.engraved(back, with: lettering, in: metal)).rotated(by: .degrees(180))
      Node3D(MedalMesh.rim, material: metal)
      if !ribbon.isEmpty {
        Node3D(MedalMesh.hanger, material: metal)
        Node3D(MedalMesh.clasp, material: metal)
        Node3D(MedalMesh.ribbon, material: Self.woven(ribbon))
      }
    }
    .scaled(by: 0.035)
  }

  private static func struck(_ face: Bitmap, isOnBlack: Bool) -> Material3D {
    let (darkRoughness, brightRoughness) = isOnBlack ? (0.42, 0.16) : (0.08, 0.26)
    let finish = Shader { pixel in
      let light = dot(pixel.color.rgb, vector(0.2126, 0.7152, 0.0722))
      let roughness = mix(ShaderValue(darkRoughness), ShaderValue(brightRoughness), light)
      return vector(0, roughness, smoothstep(0.58, 0.72, light), 1)
    }
    let finishMap = Texture3D(draw { image(face).colorEffect(finish) })
    return Material3D(metalness: 1, roughness: 1).with {
      ($0.colorMap, $0.emissionMap, $0.emission) = (Texture3D(face), Texture3D(face), .white.opacity(0.15))
      ($0.metalnessMap, $0.roughnessMap) = (finishMap, finishMap)
      $0.normalMap = Texture3D(face.normalMap(depth: 4.5, bevel: 2))
    }
  }

  private static func engraved(_ back: Bitmap, with lettering: Bitmap, in metal: Material3D) -> Material3D {
    metal.with {
      ($0.color, $0.roughness) = (.white, 0.28)
      ($0.colorMap, $0.emissionMap, $0.emission) = (Texture3D(back), Texture3D(back), .white.opacity(0.15))
      $0.normalMap = Texture3D(lettering.normalMap(depth: -2.5, bevel: 2))
    }
  }

  private static func woven(_ stripes: [Color]) -> Material3D {
    let cloth = Bitmap(size: CGSize(width: 256, height: 256)) {
      Canvas { context, size in
        for (index, stripe) in stripes.enumerated() {
          let left = size.width * CGFloat(index) / CGFloat(stripes.count)
          context.fill(Path(CGRect(x: left, y: 0, width: size.width, height: size.height)), with: .color(stripe))
        }
        for y in stride(from: 0, to: size.height, by: 4) {
          context.fill(Path(CGRect(x: 0, y: y, width: size.width, height: 2)), with: .color(.black.opacity(0.2)))
        }
      }
    }
    return Material3D(roughness: 0.7).with { ($0.colorMap, $0.isDoubleSided) = (Texture3D(cloth), true) }
  }

  private static func borderColor(of face: Bitmap) -> RGBA {
    let samples = (0..<64).map { step in
      let (angle, half) = (Double(step) * .pi / 32, Double(face.width) / 2)
      let color = face[Int(half + 0.98 * half * cos(angle)), Int(half + 0.98 * half * sin(angle))]
      return SIMD3(color.red, color.green, color.blue)
    }
    let mean = samples.reduce(.zero, +) / 64
    return RGBA(red: mean.x, green: mean.y, blue: mean.z)
  }

  private static func draw(@ViewBuilder _ content: () -> some View) -> Bitmap {
    Bitmap(size: size, scale: scale) { ZStack(content: content).frame(width: size.width, height: size.height) }
  }

  private static func image(_ bitmap: Bitmap) -> Image { Image(bitmap, scale: scale) }
}
