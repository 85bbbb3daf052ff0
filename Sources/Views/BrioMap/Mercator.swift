import BrioGeometry
import Foundation

/// Web Mercator. The world is the unit square, with 0,0 in the north-west, and repeats to the east and the west.
enum Mercator {
  /// The world's width in points at zoom 0, and a tile's at its own zoom.
  static let tileSide: Double = 256

  /// Latitudes beyond 85.05° lie on the square's edge. Nil for a coordinate that is not finite.
  static func point(_ coordinate: Coordinate) -> Point? {
    guard coordinate.latitude.isFinite, abs(coordinate.longitude) < 1e9 else { return nil }
    let north = asinh(tan(min(max(coordinate.latitude, -89), 89) * .pi / 180))
    return Point(coordinate.longitude / 360 + 0.5, (0.5 - north / (2 * .pi)).clampedToUnit)
  }

  /// With a longitude from -180 to 180.
  static func coordinate(_ point: Point) -> Coordinate {
    Coordinate(
      latitude: atan(sinh((0.5 - point.y) * 2 * .pi)) * 180 / .pi,
      longitude: (point.x - point.x.rounded(.down) - 0.5) * 360)
  }
}

extension Point {
  /// The same place, in the copy of the world that is nearest to another.
  func wrapped(near other: Point) -> Point { Point(x + (other.x - x).rounded(), y) }
}
