import BrioMotion
import Foundation

/// One stretch of a track, which ends at a value.
public struct Keyframe<Value: Animatable>: KeyframeTrackContent {
  package typealias Data = Value.AnimatableData

  package enum Kind {
    case linear(UnitCurve)
    case cubic(startVelocity: Data?, endVelocity: Data?)
    case spring(Spring, startVelocity: Data?)
  }

  package let target: Data
  package let duration: Double
  package let kind: Kind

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
