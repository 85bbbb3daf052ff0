import Brio

/// Finds a controller's tilt with a complementary filter: the gyroscope turns an estimate of which way is up, and the
/// accelerometer, which also feels every shake, slowly corrects its drift.
///
/// The axes are SDL's: x to the right, y up from the controller's face, and z toward the player.
struct MotionFilter {
  /// The seconds in which the accelerometer corrects most of an error.
  private let timeConstant: Double
  private let interval: Double
  private var up: SIMD3<Double>?

  /// - Parameter sampleRate: Readings a second, from each sensor.
  init(sampleRate: Double, hasGyroscope: Bool) {
    (interval, timeConstant) = (1 / sampleRate, hasGyroscope ? 0.3 : 0.08)
  }

  var tilt: Tilt? {
    up.map { Tilt(roll: atan2(-$0.x, hypot($0.y, $0.z)), pitch: atan2(-$0.z, $0.y)) }
  }

  mutating func add(acceleration: SIMD3<Double>) {
    guard let measured = acceleration.direction else { return }
    up = up.flatMap { ($0 + (measured - $0) * (interval / (interval + timeConstant))).direction } ?? measured
  }

  /// In radians a second.
  mutating func add(rotation: SIMD3<Double>) {
    guard let last = up else { return }
    up = (last + last.cross(rotation) * interval).direction ?? last
  }
}
