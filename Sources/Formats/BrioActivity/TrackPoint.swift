import Foundation

/// One sample of a workout. Any of its values may be missing.
public struct TrackPoint: Sendable {
  // NaN stands for a missing value, which halves the size of a point.
  private var latitude: Double = .nan
  private var longitude: Double = .nan
  private var storedTime: Double = .nan
  private var storedElevation: Double = .nan
  private var storedDistance: Double = .nan
  private var storedMovingTime: Double = .nan
  private var storedHeartRate: Double = .nan

  /// A sample for a workout of your own. See the properties for the units.
  public init(
    coordinate: Coordinate? = nil, time: TimeInterval? = nil, elevation: Double? = nil, distance: Double? = nil,
    heartRate: Double? = nil
  ) {
    (self.coordinate, self.time, self.elevation) = (coordinate, time, elevation)
    (self.distance, self.heartRate) = (distance, heartRate)
  }

  /// Nil without a fix, and for a position that cannot be true.
  public internal(set) var coordinate: Coordinate? {
    get { latitude.isNaN ? nil : Coordinate(latitude: latitude, longitude: longitude) }
    set { (latitude, longitude) = (newValue?.latitude ?? .nan, newValue?.longitude ?? .nan) }
  }

  /// Seconds since the workout's earliest sample.
  public internal(set) var time: TimeInterval? {
    get { Self.present(storedTime) }
    set { storedTime = newValue ?? .nan }
  }

  /// In metres, not smoothed.
  public internal(set) var elevation: Double? {
    get { Self.present(storedElevation) }
    set { storedElevation = newValue ?? .nan }
  }

  /// The metres covered so far. It never falls.
  public internal(set) var distance: Double? {
    get { Self.present(storedDistance) }
    set { storedDistance = newValue ?? .nan }
  }

  /// In beats a minute.
  public internal(set) var heartRate: Double? {
    get { Self.present(storedHeartRate) }
    set { storedHeartRate = newValue ?? .nan }
  }

  /// The seconds spent moving so far.
  var movingTime: TimeInterval? {
    get { Self.present(storedMovingTime) }
    set { storedMovingTime = newValue ?? .nan }
  }

  private static func present(_ value: Double) -> Double? { value.isNaN ? nil : value }
}
