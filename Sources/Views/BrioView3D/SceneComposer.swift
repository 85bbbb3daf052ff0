import BrioGeometry
import BrioPicture
import BrioViewCore
import BrioViewDrawing
import Foundation

/// Turns a scene's nodes, as the camera sees them, into a picture. The views in them are a canvas's symbols, in order.
@MainActor
struct SceneComposer {
  private typealias Label = (
    symbol: GraphicsContext.ResolvedSymbol, place: SIMD3<Double>, anchor: UnitPoint, unitsPerPoint: Double?
  )

  /// The points that an object may move between two of the moments that are averaged.
  private static let blurStep: Double = 1.5
  private static let mostMoments: Int = 8

  private let context: GraphicsContext
  private var scene: ScenePaint
  private var labels: [Label] = []
  private var viewCount: Int = 0

  static func views(in leaves: [Node3D]) -> [AnyView] {
    leaves.flatMap { leaf -> [AnyView] in
      switch leaf.content {
      case .label(let view, _, _): [view]
      case .object(_, let material):
        material.maps.compactMap { if case .view(let view, _) = $0.texture.source { view } else { nil } }
      case .group, .light: []
      }
    }
  }

  init(_ leaves: [Node3D], scene empty: ScenePaint, context: GraphicsContext) {
    (scene, self.context) = (empty, context)
    var objects: [ScenePaint.Object] = []
    for leaf in leaves {
      switch leaf.content {
      case .object(let mesh, let material):
        objects.append(ScenePaint.Object(mesh: mesh.triangles, material: resolve(material), transform: leaf.transform))
      case .light(let color, let intensity, let isDistant):
        let place = isDistant ? SIMD4(leaf.transform.z, 0) : SIMD4(leaf.transform.origin, 1)
        let light = RGBA(color, in: context.environment)
        scene.lights.append(ScenePaint.Light(place: place, color: light.linear * light.alpha * intensity))
      case .label(_, let anchor, let units):
        if let symbol = nextSymbol() {
          labels.append((symbol, leaf.transform.origin, anchor, units.map { $0 * leaf.transform.y.length }))
        }
      case .group:
        break
      }
    }
    scene.moments = [objects]
  }

  /// - Parameter earlier: The nodes at a share of the shutter's time ago. Only the places of their objects are used.
  mutating func addMotion(_ earlier: (Double) -> [Node3D]) {
    let now = scene.moments[0]
    func moment(_ share: Double) -> [ScenePaint.Object] {
      let transforms = earlier(share).compactMap {
        if case .object = $0.content { $0.transform } else { nil }
      }
      guard transforms.count == now.count else { return now }
      return zip(now, transforms).map { ScenePaint.Object(mesh: $0.mesh, material: $0.material, transform: $1) }
    }
    let travels = zip(now, moment(1)).flatMap { last, first in
      last.mesh.bounds.corners.compactMap { corner in
        scene.project(last.transform.apply(corner)).flatMap { end in
          scene.project(first.transform.apply(corner)).map { ($0 - end).length }
        }
      }
    }
    let share = ((travels.max() ?? 0) / Self.blurStep / Double(Self.mostMoments)).clampedToUnit
    let count = max(Int((share * Double(Self.mostMoments)).rounded(.up)), 1)
    scene.moments += (1..<count).map { moment(Double($0) / Double(count)) }
  }

  func objects(in size: CGSize) -> Picture {
    let area = scene.bounds.outset(by: 2).intersection(Rect(width: size.width, height: size.height))
    return area.isEmpty ? Picture() : Picture(Drawing(Outline(rect: area), paint: .scene(scene)))
  }

  func drawLabels() {
    for label in labels.sorted(by: { $0.place.z < $1.place.z }) {
      guard let point = scene.project(label.place) else { continue }
      let scale = label.unitsPerPoint.map { $0 * scene.focalLength / -label.place.z } ?? 1
      var placed = context
      placed.translateBy(x: point.x, y: point.y)
      placed.scaleBy(x: scale, y: scale)
      placed.draw(label.symbol, at: .zero, anchor: label.anchor)
    }
  }

  private mutating func nextSymbol() -> GraphicsContext.ResolvedSymbol? {
    viewCount += 1
    return context.resolveSymbol(id: viewCount - 1)
  }

  private mutating func resolve(_ material: Material3D) -> SurfaceMaterial {
    var surface = SurfaceMaterial()
    let glow = RGBA(material.emission, in: context.environment)
    // Colours multiply in sRGB, where a share of light is that share to the power of 1/2.2.
    let strength = pow(glow.alpha, 1 / 2.2)
    (surface.color, surface.emission) = (
      RGBA(material.color, in: context.environment),
      RGBA(red: glow.red * strength, green: glow.green * strength, blue: glow.blue * strength)
    )
    (surface.isLit, surface.isDoubleSided) = (material.isLit, material.isDoubleSided)
    (surface.metalness, surface.roughness, surface.normalStrength) = (
      material.metalness, material.roughness, material.normalStrength
    )
    surface.coverage = material.transparency.coverage ?? (surface.color.alpha < 1 ? .blend : .opaque)
    for (map, texture) in material.maps {
      switch texture.source {
      case .bitmap(let bitmap): surface.maps[map] = (.bitmap(bitmap), texture.repeats)
      case .view(_, let scale):
        surface.maps[map] = nextSymbol().map { (Self.texture(of: $0, scale: scale), texture.repeats) }
      }
    }
    return surface
  }

  private static func texture(of symbol: GraphicsContext.ResolvedSymbol, scale: CGFloat) -> SurfaceMaterial.Texture {
    let size = symbol.size
    let (width, height) = (Bitmap.side(size.width * scale), Bitmap.side(size.height * scale))
    let placement = Affine.translation(size.width / 2, size.height / 2).then(
      .scale(Double(width) / size.width, Double(height) / size.height))
    return .picture(Picture(Layer(symbol.picture, transform: placement)), width: width, height: height)
  }
}
