import Brio

/// A moment of a controller's two motors. Strengths are from 0 to 1, and times in seconds.
struct RumblePulse: Sendable {
  var delay: Double = 0
  /// The heavy, slow motor.
  var low: Double = 0
  /// The light, fast motor.
  var high: Double = 0
  let duration: Double
}

extension HapticEvent {
  /// Motors take some 20 ms to start, so even a tick is longer than that.
  var pulses: [RumblePulse] {
    let tick = RumblePulse(high: 0.35, duration: 0.03)
    let light = RumblePulse(high: 0.6, duration: 0.04)
    let medium = RumblePulse(low: 0.5, high: 0.6, duration: 0.06)
    let heavy = RumblePulse(low: 1, high: 0.7, duration: 0.09)
    let beats =
      switch kind {
      case .selection, .increase, .decrease, .alignment: [tick]
      case .light, .levelChange, .start: [light]
      case .medium, .stop: [medium]
      case .heavy: [heavy]
      case .soft: [RumblePulse(low: 0.4, duration: 0.09)]
      case .rigid: [RumblePulse(high: 1, duration: 0.04)]
      case .success, .pathComplete: [light, medium]
      case .warning: [medium, light]
      case .error: [medium, medium, heavy]
      }
    return beats.enumerated().map { index, beat in
      RumblePulse(
        delay: 0.13 * Double(index), low: beat.low * intensity, high: beat.high * intensity, duration: beat.duration)
    }
  }
}
