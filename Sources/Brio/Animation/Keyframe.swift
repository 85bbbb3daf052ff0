import Foundation

/// One stretch of a track, which ends at a value.
public struct Keyframe<Value: Animatable>: KeyframeTrackContent {
  typealias Data = Value.AnimatableData

  enum Kind {
    case linear(UnitCurve)
    case cubic(startVelocity: Data?, endVelocity: Data?)
    case spring(Spring, startVelocity: Data?)
  }

  let target: Data
  let duration: Double
  let kind: Kind

  fileprivate init(_ target: Value, duration: Double, _ kind: Kind) {
    self.target = target.animatableData
    self.duration = duration > 0 ? duration : 0
    self.kind = kind
  }

  public var keyframes: [Keyframe<Value>] { [self] }
}

/// Some keyframes for one value.
public protocol KeyframeTrackContent<Value> {
  /// The type of the value.
  associatedtype Value: Animatable
  /// The keyframes, in order.
  var keyframes: [Keyframe<Value>] { get }
}

/// Goes straight to a value, along an easing curve.
public struct LinearKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let keyframes: [Keyframe<Value>]

  /// Reaches the value after so many seconds. With none, it jumps.
  public init(_ to: Value, duration: TimeInterval, timingCurve: UnitCurve = .linear) {
    keyframes = [Keyframe(to, duration: duration, .linear(timingCurve))]
  }
}

/// Goes to a value along a curve that joins its neighbours smoothly.
public struct CubicKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let keyframes: [Keyframe<Value>]

  /// Velocities are in units a second. Nil takes them from the neighbouring keyframes, or is zero if there is none.
  public init(_ to: Value, duration: TimeInterval, startVelocity: Value? = nil, endVelocity: Value? = nil) {
    let kind: Keyframe<Value>.Kind = .cubic(
      startVelocity: startVelocity?.animatableData, endVelocity: endVelocity?.animatableData)
    keyframes = [Keyframe(to, duration: duration, kind)]
  }
}

/// Springs toward a value, until it settles or for a duration.
public struct SpringKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let keyframes: [Keyframe<Value>]

  /// A nil duration lasts until the spring has settled. A nil velocity keeps that of the keyframe before.
  public init(_ to: Value, duration: TimeInterval? = nil, spring: Spring = Spring(), startVelocity: Value? = nil) {
    keyframes = [
      Keyframe(
        to, duration: duration ?? spring.settlingDuration, .spring(spring, startVelocity: startVelocity?.animatableData)
      )
    ]
  }
}

/// Jumps to a value.
public struct MoveKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let keyframes: [Keyframe<Value>]

  /// Takes no time, and leaves the value at rest.
  public init(_ to: Value) { keyframes = [Keyframe(to, duration: 0, .linear(.linear))] }
}

/// Builds the keyframes of one track.
@resultBuilder
public struct KeyframeTrackContentBuilder<Value: Animatable> {
  /// The keyframes of a builder's statements.
  public struct Sequence: KeyframeTrackContent {
    public let keyframes: [Keyframe<Value>]
  }

  /// Takes the keyframes of one statement.
  public static func buildExpression(_ content: some KeyframeTrackContent<Value>) -> Sequence {
    Sequence(keyframes: content.keyframes)
  }
  /// Plays the statements one after another.
  public static func buildBlock(_ parts: Sequence...) -> Sequence { buildArray(parts) }
  /// Plays the rounds of a `for` loop one after another.
  public static func buildArray(_ parts: [Sequence]) -> Sequence { Sequence(keyframes: parts.flatMap(\.keyframes)) }
  /// An `if` whose condition is false adds nothing.
  public static func buildOptional(_ part: Sequence?) -> Sequence { part ?? buildBlock() }
  /// Takes the first branch of an `if` or a `switch`.
  public static func buildEither(first part: Sequence) -> Sequence { part }
  /// Takes the second branch of an `if` or a `switch`.
  public static func buildEither(second part: Sequence) -> Sequence { part }
}

/// Keyframes with their starting values and velocities worked out, so that any time can be sampled.
struct KeyframeCurve<Value: Animatable> {
  typealias Data = Value.AnimatableData

  private struct Segment {
    let keyframe: Keyframe<Value>
    let startTime: Double
    let start: Data
    let startVelocity: Data
    let endVelocity: Data

    func state(at elapsed: Double) -> (value: Data, velocity: Data) {
      let change: Data = keyframe.target - start
      let length: Double = keyframe.duration
      guard length > 0 else { return (keyframe.target, .zero) }
      let t: Double = (elapsed / length).clampedToUnit
      switch keyframe.kind {
      case .linear(let curve):
        return (start + change.scaled(by: curve.value(at: t)), change.scaled(by: curve.velocity(at: t) / length))
      case .spring(let spring, _):
        let time: Double = min(elapsed, length)
        return (
          start + spring.value(target: change, initialVelocity: startVelocity, time: time),
          spring.velocity(target: change, initialVelocity: startVelocity, time: time)
        )
      case .cubic:
        func hermite(_ along: Double, _ leaving: Double, _ arriving: Double) -> Data {
          change.scaled(by: along) + startVelocity.scaled(by: leaving * length)
            + endVelocity.scaled(by: arriving * length)
        }
        return (
          start + hermite(t * t * (3 - 2 * t), t * (1 - t) * (1 - t), t * t * (t - 1)),
          hermite(6 * t * (1 - t), (1 - t) * (1 - 3 * t), t * (3 * t - 2)).scaled(by: 1 / length)
        )
      }
    }
  }

  private var segments: [Segment] = []

  init(_ keyframes: [Keyframe<Value>], from initial: Data) {
    var state: (value: Data, velocity: Data) = (initial, .zero)
    var time: Double = 0
    for (index, keyframe) in keyframes.enumerated() {
      var velocities: (start: Data?, end: Data?) = (nil, nil)
      if case .spring(_, let start) = keyframe.kind { velocities.start = start }
      if case .cubic(let start, let end) = keyframe.kind {
        velocities = (
          start,
          end
            ?? keyframes.dropFirst(index + 1).first.map { Self.velocity(between: keyframe, and: $0, from: state.value) }
        )
      }
      let segment: Segment = Segment(
        keyframe: keyframe, startTime: time, start: state.value, startVelocity: velocities.start ?? state.velocity,
        endVelocity: velocities.end ?? .zero)
      segments.append(segment)
      state = segment.state(at: keyframe.duration)
      time += keyframe.duration
    }
  }

  /// Nil if there are no keyframes.
  func value(at time: Double) -> Data? {
    (segments.last { $0.startTime <= time } ?? segments.first).map { $0.state(at: time - $0.startTime).value }
  }

  /// Where a cubic keyframe hands over: that of a Catmull-Rom curve, or that with which a straight stretch starts.
  private static func velocity(between keyframe: Keyframe<Value>, and next: Keyframe<Value>, from start: Data) -> Data {
    guard next.duration > 0 else { return .zero }
    switch next.kind {
    case .cubic(let given, _): return given ?? (next.target - start).scaled(by: 1 / (keyframe.duration + next.duration))
    case .linear(let curve): return (next.target - keyframe.target).scaled(by: curve.velocity(at: 0) / next.duration)
    case .spring(_, let given): return given ?? .zero
    }
  }
}
