/// The part of glTF 2.0's schema that is written. The format forbids empty lists, so some are optional.
struct GLTFDocument: Encodable {
  struct View: Encodable {
    let buffer: Int = 0
    let byteOffset: Int
    let byteLength: Int
    let target: Int?
  }

  struct Accessor: Encodable {
    let bufferView: Int
    let componentType: Int
    let count: Int
    let type: String
    var min: SIMD3<Double>?
    var max: SIMD3<Double>?
  }

  struct Primitive: Encodable {
    let attributes: [String: Int]
    let indices: Int
    let material: Int
  }

  struct Image: Encodable {
    let bufferView: Int
    let mimeType: String = "image/png"
  }

  struct TextureUse: Encodable {
    let index: Int
    var scale: Double?
  }

  struct Finish: Encodable {
    let baseColorFactor: SIMD4<Double>
    let baseColorTexture: TextureUse?
    let metallicFactor: Double
    let roughnessFactor: Double
    let metallicRoughnessTexture: TextureUse?
  }

  struct Material: Encodable {
    let pbrMetallicRoughness: Finish
    let emissiveFactor: SIMD3<Double>
    let emissiveTexture: TextureUse?
    let normalTexture: TextureUse?
    let occlusionTexture: TextureUse?
    let doubleSided: Bool
    let extensions: [String: [String: Int]]?
    var alphaMode: String = "OPAQUE"
    var alphaCutoff: Double?
  }

  let asset: [String: String] = ["version": "2.0", "generator": "Brio"]
  let scene: Int = 0
  var extensionsUsed: [String]?
  var scenes: [[String: [Int]]] = []
  var nodes: [[String: Int]] = []
  var meshes: [[String: [Primitive]]] = []
  var materials: [Material] = []
  var textures: [[String: Int]]?
  var samplers: [[String: Int]]?
  var images: [Image]?
  var accessors: [Accessor] = []
  var bufferViews: [View] = []
  var buffers: [[String: Int]] = []
}
