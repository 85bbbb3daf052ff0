import BrioMotion
import Foundation

/// An easing curve.
public final class CAMediaTimingFunction: Sendable {
  let curve: UnitCurve

  public init(name: CAMediaTimingFunctionName) {
    curve =
      switch name {
      case .linear: .linear
      case .easeIn: .easeIn
      case .easeOut: .easeOut
      case .easeInEaseOut: .easeInOut
      case .default: UnitCurve(x1: 0.25, y1: 0.1, x2: 0.25, y2: 1)
      }
  }

  public init(controlPoints x1: Float, _ y1: Float, _ x2: Float, _ y2: Float) {
    curve = UnitCurve(x1: Double(x1), y1: Double(y1), x2: Double(x2), y2: Double(y2))
  }
}

/// The curves that have names.
public enum CAMediaTimingFunctionName: Sendable {
  case linear, easeIn, easeOut, easeInEaseOut, `default`
}

/// Whether an animation shows before it begins and after it ends.
public enum CAMediaTimingFillMode: Sendable {
  case removed, forwards, backwards, both
}

/// Turns the time of a layer or a group into that within one run of an animation.
struct MediaTiming {
  var begin: Double = 0
  var duration: Double
  var speed: Double = 1
  var offset: Double = 0
  /// Going back is part of a repeat.
  var repeats: Double = 1
  var autoreverses: Bool = false
  var fill: CAMediaTimingFillMode = .removed

  private var cycle: Double { autoreverses ? 2 * duration : duration }
  var end: Double { speed == 0 ? .infinity : begin + cycle * repeats / abs(speed) }

  /// The share of one run that has passed, and the repeats before it. Nil while the animation has no effect.
  func progress(at time: Double) -> (share: Double, laps: Double)? {
    let hasEnded = time >= end - 1e-9
    if time < begin - 1e-9, fill != .backwards, fill != .both { return nil }
    if hasEnded, fill != .forwards, fill != .both { return nil }
    let elapsed = hasEnded ? cycle * repeats : max(time - begin, 0) * abs(speed)
    let cycles = ((speed < 0 ? cycle * repeats - elapsed : elapsed) + offset) / cycle
    guard cycles.isFinite else { return (hasEnded && !autoreverses ? 1 : 0, 0) }
    // The last instant belongs to the run that it ends.
    let laps = max(hasEnded || speed <= 0 ? (cycles - 1e-9).rounded(.down) : (cycles + 1e-9).rounded(.down), 0)
    let share = min(max(cycles - laps, 0), 1)
    return (autoreverses ? 1 - abs(1 - 2 * share) : share, laps)
  }
}

/// An animation as it was when it was added to a layer.
struct LayerTrack {
  /// Changes what a layer shows, for a share of a run after so many repeats.
  typealias Effect = @MainActor (inout LayerState, _ share: Double, _ laps: Double) -> Void

  var timing: MediaTiming
  let effect: Effect

  @MainActor
  func apply(to state: inout LayerState, at time: Double) {
    if let (share, laps) = timing.progress(at: time) { effect(&state, share, laps) }
  }
}
