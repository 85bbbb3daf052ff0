import BrioPicture
import BrioView3D
import BrioViewDrawing
import Foundation

/// Assimp's properties of a material, and their meaning for glTF and for OBJ.
struct ImportedMaterial {
  /// A map's image, and how it lies on a mesh.
  struct Slot {
    let link: String
    let wrapping: TextureTiling.Wrapping
    let coordinateSet: Int
    /// Of a normal or an occlusion map.
    let strength: Double
  }

  /// Assimp's `aiTextureType`.
  private enum Use: Int {
    case diffuse = 1
    case specular = 2
    case emission = 4
    case height = 5
    case normal = 6
    case shininess = 7
    case opacity = 8
    case displacement = 9
    case occlusion = 10
    case baseColor = 12
    case metalness = 15
    case roughness = 16
    case metalnessAndRoughness = 18
  }

  private struct Key: Hashable {
    let name: String
    let use: Int
    var index: Int = 0
  }

  private static let unlitShading: Int = 9

  private let properties: [Key: ArraySlice<UInt8>]

  init(_ reader: inout WordReader) throws {
    let all = try reader.list {
      try (Key(name: $0.text(), use: $0.word(), index: $0.word()), $0.block())
    }
    properties = Dictionary(all) { _, last in last }
  }

  /// All but its maps.
  func plain(isGLTF: Bool) -> Material3D {
    var material = Material3D()
    material.isDoubleSided = !isGLTF || data("$mat.twosided")?.contains { $0 != 0 } == true
    guard isGLTF else {
      let (color, glow) = (
        color("$clr.diffuse") ?? .one, color("$clr.emissive") ?? .zero
      )
      material.color = Color(
        RGBA(red: color.x, green: color.y, blue: color.z, alpha: number("$mat.opacity") ?? 1).clamped)
      material.emission = Color(RGBA(red: glow.x, green: glow.y, blue: glow.z).clamped)
      // The roughness whose highlight is as wide as Blinn's of that exponent.
      let blinn = pow(2 / (max(number("$mat.shininess") ?? 0, 0) + 2), 0.25)
      material.roughness = number("$mat.roughnessFactor") ?? (slot(.roughness) == nil ? blinn : 1)
      material.metalness = number("$mat.metallicFactor") ?? (slot(.metalness) == nil ? 0 : 1)
      return material
    }
    material.color = Color(RGBA(linear: color("$clr.base") ?? .one))
    material.emission = Color(
      RGBA(linear: color("$clr.emissive")?.replacing(with: 1, where: [false, false, false, true]) ?? [0, 0, 0, 1]))
    (material.metalness, material.roughness) = (number("$mat.metallicFactor") ?? 1, number("$mat.roughnessFactor") ?? 1)
    material.normalStrength = slot(.normal)?.strength ?? 1
    material.isLit = integer("$mat.shadingm") != Self.unlitShading
    material.transparency =
      switch text("$mat.gltf.alphaMode") {
      case "BLEND": .blend
      case "MASK": .cutOut(below: number("$mat.gltf.alphaCutoff") ?? 0.5)
      default: .opaque
      }
    return material
  }

  /// The colour's is first.
  func slots(isGLTF: Bool) -> [(map: SurfaceMaterial.Map, slot: Slot)] {
    let both = isGLTF ? slot(.metalnessAndRoughness) : nil
    let all: [(SurfaceMaterial.Map, Slot?)] = [
      (.color, slot(isGLTF ? .baseColor : .diffuse)), (.emission, slot(.emission)), (.normal, slot(.normal)),
      (.metalness, both ?? slot(.metalness)), (.roughness, both ?? slot(.roughness)), (.occlusion, slot(.occlusion)),
    ]
    return all.compactMap { map, slot in slot.map { (map, $0) } }
  }

  /// The kinds of an MTL's maps that are not drawn.
  var otherMaps: [String] {
    [Use.specular, .height, .shininess, .opacity, .displacement].filter { slot($0) != nil }.map { "\($0)" }
  }

  private func slot(_ use: Use) -> Slot? {
    guard let link = text("$tex.file", use) else { return nil }
    func mode(_ name: String) -> TextureTiling.Mode { integer(name, use).flatMap(TextureTiling.Mode.init) ?? .repeated }
    // Assimp has spelt this key in several ways.
    let strength = ["$tex.scale", "$tex.strength", "$tex.file.scale", "$tex.file.strength"].lazy
      .compactMap { number($0, use) }.first
    return Slot(
      link: link, wrapping: TextureTiling.Wrapping(across: mode("$tex.mapmodeu"), down: mode("$tex.mapmodev")),
      coordinateSet: integer("$tex.uvwsrc", use) ?? integer("$tex.file.texCoord", use) ?? 0, strength: strength ?? 1)
  }

  private func data(_ name: String, _ use: Use? = nil) -> ArraySlice<UInt8>? {
    properties[Key(name: name, use: use?.rawValue ?? 0)]
  }

  private func integer(_ name: String, _ use: Use? = nil) -> Int? { data(name, use)?.words.first.map { Int($0) } }
  private func number(_ name: String, _ use: Use? = nil) -> Double? { data(name, use)?.floats.first(where: \.isFinite) }

  private func color(_ name: String) -> SIMD4<Double>? {
    guard let parts = data(name)?.floats, parts.count >= 3 else { return nil }
    return SIMD4((parts + [1]).prefix(4))
  }

  /// It lies between its length and a zero.
  private func text(_ name: String, _ use: Use? = nil) -> String? {
    data(name, use).map { String(decoding: $0.dropFirst(4).dropLast(), as: UTF8.self) }
  }
}
