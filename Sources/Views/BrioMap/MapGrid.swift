import BrioGeometry
import BrioViewCore
import BrioViewDrawing
import BrioViewInput
import Foundation

/// Lines along the edges of tiles, in the foreground style. Finer ones fade in as the camera descends, so that a
/// flight can be seen over a ground with nothing on it.
public struct MapGrid: View {
  private let map: MapProjection

  /// Takes the projection that a `MapView` gives its content.
  public init(_ map: MapProjection) { self.map = map }

  public var body: some View {
    let (zoom, ground) = (map.camera.zoom, map.ground)
    let risen = zoom - zoom.rounded(.down)
    Canvas { context, _ in
      // Each set lies between the lines of the one before, and takes that one's strength as the zoom steps up.
      for (fineness, opacity) in [(0, 1), (1, (1 + risen) / 2), (2, risen / 2)] {
        let step = exp2(-zoom.rounded(.down) - Double(fineness))
        let period = fineness == 0 ? step : 2 * step
        func places(_ low: Double, _ high: Double) -> StrideThrough<Double> {
          stride(from: (low / period).rounded(.down) * period + period - step, through: high, by: period)
        }
        var path = BezierPath()
        for x in places(ground.minX, ground.maxX) {
          path.move(to: Point(x, ground.minY))
          path.addLine(to: Point(x, ground.maxY))
        }
        for y in places(ground.minY, ground.maxY) {
          path.move(to: Point(ground.minX, y))
          path.addLine(to: Point(ground.maxX, y))
        }
        context.opacity = opacity
        context.stroke(Path(bezier: path.applying(map.transform)), with: .foreground, lineWidth: 0.6)
      }
    }
    .allowsHitTesting(false)
  }
}
