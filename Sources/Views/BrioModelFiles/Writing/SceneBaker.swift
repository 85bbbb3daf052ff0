import BrioFiles
import BrioPicture
import BrioStage
import BrioView3D
import BrioViewCore
import BrioViewDrawing
import Foundation

/// Resolves a node's colours, and draws the views in its textures.
@MainActor
struct SceneBaker {
  private static let opaque: UInt32 = 0xFF00_0000

  private let settings: StageSettings
  private var colors: [Color: RGBA] = [:]
  private var scene = BakedScene()
  private(set) var warnings: [String] = []

  init(settings: StageSettings) { self.settings = settings }

  mutating func bake(_ node: Node3D) async throws -> BakedScene {
    let leaves = node.leaves(in: .identity)
    try await resolveColors(of: leaves)
    for leaf in leaves {
      switch leaf.content {
      case .object(let mesh, let material) where !mesh.triangles.triangles.isEmpty:
        let baked = try await bake(material)
        scene.objects.append(try BakedScene.Object(mesh.triangles, transform: leaf.transform, material: baked))
      case .light: warnings.append("Lights are left out of a model file.")
      case .label: warnings.append("Labels are left out of a model file.")
      case .object, .group: break
      }
    }
    guard !scene.objects.isEmpty else { throw BrioError(.badInput, "The node has no triangles to write.") }
    return scene
  }

  private mutating func bake(_ material: Material3D) async throws -> BakedScene.Material {
    var maps: [SurfaceMaterial.Map: BakedScene.Texture] = [:]
    var finish: [SurfaceMaterial.Map: (image: Bitmap, repeats: Bool)] = [:]
    for (map, texture) in material.maps where material.isLit || map == .color {
      let image = try await bitmap(of: texture)
      switch map {
      case .metalness, .roughness: finish[map] = (image, texture.repeats)
      case .color: maps[map] = add(image, repeats: texture.repeats)
      // The renderer reads these as if they lay over black.
      default: maps[map] = add(image.isOpaque ? image : image.mapPixels { $0 | Self.opaque }, repeats: texture.repeats)
      }
    }
    if let leading = finish[.roughness] ?? finish[.metalness] {
      if finish.values.contains(where: { $0.repeats != leading.repeats }) {
        warnings.append("A metalness map shares the roughness map's image, and so repeats only if that does.")
      }
      let merged = Self.merge(metalness: finish[.metalness]?.image, roughness: finish[.roughness]?.image)
      maps[.metalness] = add(merged, repeats: leading.repeats)
      maps[.roughness] = maps[.metalness]
    }
    let (color, glow) = (colors[material.color] ?? .clear, colors[material.emission] ?? .clear)
    var coverage = material.transparency.coverage ?? (color.alpha < 1 ? .blend : .opaque)
    if case .cutOut(let threshold) = coverage { coverage = .cutOut(threshold: threshold.clampedToUnit) }
    if coverage == .replace {
      warnings.append("The transparency 'replace' is written as 'blend', so its layers add up.")
      coverage = .blend
    }
    return BakedScene.Material(
      color: SIMD4(color.linear, color.alpha), emission: material.isLit ? glow.linear * glow.alpha : .zero,
      metalness: material.metalness.clampedToUnit, roughness: material.roughness.clampedToUnit,
      normalStrength: material.normalStrength.isFinite ? material.normalStrength : 1, isLit: material.isLit,
      isDoubleSided: material.isDoubleSided, coverage: coverage, maps: maps)
  }

  private mutating func bitmap(of texture: Texture3D) async throws -> Bitmap {
    switch texture.source {
    case .bitmap(let bitmap): return bitmap
    case .view(let view, let scale): return try await draw(view, scale: scale)
    }
  }

  /// Only a stage knows the colours of an asset catalogue.
  private mutating func resolveColors(of leaves: [Node3D]) async throws {
    let used = leaves.flatMap { leaf -> [Color] in
      if case .object(_, let material) = leaf.content { [material.color, material.emission] } else { [] }
    }
    var found: [Color: RGBA] = [:]
    let probe: some View = Canvas { context, _ in
      for color in used { found[color] = RGBA(color, in: context.environment) }
    }
    _ = try await draw(AnyView(probe.frame(width: 1, height: 1)), scale: 1)
    colors = found
  }

  private mutating func draw(_ view: AnyView, scale: CGFloat) async throws -> Bitmap {
    let renderer = ImageRenderer(content: view)
    (renderer.scale, renderer.settings) = (scale, settings)
    defer { warnings += renderer.diagnostics.map(\.description) }
    return try await renderer.bitmap()
  }

  private mutating func add(_ image: Bitmap, repeats: Bool) -> BakedScene.Texture {
    let index: Int = scene.images.firstIndex(of: image) ?? scene.images.count
    if index == scene.images.count { scene.images.append(image) }
    return BakedScene.Texture(image: index, repeats: repeats)
  }

  /// glTF has one image for both, with roughness in green and metalness in blue.
  private static func merge(metalness: Bitmap?, roughness: Bitmap?) -> Bitmap {
    if let metalness, metalness == roughness, metalness.isOpaque { return metalness }
    let width = max(metalness?.width ?? 1, roughness?.width ?? 1)
    let height = max(metalness?.height ?? 1, roughness?.height ?? 1)
    func pixel(_ image: Bitmap?, _ x: Int, _ y: Int) -> UInt32 {
      guard let image else { return .max }
      let (column, row) = (x * image.width / width, y * image.height / height)
      return image.withPixels { $0[row * image.width + column] }
    }
    return Bitmap(width: width, height: height) { (x: Int, y: Int) -> UInt32 in
      let (blue, green) = (pixel(metalness, x, y) & 0xFF_0000, pixel(roughness, x, y) & 0xFF00)
      return opaque | blue | green
    }
  }
}
