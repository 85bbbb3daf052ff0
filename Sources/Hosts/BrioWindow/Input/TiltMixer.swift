import Brio
@_spi(Engine) import BrioViewInput

/// Adds up the tilt of the arrow keys, a controller and a head tracker.
struct TiltMixer {
  /// How far a held key leans, in radians.
  private static let lean: Double = 0.5
  /// The seconds in which a key's lean goes most of the way.
  private static let easing: Double = 0.12
  /// A sensor at rest trembles by less than this, which must not keep the scene drawing.
  private static let noise: Double = 0.003

  var heldKeys: Set<Keystroke.Key> = []
  private var keys: SIMD2<Double> = .zero
  private var sensors: [DesktopEvent.TiltSource: SIMD2<Double>] = [:]
  private var reported: SIMD2<Double> = .zero

  var isChanging: Bool { keys != keyTarget || total != reported }

  mutating func set(_ tilt: Tilt, from source: DesktopEvent.TiltSource) {
    let new = SIMD2(tilt.roll, tilt.pitch)
    let change = new - sensors[source, default: .zero]
    if max(abs(change.x), abs(change.y)) >= Self.noise || new == .zero { sensors[source] = new }
  }

  /// For a scene that has started afresh, and so is level.
  mutating func restart() { reported = .zero }

  /// The tilt after one more frame, if it is another.
  mutating func step(seconds: Double) -> Tilt? {
    let left = (keyTarget - keys) * exp(-seconds / Self.easing)
    keys = max(abs(left.x), abs(left.y)) < 0.001 ? keyTarget : keyTarget - left
    guard total != reported else { return nil }
    reported = total
    return Tilt(roll: reported.x, pitch: reported.y)
  }

  private var keyTarget: SIMD2<Double> {
    func lean(_ key: Keystroke.Key) -> Double { heldKeys.contains(key) ? Self.lean : 0 }
    return SIMD2(lean(.right) - lean(.left), lean(.down) - lean(.up))
  }

  private var total: SIMD2<Double> {
    let sum = sensors.values.reduce(keys, +)
    return SIMD2(sum.x.tidied(to: 1000), sum.y.tidied(to: 1000))
  }
}
