import BrioFiles
import BrioMedia
import BrioPicture
import BrioView3D

/// Turns an imported scene into nodes, within the limits.
struct ModelBuilder {
  private struct ImageKey: Hashable {
    let link: String
    let usesAlpha: Bool
  }

  private struct TextureKey: Hashable {
    let image: ImageKey
    let wrapping: TextureTiling.Wrapping
    let tiling: TextureTiling
    let change: Change?
  }

  private enum Change: Hashable {
    case occlusion(strength: Double)
    /// An MTL's metalness and roughness maps are read from red.
    case grey
  }

  /// What an object costs to draw besides its triangles, in corners.
  static let objectWork: Int = 100
  /// The memory of an object, of a vertex as it is drawn, and of one while its mesh is made.
  private static let bytesOfObject: Int = 2000
  private static let bytesOfVertex: Int = 64
  private static let bytesOfRawVertex: Int = 200

  private let scene: ImportedScene
  private let source: ModelSource
  private var images: [ImageKey: Bitmap?] = [:]
  private var textures: [TextureKey: Bitmap] = [:]
  private var pixelsLeft: Int
  /// Of decoding images, in pixels of flat colour.
  private var work: Double = 0
  /// An estimate of the memory that the nodes take.
  private(set) var heldBytes: Int = 0
  private(set) var warnings: [String]

  init(_ scene: ImportedScene, source: ModelSource) {
    (self.scene, self.source, pixelsLeft) = (scene, source, source.limits.pixels)
    warnings = source.warnings + scene.warnings
  }

  mutating func node() throws -> Node3D {
    let work = scene.instances.reduce(0) { $0 + Self.objectWork + scene.meshes[$1.mesh].indices.count / 4 }
    try source.check(work: work)
    try hold(Self.bytesOfObject * scene.instances.count)
    var objects: [Int: Node3D] = [:]
    var placed: [Node3D] = []
    for (index, transform) in scene.instances {
      let mesh = scene.meshes[index]
      if mesh.pointsAndLines > 0 { warnings.append("Its points and lines are not drawn.") }
      guard !mesh.indices.isEmpty else { continue }
      try checkFinite([transform.x, transform.y, transform.z, transform.origin], "a node's transform")
      let made = try objects[index] ?? object(mesh)
      objects[index] = made
      placed.append(made.then(transform))
    }
    guard !placed.isEmpty else { throw failure("The model has no triangles to draw.") }
    return Node3D { for node in placed { node } }
  }

  private mutating func object(_ mesh: ImportedScene.Mesh) throws -> Node3D {
    let vertices = max(mesh.positions.count / 12, mesh.normals.isEmpty ? mesh.indices.count / 4 : 0)
    try hold(
      Self.bytesOfVertex * vertices + 2 * mesh.indices.count,
      besides: Self.bytesOfRawVertex * vertices + 4 * mesh.indices.count)
    let imported = scene.materials[mesh.material]
    var material = imported.plain(isGLTF: source.isGLTF)
    var slots = imported.slots(isGLTF: source.isGLTF)
    let glowsInPlaces = slots.contains { $0.map == .emission }
    if !source.isGLTF { warnings += imported.otherMaps.map { "Its \($0) maps are not drawn." } }
    let set = slots.first?.slot.coordinateSet ?? 0
    let given = set < mesh.coordinateSets.count ? mesh.coordinateSets[set].vectors : []
    try checkFinite(given, "a texture coordinate")
    if slots.contains(where: { given.isEmpty || $0.slot.coordinateSet != set }) {
      warnings.append("Maps are left out where a mesh has no texture coordinates for them, or they need a second set.")
      slots.removeAll { given.isEmpty || $0.slot.coordinateSet != set }
    }
    // Assimp counts from the bottom of an image.
    let coordinates = given.map { SIMD2($0.x, 1 - $0.y) }
    let exact = TextureTiling(slots.map(\.slot.wrapping), coordinates: coordinates)
    if exact == nil { warnings.append("A texture with mixed wrap modes spans too many tiles, and just repeats.") }
    let tiling = exact ?? TextureTiling()
    for (map, slot) in slots {
      let file = ImageKey(link: slot.link, usesAlpha: map == .color && material.transparency != .opaque)
      material[map] = try texture(slot, from: file, for: map, tiling: tiling)
    }
    // Without the map that says where it glows, all of it would.
    if glowsInPlaces, material.emissionMap == nil { material.emission = .black }
    return Node3D(try triangles(mesh, coordinates: coordinates.map(tiling.place)), material: material)
  }

  private func triangles(_ mesh: ImportedScene.Mesh, coordinates: [SIMD2<Double>]) throws -> Mesh3D {
    let (positions, indices) = (mesh.positions.vectors, mesh.indices.words.map { Int($0) })
    try checkFinite(positions, "a position")
    guard indices.allSatisfy({ $0 < positions.count }) else { throw failure("A triangle names a missing vertex.") }
    guard positions.count <= source.limits.expandedWork else {
      throw failure(
        "A mesh has over \(source.limits.expandedWork) vertices (Limits.expandedWork).", kind: .limitExceeded)
    }
    // Without normals each triangle is flat, so it needs corners of its own.
    let isFlat = mesh.normals.isEmpty
    func spread<Value>(_ values: [Value]) -> [Value]? {
      values.count != positions.count ? nil : isFlat ? indices.map { values[$0] } : values
    }
    return try Mesh3D(
      positions: spread(positions) ?? [], indices: isFlat ? Array(indices.indices) : indices,
      normals: spread(mesh.normals.vectors), textureCoordinates: spread(coordinates), colors: spread(colors(of: mesh)))
  }

