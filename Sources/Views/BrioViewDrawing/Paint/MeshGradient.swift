import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore

/// Colours at the points of a grid that can be bent, blended smoothly between them.
public struct MeshGradient: PrimitiveStyle {
  /// The number of points in a row, from 2 to 64.
  public var width: Int
  /// The number of rows, from 2 to 64.
  public var height: Int
  /// Row by row, from (0, 0) at the top left to (1, 1).
  public var points: [SIMD2<Float>]
  /// One for each point.
  public var colors: [Color]
  /// What shows where the grid does not reach.
  public var background: Color
  /// Whether colours are blended by cubic curves, as the points are, or by straight lines.
  public var smoothsColors: Bool

  /// Needs `width` times `height` points and colours. With fewer it shows the background, and warns.
  public init(
    width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
    smoothsColors: Bool = true
  ) {
    (self.width, self.height, self.points) = (width, height, points)
    (self.colors, self.background, self.smoothsColors) = (colors, background, smoothsColors)
  }

  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle {
    guard (2...64).contains(width), (2...64).contains(height), min(points.count, colors.count) >= width * height else {
      environment.graph?.warn(
        "A mesh gradient needs 2 to 64 columns and rows, and a point and a colour for each crossing.")
      return background.primitive(in: environment)
    }
    let vertices = zip(points, colors).prefix(width * height).map {
      MeshPaint.Vertex(position: Point(Double($0.x), Double($0.y)), color: $1.rgba(in: environment))
    }
    return .mesh(
      MeshPaint(
        columns: width, vertices: vertices, background: background.rgba(in: environment), smoothsColors: smoothsColors))
  }
}

extension MeshGradient: View, PrimitiveView {
  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { StyleNode(self, at: site) }
}
