import BrioMotion
import Foundation

/// How a change plays out over time.
public struct Animation: Hashable, Sendable {
  package enum Base: Hashable {
    case curve(UnitCurve, duration: Double)
    /// Takes over from any animation in progress, with its position and velocity.
    case spring(Spring)
    /// Runs on top of any animation in progress, as curves do. The velocity is in whole changes a second.
    case interpolatingSpring(Spring, initialVelocity: Double)
    /// The scene's own, which runs on top of any animation in progress.
    case custom(CustomTiming)
  }

  package enum Wrapper: Hashable {
    case delay(Double)
    case speed(Double)
    case repeating(count: Double, autoreverses: Bool)
  }

  package let base: Base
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

  /// At even speed, for 0.35 s.
  public static var linear: Animation { linear(duration: 0.35) }
  /// Starts slowly, and takes 0.35 s.
  public static var easeIn: Animation { easeIn(duration: 0.35) }
  /// Ends slowly, and takes 0.35 s.
  public static var easeOut: Animation { easeOut(duration: 0.35) }
  /// Starts and ends slowly, and takes 0.35 s.
  public static var easeInOut: Animation { easeInOut(duration: 0.35) }
  /// At even speed, for so many seconds.
  public static func linear(duration: TimeInterval) -> Animation { timingCurve(.linear, duration: duration) }
  /// Starts slowly, along the Bézier curve (0.42, 0, 1, 1).
  public static func easeIn(duration: TimeInterval) -> Animation { timingCurve(.easeIn, duration: duration) }
  /// Ends slowly, along the Bézier curve (0, 0, 0.58, 1).
  public static func easeOut(duration: TimeInterval) -> Animation { timingCurve(.easeOut, duration: duration) }
  /// Starts and ends slowly, along the Bézier curve (0.42, 0, 0.58, 1).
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
    var animation = self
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

  /// A spring whose period is `response` seconds. It overshoots if the damping fraction is below 1.
  @_disfavoredOverload
  public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0)
    -> Animation
  {
    spring(Spring(response: response, dampingRatio: dampingFraction))
  }

  /// A spring whose period is `duration` seconds. The bounce runs from -1 (sluggish) through 0 to 1 (undamped).
  public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation {
    spring(Spring(duration: duration, bounce: bounce))
  }

  /// A spring of 0.5 s with no bounce.
  public static var spring: Animation { spring(duration: 0.5) }

  /// A spring whose defaults are quick enough to follow a finger.
  public static func interactiveSpring(
    response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(response: response, dampingFraction: dampingFraction)
  }

  /// A quick spring with a bounce of 0.14, and the extra.
  @_disfavoredOverload
  public static func interactiveSpring(
    duration: TimeInterval = 0.15, extraBounce: Double = 0, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(duration: duration, bounce: 0.14 + extraBounce)
  }

  /// A spring with a response of 0.15 s and a damping fraction of 0.86.
  public static var interactiveSpring: Animation { interactiveSpring() }
  /// A spring of 0.5 s with no bounce.
  public static var smooth: Animation { spring(Spring.smooth) }
  /// A spring of 0.5 s with a bounce of 0.15.
  public static var snappy: Animation { spring(Spring.snappy) }
  /// A spring of 0.5 s with a bounce of 0.3.
  public static var bouncy: Animation { spring(Spring.bouncy) }

  /// A spring with no bounce, besides the extra.
  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(.smooth(duration: duration, extraBounce: extraBounce))
  }

  /// A spring with a bounce of 0.15, and the extra.
  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(.snappy(duration: duration, extraBounce: extraBounce))
  }

  /// A spring with a bounce of 0.3, and the extra.
  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(.bouncy(duration: duration, extraBounce: extraBounce))
  }

  /// Follows a spring, on top of any animation in progress.
  public static func interpolatingSpring(_ spring: Spring, initialVelocity: Double = 0) -> Animation {
    Animation(base: .interpolatingSpring(spring, initialVelocity: initialVelocity))
  }

  /// On top of any animation in progress. Overdamping counts as critical; the velocity is in whole changes a second.
  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  ) -> Animation {
    interpolatingSpring(Spring(mass: mass, stiffness: stiffness, damping: damping), initialVelocity: initialVelocity)
  }

  /// On top of any animation in progress. The bounce is at most 1; the velocity is in whole changes a second.
  public static func interpolatingSpring(duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0)
    -> Animation
  {
    interpolatingSpring(Spring(duration: duration, bounce: min(bounce, 1)), initialVelocity: initialVelocity)
  }

  /// A spring of 0.5 s with no bounce, on top of any animation in progress.
  public static var interpolatingSpring: Animation { interpolatingSpring() }
}

extension UnitCurve {
  /// A cubic Bézier curve with two handles.
  public static func bezier(startControlPoint: UnitPoint, endControlPoint: UnitPoint) -> UnitCurve {
    UnitCurve(x1: startControlPoint.x, y1: startControlPoint.y, x2: endControlPoint.x, y2: endControlPoint.y)
  }
}
