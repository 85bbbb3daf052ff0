import Foundation

/// An animation as a function of time, apart from what it animates.
extension Animation {
  /// How close a spring must be to rest to count as finished.
  package enum Ending {
    /// When it seems to be over.
    case logical
    /// When it is within a thousandth of the change, which is when a repeat begins.
    case settled
    /// When dropping it cannot be seen, even on a change of a thousand points.
    case invisible
  }

  package func duration(until ending: Ending) -> Double { duration(ofFirst: wrappers.count, until: ending) }

  /// The part of the change that is still to come, and the distance covered for each unit of inherited velocity.
  package func progress(at elapsed: Double) -> (remaining: Double, carried: Double) {
    var time = elapsed
    var isReversed = false
    for (index, wrapper) in wrappers.enumerated().reversed() {
      switch wrapper {
      case .delay(let delay):
        time -= delay
      case .speed(let speed):
        time *= speed
      case .repeating(let count, let autoreverses):
        let leg = duration(ofFirst: index, until: .settled)
        guard leg > 0, leg.isFinite, time > 0 else { continue }
        let finished = min((time / leg + 1e-9).rounded(.down), count - 1)
        time -= finished * leg
        if autoreverses, finished.truncatingRemainder(dividingBy: 2) == 1 { isReversed.toggle() }
      }
    }
    let forward = base.progress(at: time)
    return isReversed ? (1 - forward.remaining, 0) : forward
  }

  private func duration(ofFirst count: Int, until ending: Ending) -> Double {
    guard count > 0 else { return base.duration(until: ending) }
    switch wrappers[count - 1] {
    case .delay(let delay):
      return max(duration(ofFirst: count - 1, until: ending) + delay, 0)
    case .speed(let speed):
      return speed > 0 ? duration(ofFirst: count - 1, until: ending) / speed : .infinity
    case .repeating(let repeats, _):
      let leg = duration(ofFirst: count - 1, until: .settled)
      return leg > 0 ? leg * repeats : 0
    }
  }
}

extension Animation.Base {
  fileprivate func duration(until ending: Animation.Ending) -> Double {
    switch self {
    case .curve(_, let duration):
      return duration
    case .custom(let timing):
      return ending == .logical ? timing.logicalDuration : timing.duration
    case .spring(let spring), .interpolatingSpring(let spring, _):
      guard ending != .logical else { return spring.duration }
      let velocity: Double = if case .interpolatingSpring(_, let velocity) = self { velocity } else { 0 }
      return spring.settlingDuration(target: 1, initialVelocity: velocity, epsilon: ending == .settled ? 1e-3 : 2e-5)
    }
  }

  fileprivate func progress(at time: Double) -> (remaining: Double, carried: Double) {
    switch self {
    case .curve(let curve, let duration):
      return (time >= duration ? 0 : 1 - curve.value(at: time / duration), 0)
    case .custom(let timing):
      return (time >= timing.duration ? 0 : time < 0 ? 1 : 1 - timing.progress(time), 0)
    case .spring(let spring):
      let solution = spring.solution(at: time)
      return (solution.released, solution.struck)
    case .interpolatingSpring(let spring, let initialVelocity):
      return (1 - spring.value(target: 1, initialVelocity: initialVelocity, time: time), 0)
    }
  }
}

/// A scene's own animation, as the share of a change that it has made at each time.
package struct CustomTiming: Hashable, @unchecked Sendable {
  let identity: AnyHashable
  let duration: Double
  let logicalDuration: Double
  let progress: (Double) -> Double

  package static func == (a: Self, b: Self) -> Bool { a.identity == b.identity }
  package func hash(into hasher: inout Hasher) { hasher.combine(identity) }
}

extension Animation {
  package static func custom(
    _ identity: AnyHashable, duration: Double, logicalDuration: Double, progress: @escaping (Double) -> Double
  ) -> Animation {
    let timing = CustomTiming(
      identity: identity, duration: duration, logicalDuration: logicalDuration, progress: progress)
    return Animation(base: .custom(timing))
  }
}
