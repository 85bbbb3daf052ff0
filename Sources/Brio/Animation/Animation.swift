import Foundation

/// How a change plays out over time.
public struct Animation: Hashable, Sendable {
  enum Base: Hashable {
    case curve(UnitCurve, duration: Double)
    /// Takes over from any animation in progress, with its position and velocity.
    case spring(Spring)
    /// Adds to any animation in progress, as curves do. The velocity is in whole changes a second.
    case interpolatingSpring(Spring, initialVelocity: Double)
  }

  enum Wrapper: Hashable {
    case delay(Double)
    case speed(Double)
    case repeating(count: Double, autoreverses: Bool)
  }

  let base: Base
  /// Innermost first.
  private(set) var wrappers: [Wrapper] = []

  /// A spring with a response of 0.55 s and no bounce.
  public static let `default`: Animation = .spring(response: 0.55, dampingFraction: 1)

  /// Follows an easing curve.
  public static func timingCurve(_ curve: UnitCurve, duration: TimeInterval) -> Animation {
    Animation(base: .curve(curve, duration: duration > 0 ? duration : 0))
  }

  /// Follows a cubic Bézier curve with two handles.
  public static func timingCurve(
    _ p1x: Double, _ p1y: Double, _ p2x: Double, _ p2y: Double, duration: TimeInterval = 0.35
  ) -> Animation {
    timingCurve(UnitCurve(x1: p1x, y1: p1y, x2: p2x, y2: p2y), duration: duration)
  }

  public static var linear: Animation { linear(duration: 0.35) }
  public static var easeIn: Animation { easeIn(duration: 0.35) }
  public static var easeOut: Animation { easeOut(duration: 0.35) }
  public static var easeInOut: Animation { easeInOut(duration: 0.35) }
  public static func linear(duration: TimeInterval) -> Animation { timingCurve(.linear, duration: duration) }
  public static func easeIn(duration: TimeInterval) -> Animation { timingCurve(.easeIn, duration: duration) }
  public static func easeOut(duration: TimeInterval) -> Animation { timingCurve(.easeOut, duration: duration) }
  public static func easeInOut(duration: TimeInterval) -> Animation { timingCurve(.easeInOut, duration: duration) }

  /// Starts later or, for a negative delay, partway through.
  public func delay(_ delay: TimeInterval) -> Animation { wrapped(in: .delay(delay.isNaN ? 0 : delay)) }
  /// Runs faster or slower.
  public func speed(_ speed: Double) -> Animation { wrapped(in: .speed(speed > 0 ? speed : 0)) }

  /// Runs several times. Going back counts as one of them.
  public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation {
    wrapped(in: .repeating(count: Double(max(repeatCount, 1)), autoreverses: autoreverses))
  }

  /// Runs until another animation of the same value takes over.
  public func repeatForever(autoreverses: Bool = true) -> Animation {
    wrapped(in: .repeating(count: .infinity, autoreverses: autoreverses))
  }

  private func wrapped(in wrapper: Wrapper) -> Animation {
    var animation: Animation = self
    animation.wrappers.append(wrapper)
    return animation
  }
}

/// A spring that interrupts another takes over at once, with its velocity, so `blendDuration` has nothing to smooth.
extension Animation {
  /// Follows a spring, keeping the velocity of any animation that it interrupts.
  public static func spring(_ spring: Spring, blendDuration: TimeInterval = 0) -> Animation {
    Animation(base: .spring(spring))
  }

  public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0)
    -> Animation
  {
    spring(Spring(response: response, dampingRatio: dampingFraction))
  }

  @_disfavoredOverload
  public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation {
    spring(Spring(duration: duration, bounce: bounce))
  }

  public static var spring: Animation { spring(response: 0.5) }

  public static func interactiveSpring(
    response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(response: response, dampingFraction: dampingFraction)
  }

  @_disfavoredOverload
  public static func interactiveSpring(
    duration: TimeInterval = 0.15, extraBounce: Double = 0, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(duration: duration, bounce: 0.14 + extraBounce)
  }

  public static var interactiveSpring: Animation { interactiveSpring() }
  public static var smooth: Animation { spring(Spring.smooth) }
  public static var snappy: Animation { spring(Spring.snappy) }
  public static var bouncy: Animation { spring(Spring.bouncy) }

  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(.smooth(duration: duration, extraBounce: extraBounce))
  }

  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(.snappy(duration: duration, extraBounce: extraBounce))
  }

  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(.bouncy(duration: duration, extraBounce: extraBounce))
  }

  /// Follows a spring, on top of any animation in progress.
  public static func interpolatingSpring(_ spring: Spring, initialVelocity: Double = 0) -> Animation {
    Animation(base: .interpolatingSpring(spring, initialVelocity: initialVelocity))
  }

  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  ) -> Animation {
    interpolatingSpring(Spring(mass: mass, stiffness: stiffness, damping: damping), initialVelocity: initialVelocity)
  }

  public static func interpolatingSpring(duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0)
    -> Animation
  {
    interpolatingSpring(Spring(duration: duration, bounce: min(bounce, 1)), initialVelocity: initialVelocity)
  }

  public static var interpolatingSpring: Animation { interpolatingSpring() }
}

extension UnitCurve {
  /// A cubic Bézier curve with two handles.
  public static func bezier(startControlPoint: UnitPoint, endControlPoint: UnitPoint) -> UnitCurve {
    UnitCurve(x1: startControlPoint.x, y1: startControlPoint.y, x2: endControlPoint.x, y2: endControlPoint.y)
  }
}
