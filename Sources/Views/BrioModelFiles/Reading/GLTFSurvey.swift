import BrioFiles

/// What has to be known of a glTF document that Assimp does not tell.
struct GLTFSurvey {
  private static let extensions: Set<String> = ["KHR_materials_unlit", "KHR_draco_mesh_compression"]
  private static let floatType: Int = 5126

  /// The links to buffers in other files.
  let buffers: [String]
  private(set) var warnings: [String] = []

  init(_ root: JSONObject, limits: Limits) throws {
    guard let asset = root["asset"] else {
      throw root.value.error("This is not glTF: \"asset\" is missing.")
    }
    let version = try asset.object().required("version")
    guard version.isString, try version.string().hasPrefix("2.") else {
      throw version.error("Only glTF 2 is read; export the model again as that.")
    }
    if let required = try Self.unknown(root["extensionsRequired"]).first {
      throw required.error("The extension \(try required.string().excerpt) is not read; export the model without it.")
    }
    try Self.checkTree(of: root.objects("nodes"), limits: limits)
    buffers = try root.objects("buffers").compactMap { try $0["uri"]?.string() }.filter { !DataURL.matches($0) }
    warnings = try Self.unknown(root["extensionsUsed"]).map { "The extension \(try $0.string().excerpt) is ignored." }
    if try !root.objects("animations").isEmpty { warnings.append("Its animations are not played.") }
    if try !root.objects("skins").isEmpty { warnings.append("Its skins are not applied.") }
    if try root.objects("nodes").contains(where: { $0["weights"] != nil }) {
      warnings.append("Morph targets have their mesh's weights, not their node's.")
    }
    let accessors = try root.objects("accessors")
    for primitive in try root.objects("meshes").flatMap({ try $0.objects("primitives") }) {
      let attributes = try primitive.required("attributes").object()
      for set in [attributes["TEXCOORD_0"], attributes["TEXCOORD_1"]].compactMap({ $0 }) {
        let index = try set.integer()
        guard accessors.indices.contains(index) else { throw set.error("There is no such accessor.") }
        guard try accessors[index]["componentType"]?.integer() == Self.floatType else {
          throw set.error("Texture coordinates are read only as floats; export the model without quantising them.")
        }
      }
    }
  }

  /// Skeletons are long chains of nodes, so a node counts as an eighth of a level.
  private static func checkTree(of nodes: [JSONObject], limits: Limits) throws {
    let children: [[Int]] = try nodes.map {
      try $0["children"]?.array().map { try $0.integer() }.filter(nodes.indices.contains) ?? []
    }
    var roots = Set<Int>(nodes.indices)
    // Assimp would copy a shared node for each way to reach it.
    if let shared = children.joined().first(where: { roots.remove($0) == nil }) {
      throw nodes[shared].value.error("This node is a child twice, which glTF does not allow.")
    }
    var (level, depth) = (roots.sorted(), 0)
    while let first = level.first {
      guard depth / 8 < limits.nesting else {
        throw nodes[first].value.error("The nodes nest over \(depth) deep (Limits.nesting).", kind: .limitExceeded)
      }
      (level, depth) = (level.flatMap { children[$0] }, depth + 1)
    }
  }

  private static func unknown(_ names: JSONValue?) throws -> [JSONValue] {
    try names?.array().filter { try !extensions.contains($0.string()) } ?? []
  }
}
