import BrioMotion

/// A value and the animations that are bringing it there. What is shown is a pure function of time.
package struct Animated<Value: VectorArithmetic> {
  /// One animation. It leads from what the earlier ones show, as they go on running, to its own target.
  private struct Motion {
    let animation: Animation
    /// From the target before it to its own.
    var change: Value
    let inheritedVelocity: Value?
    let start: Double
    let end: Double
  }

  /// Endless animations would otherwise pile up for ever.
  private static var mostMotions: Int { 256 }

  /// Nil until it is first set, which is never animated.
  package private(set) var target: Value?
  /// Oldest first. When one ends, so do all before it.
  private var motions: [Motion] = []

  package init() {}

  package func isMoving(at time: Double) -> Bool { motions.last.map { $0.end > time } ?? false }

  package func value(at time: Double) -> Value {
    isMoving(at: time) ? (target ?? .zero) - Self.remainder(of: motions[...], at: time) : target ?? .zero
  }

  @MainActor
  package mutating func set(_ newTarget: Value, transaction: Transaction, time: Double) {
    defer { target = newTarget }
    guard let old = target, old != newTarget else { return }
    if let ended = motions.lastIndex(where: { $0.end <= time }) { motions.removeFirst(ended + 1) }
    var change = newTarget - old
    guard let animation = transaction.animation, change.magnitudeSquared.isFinite else { return }
    transaction.completion?.include(animation)

    // Layout may take several rounds to reach its result, and they make one change.
    if let last = motions.last, last.start == time, last.animation == animation {
      motions[motions.count - 1].change += change
      return
    }
    var velocity: Value?
    if case .spring = animation.base, let last = motions.last,
      animation.wrappers.isEmpty || animation.wrappers == last.animation.wrappers
    {
      change += Self.remainder(of: motions[...], at: time)
      (velocity, motions) = (self.velocity(at: time), [])
    } else if motions.count >= Self.mostMotions {
      motions[1].change += Self.remainder(of: motions[..<1], at: time)
      motions.removeFirst()
    }
    let end = time + animation.duration(until: .invisible)
    motions.append(Motion(animation: animation, change: change, inheritedVelocity: velocity, start: time, end: end))
  }

  /// How far the value that is shown lies short of the last motion's target.
  private static func remainder(of motions: ArraySlice<Motion>, at time: Double) -> Value {
    motions.reduce(.zero) { earlier, motion in
      guard motion.end > time else { return .zero }
      let progress = motion.animation.progress(at: time - motion.start)
      let remainder = (earlier + motion.change).scaled(by: progress.remaining)
      return motion.inheritedVelocity.map { remainder - $0.scaled(by: progress.carried) } ?? remainder
    }
  }

  private func velocity(at time: Double) -> Value {
    // One-sided, since a motion may have only just begun, and of second order.
    let step = 1e-5
    func remainder(steps: Double) -> Value { Self.remainder(of: motions[...], at: time + steps * step) }
    let ahead = remainder(steps: 1).scaled(by: 4) - remainder(steps: 2)
    return (remainder(steps: 0).scaled(by: 3) - ahead).scaled(by: 0.5 / step)
  }
}

/// A value of any type that animates if it is `Animatable`. When its type changes, it jumps.
package struct AnimatedValue<Value> {
  private var target: Value?
  private var animator: (any Animator)?

  package init() {}

  package func isMoving(at time: Double) -> Bool { animator?.isMoving(at: time) ?? false }

  package func value(at time: Double) -> Value? {
    isMoving(at: time) ? animator?.value(at: time) as? Value ?? target : target
  }

  @MainActor
  package mutating func set(_ value: Value, transaction: Transaction, time: Double) {
    target = value
    guard let animatable = value as? any Animatable else {
      animator = nil
      return
    }
    func retarget<Concrete: Animatable>(_ value: Concrete) -> (any Animator)? {
      guard Concrete.AnimatableData.self != EmptyAnimatableData.self else { return nil }
      var data = (animator as? TypedAnimator<Concrete>)?.data ?? Animated()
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
    var value = target
    value.animatableData = data.value(at: time)
    return value
  }
}
