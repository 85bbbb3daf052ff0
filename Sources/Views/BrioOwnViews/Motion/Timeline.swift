import BrioMotion
@_spi(Engine) import BrioViewCore
import Foundation

/// Changes to a value over time, which can be put together and then sampled at any moment.
///
/// ```swift
/// let hop = Timeline<Pose>.sequence(
///   .to(\.y, -40, duration: 0.3, curve: .easeOut),     // 0 to 0.3 s
///   .to(\.y, 0, duration: 0.5, curve: .easeOut(.bounce))  // 0.3 to 0.8 s
/// )
/// hop.repeated(3).value(at: 1.1, from: Pose()).y  // -40
/// ```
public struct Timeline<Value> {
  /// A completion, and the moment when it is due.
  typealias Cue = (time: Double, action: () -> Void)

  /// In seconds. It is infinite if the timeline repeats for ever.
  public let duration: TimeInterval
  /// Brings a value from how it was at the start to how it is at a time within the duration.
  private let apply: (inout Value, Double) -> Void
  /// The first completions after a time, which are all due at the same moment.
  let nextCues: (_ after: Double) -> [Cue]

  private init(
    duration: Double, apply: @escaping (inout Value, Double) -> Void,
    nextCues: @escaping (Double) -> [Cue] = { _ in [] }
  ) {
    self.duration = duration > 0 ? duration : 0
    self.apply = apply
    self.nextCues = nextCues
  }

  /// The value at a time, given what it was at the start. The time is clamped to the duration.
  public func value(at time: TimeInterval, from initial: Value) -> Value {
    var value = initial
    apply(&value, time > 0 ? min(time, duration) : 0)
    return value
  }

  /// Moves a part of the value to a target, from wherever the timelines before have left it.
  public static func to<Part: Animatable>(
    _ keyPath: WritableKeyPath<Value, Part>, _ target: Part, duration: TimeInterval, curve: UnitCurve = .easeInOut
  ) -> Timeline {
    Timeline(duration: duration) { value, time in
      let progress = duration > 0 ? curve.value(at: time / duration) : 1
      value[keyPath: keyPath].animatableData.interpolate(towards: target.animatableData, amount: progress)
    }
  }

  /// Springs a part of the value to a target. It lasts until the spring has settled.
  public static func to<Part: Animatable>(_ keyPath: WritableKeyPath<Value, Part>, _ target: Part, spring: Spring)
    -> Timeline
  {
    let duration = spring.settlingDuration
    return Timeline(duration: duration) { value, time in
      let progress = time < duration ? spring.value(target: 1, time: time) : 1
      value[keyPath: keyPath].animatableData.interpolate(towards: target.animatableData, amount: progress)
    }
  }

  /// Sets a part of the value at once.
  public static func set<Part>(_ keyPath: WritableKeyPath<Value, Part>, _ part: Part) -> Timeline {
    Timeline(duration: 0) { value, _ in value[keyPath: keyPath] = part }
  }

  /// Changes nothing for a while.
  public static func wait(_ duration: TimeInterval) -> Timeline { Timeline(duration: duration) { _, _ in } }

  /// One after another.
  public static func sequence(_ parts: Timeline...) -> Timeline { sequence(parts) }
  /// One after another.
  public static func sequence(_ parts: [Timeline]) -> Timeline {
    combine(parts, starts: parts.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.duration) })
  }

  /// All at once.
  public static func together(_ parts: Timeline...) -> Timeline { together(parts) }
  /// All at once.
  public static func together(_ parts: [Timeline]) -> Timeline { stagger(parts, by: 0) }

  /// Each starting some time after the one before has started.
  public static func stagger(_ parts: [Timeline], by interval: TimeInterval) -> Timeline {
    combine(parts, starts: parts.indices.map { Double($0) * max(interval, 0) })
  }

  /// Starting later.
  public func delayed(by delay: TimeInterval) -> Timeline { .sequence(.wait(delay), self) }

  /// From the end to the start. One that repeats for ever has no end, and stays as it is.
  public func reversed() -> Timeline {
    guard duration.isFinite else { return self }
    let cues: [Cue] = Array(
      Swift.sequence(first: nextCues(-.infinity)) { $0.first.map { nextCues($0.time) } }.joined().map {
        (duration - $0.time, $0.action)
      })
    return Timeline(duration: duration) {
      apply(&$0, duration - $1)
    } nextCues: { time in
      Self.earliest(cues.filter { $0.time > time })
    }
  }

  /// There and back. Completions run on the way there.
  public func autoreversed() -> Timeline {
    Timeline(duration: 2 * duration, apply: { apply(&$0, $1 <= duration ? $1 : 2 * duration - $1) }, nextCues: nextCues)
  }

  /// Several times, each from the same start.
  public func repeated(_ count: Int) -> Timeline { repeating(Double(max(count, 1))) }
  /// For ever, each time from the same start.
  public func repeatedForever() -> Timeline { repeating(.infinity) }

  /// Runs an action when a `TimelinePlayer` reaches the end of this timeline. Sampling runs no actions.
  public func onCompletion(_ action: @escaping () -> Void) -> Timeline {
    Timeline(duration: duration, apply: apply) { time in
      Self.earliest(nextCues(time) + (duration > time && duration.isFinite ? [(duration, action)] : []))
    }
  }

  private func repeating(_ count: Double) -> Timeline {
    guard duration > 0, duration.isFinite else { return self }
    func lap(at time: Double) -> Double { min(max((time / duration).rounded(.down), 0), count - 1) }
    return Timeline(duration: count * duration) {
      apply(&$0, min($1 - lap(at: $1) * duration, duration))
    } nextCues: { time in
      let starts = [lap(at: time), lap(at: time) + 1].filter { $0 < count }.map { $0 * duration }
      return Self.earliest(starts.flatMap { cues(after: time, startingAt: $0) })
    }
  }

  private static func combine(_ parts: [Timeline], starts: [Double]) -> Timeline {
    Timeline(duration: zip(parts, starts).map { $0.duration + $1 }.max() ?? 0) { value, time in
      for (part, start) in zip(parts, starts) where start <= time {
        part.apply(&value, min(time - start, part.duration))
      }
    } nextCues: { time in
      earliest(zip(parts, starts).filter { $1.isFinite }.flatMap { $0.cues(after: time, startingAt: $1) })
    }
  }

  /// The margin keeps rounding from bringing back the cues that were due at `time`.
  private func cues(after time: Double, startingAt start: Double) -> [Cue] {
    nextCues(time - start + 1e-9).map { ($0.time + start, $0.action) }
  }

  private static func earliest(_ cues: [Cue]) -> [Cue] {
    let first = cues.map(\.time).min() ?? 0
    return cues.filter { $0.time <= first + 1e-9 }
  }
}
