import Foundation

/// A place on the Earth, in degrees.
public struct Coordinate: Hashable, Sendable {
  static let earthRadius: Double = 6_371_008.8
  static let metresPerDegree: Double = earthRadius * .pi / 180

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
    let north = sin((other.latitude - latitude) * radians / 2)
    let east = sin((other.longitude - longitude) * radians / 2)
    let haversine = north * north + cos(latitude * radians) * cos(other.latitude * radians) * east * east
    return 2 * Self.earthRadius * asin(min(1, max(0, haversine).squareRoot()))
  }

  /// In metres from the Earth's centre, where there is no seam and no pole.
  var inSpace: SIMD3<Double> {
    let (north, east) = (latitude * .pi / 180, longitude * .pi / 180)
    return SIMD3(cos(north) * cos(east), cos(north) * sin(east), sin(north)) * Self.earthRadius
  }
}

extension SIMD3<Double> {
  var length: Double { (x * x + y * y + z * z).squareRoot() }
}
