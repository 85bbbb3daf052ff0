import BrioGeometry
import BrioViewDrawing
import Foundation

/// Where places lie in a map view at one moment, in the view's points.
public struct MapProjection: Hashable, Sendable {
  /// During a flight, where the camera has got to.
  public let camera: MapCamera
  /// That of the view, in points.
  public let size: CGSize

  /// A projection of your own, such as for drawing a route with no `MapView`.
  public init(camera: MapCamera, size: CGSize) { (self.camera, self.size) = (camera, size) }

  /// Where a coordinate is, in the copy of the world that is nearest to the middle. Not a number if it is not finite.
  public func point(for coordinate: Coordinate) -> CGPoint {
    let place = transform.apply((Mercator.point(coordinate) ?? Point(.nan, .nan)).wrapped(near: camera.middle))
    return CGPoint(x: place.x, y: place.y)
  }

  /// The coordinate at a point.
  public func coordinate(at point: CGPoint) -> Coordinate {
    Mercator.coordinate(camera.middle + Point(point.x - size.width / 2, point.y - size.height / 2) * (1 / camera.scale))
  }

  /// Where a region is, in the copy of the world that is nearest to the middle.
  public func rect(for region: MapRegion) -> CGRect {
    let shift = region.rect.center.wrapped(near: camera.middle) - region.rect.center
    let rect = transform.apply(region.rect.offset(by: shift))
    return CGRect(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height)
  }

  /// A line as a path to stroke, to within half a point, and without the parts that lie far out of view. With round
  /// caps, a line of one point is a dot.
  ///
  /// - Parameter share: How much of its length to give, from 0 to 1.
  public func path(of line: MapLine, upTo share: Double = 1) -> Path {
    var path = BezierPath()
    let window = ground.outset(by: 32 / camera.scale)
    guard share > 0, line.bounds.minY <= window.maxY, line.bounds.maxY >= window.minY else { return Path() }
    let first = (window.minX - line.bounds.maxX).rounded(.up)
    // The world repeats, and so does the line.
    for copy in stride(from: first, through: min(window.maxX - line.bounds.minX, first + 15), by: 1) {
      line.add(
        to: &path, upTo: share, zoom: camera.zoom, window: window.offset(by: Point(-copy, 0)),
        transform: Affine.translation(copy, 0).then(transform))
    }
    return Path(bezier: path)
  }

  /// From Mercator's units.
  var transform: Affine {
    Affine.translation(-camera.middle.x, -camera.middle.y).then(.scale(camera.scale, camera.scale))
      .then(.translation(size.width / 2, size.height / 2))
  }

  /// What is in view, in Mercator's units.
  var ground: Rect {
    Rect(x: camera.middle.x, y: camera.middle.y, width: 0, height: 0)
      .outset(x: min(1e6, size.width) / 2 / camera.scale, y: min(1e6, size.height) / 2 / camera.scale)
  }
}
