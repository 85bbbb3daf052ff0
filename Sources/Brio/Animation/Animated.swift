/// A value and the animations that are bringing it there. What is shown is a pure function of time.
struct Animated<Value: VectorArithmetic> {
  /// One animation, which acts on a difference and so can run beneath later ones.
  private struct Motion {
    let animation: Animation
    let change: Value
    let inheritedVelocity: Value?
    let start: Double
    let end: Double

    func remainder(at time: Double) -> Value {
      let progress: (remaining: Double, carried: Double) = animation.progress(at: time - start)
      let remainder: Value = change.scaled(by: progress.remaining)
      return inheritedVelocity.map { remainder - $0.scaled(by: progress.carried) } ?? remainder
    }

    func velocity(at time: Double) -> Value {
      // One-sided, since the motion may have only just begun, and of second order.
      let step: Double = 1e-5
      let ahead: Value = remainder(at: time + step).scaled(by: 4) - remainder(at: time + 2 * step)
      return (remainder(at: time).scaled(by: 3) - ahead).scaled(by: 0.5 / step)
    }
  }

  /// Nil until it is first set, which is never animated.
  private(set) var target: Value?
  private var motions: [Motion] = []

  func isMoving(at time: Double) -> Bool { motions.contains { $0.end > time } }

  func value(at time: Double) -> Value {
    var value: Value = target ?? .zero
    for motion in motions where motion.end > time { value -= motion.remainder(at: time) }
    return value
  }

  @MainActor
  mutating func set(_ newTarget: Value, transaction: Transaction, time: Double) {
    defer { target = newTarget }
    guard let old = target, old != newTarget else { return }
    motions.removeAll { $0.end <= time }
    var change: Value = newTarget - old
    guard let animation = transaction.animation, change.magnitudeSquared.isFinite else { return }

    var isSpring: Bool = false
    if case .spring = animation.base { isSpring = true }
    let replacesAll: Bool =
      isSpring && (animation.wrappers.isEmpty || animation.wrappers == motions.last?.animation.wrappers)
    var velocity: Value?
    // A change that goes against an endless animation takes it over, or nothing could ever stop one or limit their
    // number.
    let (own, isCrowded): (Value, Bool) = (change, motions.count >= 256)
    motions.removeAll { motion in
      let isOpposed: Bool = (own + motion.change).magnitudeSquared < (own - motion.change).magnitudeSquared
      guard replacesAll || (motion.end == .infinity && (isOpposed || isCrowded)) else { return false }
      change += motion.remainder(at: time)
      if replacesAll { velocity = (velocity ?? .zero) + motion.velocity(at: time) }
      return true
    }
    let end: Double = time + animation.duration(until: .invisible)
    motions.append(Motion(animation: animation, change: change, inheritedVelocity: velocity, start: time, end: end))
    transaction.completion?.include(animation)
  }
}

/// A value of any type that animates if it is `Animatable`. When its type changes, it jumps.
struct AnimatedValue<Value> {
  private var target: Value?
  private var animator: (any Animator)?

  func isMoving(at time: Double) -> Bool { animator?.isMoving(at: time) ?? false }

  func value(at time: Double) -> Value? {
    isMoving(at: time) ? animator?.value(at: time) as? Value ?? target : target
  }

  @MainActor
  mutating func set(_ value: Value, transaction: Transaction, time: Double) {
    target = value
    guard let animatable = value as? any Animatable else {
      animator = nil
      return
    }
    func retarget<Concrete: Animatable>(_ value: Concrete) -> (any Animator)? {
      guard Concrete.AnimatableData.self != EmptyAnimatableData.self else { return nil }
      var data: Animated<Concrete.AnimatableData> = (animator as? TypedAnimator<Concrete>)?.data ?? Animated()
      data.set(value.animatableData, transaction: transaction, time: time)
      return TypedAnimator(target: value, data: data)
    }
    animator = retarget(animatable)
  }
}

private protocol Animator {
  func isMoving(at time: Double) -> Bool
  func value(at time: Double) -> Any
}

private struct TypedAnimator<Value: Animatable>: Animator {
  let target: Value
  let data: Animated<Value.AnimatableData>

  func isMoving(at time: Double) -> Bool { data.isMoving(at: time) }

  func value(at time: Double) -> Any {
    var value: Value = target
    value.animatableData = data.value(at: time)
    return value
  }
}
