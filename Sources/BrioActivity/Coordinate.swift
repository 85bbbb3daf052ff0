import Foundation

/// A place on the Earth, in degrees.
public struct Coordinate: Hashable, Sendable {
  private static let earthRadius: Double = 6_371_008.8

  /// North is positive.
  public var latitude: Double
  /// East is positive.
  public var longitude: Double

  /// The values are kept as given; a `Workout` leaves out a position that is not on the Earth.
  public init(latitude: Double, longitude: Double) {
    (self.latitude, self.longitude) = (latitude, longitude)
  }

  /// The metres along a great circle, on a sphere of the Earth's mean radius. Within 0.6% of the true distance.
  public func distance(to other: Coordinate) -> Double {
    let radians: Double = .pi / 180
    let north: Double = sin((other.latitude - latitude) * radians / 2)
    let east: Double = sin((other.longitude - longitude) * radians / 2)
    let haversine: Double = north * north + cos(latitude * radians) * cos(other.latitude * radians) * east * east
    return 2 * Self.earthRadius * asin(min(1, max(0, haversine).squareRoot()))
  }
}
