import Glibc

/// A damped spring, solved in closed form so that any time can be sampled without stepping.
public struct Spring: Hashable, Sendable {
  /// The period of the undamped oscillation, in seconds.
  public let response: Double
  /// At 1 the spring settles without overshoot; below 1 it bounces.
  public let dampingRatio: Double
  /// The mass, which scales `stiffness` and `damping` but not the motion.
  public let mass: Double

  private init(response: Double, dampingRatio: Double, mass: Double) {
    self.response = response > 1e-6 ? min(response, 1e6) : 1e-6
    self.dampingRatio = dampingRatio > 0 ? min(dampingRatio, 1e6) : 0
    self.mass = mass
  }

  /// A spring from its period and damping ratio.
  public init(response: Double, dampingRatio: Double) {
    self.init(response: response, dampingRatio: dampingRatio, mass: 1)
  }

  /// A spring from its period and its bounce, which runs from -1 (sluggish) through 0 (no overshoot) to 1 (undamped).
  public init(duration: Double = 0.5, bounce: Double = 0) {
    // At -1 the formula gives a spring that never moves, so a very slow one stands in.
    self.init(response: duration, dampingRatio: bounce <= -1 ? 10 : bounce < 0 ? 1 / (1 + bounce) : 1 - bounce)
  }

  /// A spring from its physical constants. Unless allowed, overdamping counts as critical damping.
  public init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping: Bool = false) {
    let ratio = damping / (2 * (stiffness * mass).squareRoot())
    self.init(
      response: 2 * .pi * (mass / stiffness).squareRoot(), dampingRatio: allowOverDamping ? ratio : min(ratio, 1),
      mass: mass)
  }

  /// No bounce.
  public static var smooth: Spring { smooth() }
  /// A little bounce.
  public static var snappy: Spring { snappy() }
  /// More bounce.
  public static var bouncy: Spring { bouncy() }
  /// No bounce, besides the extra.
  public static func smooth(duration: Double = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: extraBounce)
  }
  /// A bounce of 0.15, and the extra.
  public static func snappy(duration: Double = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: 0.15 + extraBounce)
  }
  /// A bounce of 0.3, and the extra.
  public static func bouncy(duration: Double = 0.5, extraBounce: Double = 0) -> Spring {
    Spring(duration: duration, bounce: 0.3 + extraBounce)
  }

  /// How long the motion seems to take: the same as `response`.
  public var duration: Double { response }
  /// See `init(duration:bounce:)`.
  public var bounce: Double { dampingRatio > 1 ? 1 / dampingRatio - 1 : 1 - dampingRatio }
  /// The force for each unit of displacement.
  public var stiffness: Double { mass * frequency * frequency }
  /// The force for each unit of velocity.
  public var damping: Double { 2 * mass * frequency * dampingRatio }
  /// The time after which a spring released from rest stays within 0.1% of its target.
  public var settlingDuration: Double { settlingDuration(displacement: 1, velocity: 0, epsilon: 0.001) }

  /// The position at a time, of a spring that starts at zero.
  public func value<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, time: Double) -> V {
    let solution = solution(at: time)
    return target.scaled(by: 1 - solution.released) + initialVelocity.scaled(by: solution.struck)
  }

  /// The velocity at a time, of a spring that starts at zero.
  public func velocity<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, time: Double) -> V {
    let solution = solution(at: time)
    return target.scaled(by: frequency * frequency * solution.struck)
      + initialVelocity.scaled(by: solution.released - 2 * decay * solution.struck)
  }

  /// Steps a value and its velocity toward a target.
  public func update<V: VectorArithmetic>(value: inout V, velocity: inout V, target: V, deltaTime: Double) {
    let distance = target - value
    value += self.value(target: distance, initialVelocity: velocity, time: deltaTime)
    velocity = self.velocity(target: distance, initialVelocity: velocity, time: deltaTime)
  }

  /// The time after which the spring stays within `epsilon` of its target.
  public func settlingDuration<V: VectorArithmetic>(target: V, initialVelocity: V = .zero, epsilon: Double) -> Double {
    settlingDuration(
      displacement: target.magnitudeSquared.squareRoot(), velocity: initialVelocity.magnitudeSquared.squareRoot(),
      epsilon: epsilon)
  }

  private var frequency: Double { 2 * .pi / response }
  private var decay: Double { dampingRatio * frequency }

  /// The displacement after being released from 1 at rest, and after being struck at 0 with unit velocity. Any motion
  /// of the spring is a sum of multiples of these two.
  package func solution(at time: Double) -> (released: Double, struck: Double) {
    guard time > 0 else { return (1, 0) }
    let rate = frequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
    let even: Double
    let odd: Double
    if rate * time < 1e-6 {
      even = exp(-decay * time)
      odd = even * time
    } else if dampingRatio < 1 {
      even = exp(-decay * time) * cos(rate * time)
      odd = exp(-decay * time) * sin(rate * time) / rate
    } else {
      let slow = exp((rate - decay) * time)
      let fast = exp(-(rate + decay) * time)
      even = (slow + fast) / 2
      odd = (slow - fast) / (2 * rate)
    }
    return (even + decay * odd, odd)
  }

  /// Solves envelope(t) = epsilon by fixed-point iteration; the envelope is (x + (v + decay x) min(t, 1 / rate))
  /// e^(-kt).
  private func settlingDuration(displacement: Double, velocity: Double, epsilon: Double) -> Double {
    let rate = frequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
    let slowest = dampingRatio > 1 ? decay - rate : decay
    guard slowest > 0 else { return .infinity }
    var time = 1 / slowest
    for _ in 0..<6 {
      let push = (velocity + decay * displacement) * min(time, 1 / rate)
      let envelope = dampingRatio < 1 && time > 1 / rate ? hypot(displacement, push) : displacement + push
      time = max(log(envelope / epsilon) / slowest, 0)
    }
    return time
  }
}
