import Foundation

/// Writes each object as a node with a mesh and a material of its own.
struct GLBWriter {
  /// OpenGL's numbers, which glTF uses.
  private enum Code {
    static let unsignedInt: Int = 5125
    static let float: Int = 5126
    static let vertices: Int = 34962
    static let indices: Int = 34963
    static let clamped: Int = 33071
    static let repeated: Int = 10497
  }

  private static let unlit: String = "KHR_materials_unlit"

  private var document = GLTFDocument()
  private var binary: [UInt8] = []
  private var textures: [BakedScene.Texture] = []

  static func file(_ objects: [BakedScene.Object], images: [[UInt8]]) throws -> [UInt8] {
    var writer = GLBWriter()
    for object in objects { writer.add(object) }
    writer.finish(images: images)
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return GLB.join(json: Array(try encoder.encode(writer.document)), binary: writer.binary)
  }

  private mutating func finish(images: [[UInt8]]) {
    if !images.isEmpty {
      let stored = images.map { GLTFDocument.Image(bufferView: view($0, target: nil)) }
      document.images = stored
      document.samplers = [Code.clamped, Code.repeated].map { ["wrapS": $0, "wrapT": $0] }
      document.textures = textures.map { ["source": $0.image, "sampler": $0.repeats ? 1 : 0] }
    }
    document.scenes = [["nodes": Array(document.nodes.indices)]]
    document.buffers = [["byteLength": binary.count]]
  }

  private mutating func add(_ object: BakedScene.Object) {
    let position = attribute(object.positions)
    document.accessors[position].min = SIMD3<Double>(object.low)
    document.accessors[position].max = SIMD3<Double>(object.high)
    var attributes = ["POSITION": position, "NORMAL": attribute(object.normals)]
    if !object.material.maps.isEmpty { attributes["TEXCOORD_0"] = attribute(object.coordinates) }
    if let colors = object.colors { attributes["COLOR_0"] = attribute(colors) }
    let corners = view(object.indices.withUnsafeBytes { Array($0) }, target: Code.indices)
    let primitive = GLTFDocument.Primitive(
      attributes: attributes, indices: document.accessors.count, material: document.materials.count)
    document.accessors.append(
      GLTFDocument.Accessor(
        bufferView: corners, componentType: Code.unsignedInt, count: object.indices.count, type: "SCALAR"))
    document.nodes.append(["mesh": document.meshes.count])
    document.meshes.append(["primitives": [primitive]])
    add(object.material)
  }

  private mutating func add(_ material: BakedScene.Material) {
    var written = GLTFDocument.Material(
      pbrMetallicRoughness: GLTFDocument.Finish(
        baseColorFactor: material.color, baseColorTexture: use(material.maps[.color]),
        metallicFactor: material.metalness, roughnessFactor: material.roughness,
        metallicRoughnessTexture: use(material.maps[.roughness])),
      emissiveFactor: material.emission, emissiveTexture: use(material.maps[.emission]),
      normalTexture: use(material.maps[.normal], scale: material.normalStrength),
      occlusionTexture: use(material.maps[.occlusion]), doubleSided: material.isDoubleSided,
      extensions: material.isLit ? nil : [Self.unlit: [:]])
    switch material.coverage {
    case .opaque: break
    case .blend, .replace: written.alphaMode = "BLEND"
    case .cutOut(let threshold): (written.alphaMode, written.alphaCutoff) = ("MASK", threshold)
    }
    if !material.isLit { document.extensionsUsed = [Self.unlit] }
    document.materials.append(written)
  }

  private mutating func use(_ texture: BakedScene.Texture?, scale: Double? = nil) -> GLTFDocument.TextureUse? {
    guard let texture else { return nil }
    let index: Int = textures.firstIndex(of: texture) ?? textures.count
    if index == textures.count { textures.append(texture) }
    return GLTFDocument.TextureUse(index: index, scale: scale)
  }

  private mutating func attribute<Vector: SIMD<Float>>(_ vectors: [Vector]) -> Int {
    var numbers: [Float] = []
    for vector in vectors {
      for lane in vector.indices { numbers.append(vector[lane]) }
    }
    let stored = view(numbers.withUnsafeBytes { Array($0) }, target: Code.vertices)
    document.accessors.append(
      GLTFDocument.Accessor(
        bufferView: stored, componentType: Code.float, count: vectors.count, type: "VEC\(Vector.scalarCount)"))
    return document.accessors.count - 1
  }

  private mutating func view(_ bytes: [UInt8], target: Int?) -> Int {
    document.bufferViews.append(GLTFDocument.View(byteOffset: binary.count, byteLength: bytes.count, target: target))
    binary += bytes + [UInt8](repeating: 0, count: -bytes.count & 3)
    return document.bufferViews.count - 1
  }
}
