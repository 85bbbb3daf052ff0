import BrioMotion
@_spi(Engine) import BrioViewCore
import Foundation

/// An animation whose course is your own code.
///
/// Brio asks it about a change of 1, at any times and in any order, and scales the answers to the real change.
public protocol CustomAnimation: Hashable {
  /// How much of the change has been made after a time, or nil once the animation is over.
  func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V?
  /// How fast the value is changing. Brio works that out from `animate`.
  func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V?
  /// Whether it takes over from an earlier animation. In Brio it always runs on top of that one.
  func shouldMerge<V: VectorArithmetic>(
    previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
  ) -> Bool
}

extension CustomAnimation {
  public func velocity<V: VectorArithmetic>(value: V, time: TimeInterval, context: AnimationContext<V>) -> V? { nil }
  public func shouldMerge<V: VectorArithmetic>(
    previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
  ) -> Bool { false }
}

/// The key of something that a custom animation remembers.
public protocol AnimationStateKey {
  /// The type of what is remembered.
  associatedtype Value
  /// The value when the animation starts.
  static var defaultValue: Value { get }
}

/// What a custom animation remembers from one step to the next.
public struct AnimationState<Value: VectorArithmetic> {
  private var values: [ObjectIdentifier: Any] = [:]

  /// A state in which every key has its default.
  public init() {}

  /// The value for a key.
  public subscript<Key: AnimationStateKey>(key: Key.Type) -> Key.Value {
    get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
    set { values[ObjectIdentifier(key)] = newValue }
  }
}

/// What a custom animation is told, and can tell, at each step.
public struct AnimationContext<Value: VectorArithmetic> {
  /// As the step before left it. Steps are a sixtieth of a second apart.
  public var state: AnimationState<Value> = .init()
  /// Set it to run completion closures before the animation is over.
  public var isLogicallyComplete: Bool = false
  /// Every key has its default here.
  public var environment: EnvironmentValues { EnvironmentValues() }

  /// The same context with another state.
  public func withState<Other>(_ state: AnimationState<Other>) -> AnimationContext<Other> {
    AnimationContext<Other>(state: state, isLogicallyComplete: isLogicallyComplete)
  }
}

extension Animation {
  /// Follows your own code. One that is not over within a minute runs until another takes over.
  public init(_ base: some CustomAnimation) {
    let step = 1.0 / 60
    // The context before each step, so that a frame does not depend on which were drawn before it.
    var contexts = [AnimationContext<Double>()]
    func progress(at time: Double) -> Double? {
      var context = contexts[Int(min(time / step, Double(contexts.count - 1)))]
      return base.animate(value: 1, time: time, context: &context)
    }
    var (duration, logicalDuration) = (Double.infinity, Double.infinity)
    for index in 0...3600 {
      var (context, time) = (contexts[index], Double(index) * step)
      guard base.animate(value: 1, time: time, context: &context) != nil else {
        var running = max(time - step, 0)
        for _ in 0..<30 {
          let middle = (running + time) / 2
          if progress(at: middle) == nil { time = middle } else { running = middle }
        }
        duration = time
        break
      }
      if context.isLogicallyComplete { logicalDuration = min(logicalDuration, time) }
      contexts.append(context)
    }
    self = .custom(base, duration: duration, logicalDuration: min(logicalDuration, duration)) { time in
      progress(at: time).flatMap { $0.isFinite ? $0 : nil } ?? 1
    }
  }

  /// What a custom animation can use to build on this one: the part of a change that has been made after a time.
  public func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
    time < duration(until: .invisible) ? value.scaled(by: 1 - progress(at: time).remaining) : nil
  }
}