  private func colors(of mesh: ImportedScene.Mesh) -> [RGBA] {
    let parts = mesh.colors.floats
    let colors = (0..<parts.count / 4).map { (index: Int) in SIMD4(parts[4 * index..<4 * index + 4]) }
    // Assimp leaves the alpha at 0 where a file has none.
    let hasAlpha = colors.contains { $0.w != 0 }
    return colors.map {
      let color = SIMD4($0.x, $0.y, $0.z, hasAlpha ? $0.w : 1)
      return source.isGLTF ? RGBA(linear: color) : RGBA(red: color.x, green: color.y, blue: color.z, alpha: color.w)
    }
  }

  private mutating func texture(
    _ slot: ImportedMaterial.Slot, from file: ImageKey, for map: SurfaceMaterial.Map, tiling: TextureTiling
  ) throws -> Texture3D? {
    guard let image = try image(file) else { return nil }
    let change: Change? =
      switch map {
      case .occlusion where slot.strength != 1: .occlusion(strength: slot.strength.clampedToUnit)
      case .metalness, .roughness: source.isGLTF ? nil : .grey
      default: nil
      }
    let key = TextureKey(image: file, wrapping: slot.wrapping, tiling: tiling, change: change)
    if textures[key] == nil {
      if change != nil || tiling != TextureTiling() { try spend(image.width * image.height * tiling.tileCount) }
      let changed =
        switch change {
        case .occlusion(let strength):
          image.mapPixels { Self.grey(255 - UInt32(Double(~$0 & 255) * strength + 0.5)) }
        case .grey: image.mapPixels { Self.grey($0 & 255) }
        case nil: image
        }
      textures[key] = tiling.layOut(changed, wrapping: slot.wrapping)
    }
    return textures[key].map { Texture3D($0, repeats: tiling.repeats(slot.wrapping)) }
  }

  private static func grey(_ level: UInt32) -> UInt32 { 0xFF00_0000 | (level * 0x01_0101) }

  /// An image that is missing or damaged gives a warning.
  private mutating func image(_ key: ImageKey) throws -> Bitmap? {
    if let known = images[key] { return known }
    let link = key.link
    let embedded = link.hasPrefix("*") ? Int(link.dropFirst()) : nil
    let name = embedded == nil ? "The image \(link.excerpt)" : "An embedded image"
    var (bytes, bitmap): ([UInt8], Bitmap?) = ([], nil)
    do {
      let inside = embedded.flatMap { scene.images.indices.contains($0) ? Array(scene.images[$0]) : nil }
      bytes = try inside ?? source.read(link)
      try spend(decoding: EncodedImage(bytes, limits: source.limits) { _ in })
      bitmap =
        try key.usesAlpha
        ? ImageDecoder.decode(bytes, limits: source.limits)
        : ImageDecoder.decodeIgnoringAlpha(bytes, limits: source.limits)
    } catch let error as BrioError {
      guard error.kind == .badInput else { throw failure("\(name): \(error.message)", kind: error.kind) }
      warnings.append("\(name) is left out. \(error.message)")
    }
    images[key] = .some(bitmap)
    return bitmap
  }

  private mutating func spend(_ pixels: Int) throws {
    guard pixels <= pixelsLeft else {
      throw failure(
        "The textures have over \(source.limits.pixels) pixels in all (Limits.pixels); scale them down.",
        kind: .limitExceeded)
    }
    pixelsLeft -= pixels
    try hold(4 * pixels)
  }

  /// A damaged image can take the time of a whole one.
  private mutating func spend(decoding image: EncodedImage) throws {
    try spend(image.width * image.height)
    try hold(0, besides: image.decodingBytes - image.bytes(halvings: 0))
    work += image.work
    guard work > 1e6 * Double(source.limits.overdraw) / 2 else { return }
    throw failure("The textures are too much work to decode (Limits.overdraw); scale them down.", kind: .limitExceeded)
  }

  private mutating func hold(_ bytes: Int, besides passing: Int = 0) throws {
    heldBytes += bytes
    try source.limits.check(memory: heldBytes + passing + source.heldBytes + scene.heldBytes, at: source.name)
  }

  private func checkFinite(_ vectors: [SIMD3<Double>], _ what: String) throws {
    guard vectors.allSatisfy({ $0.length < 1e30 }) else {
      throw failure("The model has \(what) that is too large or not a number; export it again.")
    }
  }

  private func failure(_ message: String, kind: BrioError.Kind = .badInput) -> BrioError {
    BrioError(kind, message, at: source.name)
  }
}

extension Material3D {
  fileprivate subscript(map: SurfaceMaterial.Map) -> Texture3D? {
    get { maps.first { $0.map == map }?.texture }
    set {
      switch map {
      case .color: colorMap = newValue
      case .emission: emissionMap = newValue
      case .metalness: metalnessMap = newValue
      case .roughness: roughnessMap = newValue
      case .occlusion: occlusionMap = newValue
      case .normal: normalMap = newValue
      }
    }
  }
}
