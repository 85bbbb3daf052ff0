import BrioGeometry
import BrioMotion
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// What is told as an animation starts and stops.
@MainActor @preconcurrency
public protocol CAAnimationDelegate: AnyObject {
  func animationDidStart(_ anim: CAAnimation)
  func animationDidStop(_ anim: CAAnimation, finished flag: Bool)
}

extension CAAnimationDelegate {
  public func animationDidStart(_ anim: CAAnimation) {}
  public func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {}
}

/// The timing that Core Animation's animations share. Adding one to a layer copies it.
@MainActor @preconcurrency
open class CAAnimation: NSObject {
  public var beginTime: Double = 0
  public var duration: Double = 0
  public var speed: Float = 1
  public var timeOffset: Double = 0
  public var repeatCount: Float = 0
  public var repeatDuration: Double = 0
  public var autoreverses: Bool = false
  public var fillMode: CAMediaTimingFillMode = .removed
  public var timingFunction: CAMediaTimingFunction?
  public var isRemovedOnCompletion: Bool = true
  public var delegate: (any CAAnimationDelegate)?
  private var notes: [String: Any] = [:]

  public override init() {}

  /// Keeps a value of your own, for a delegate to find.
  public func setValue(_ value: Any?, forKey key: String) { notes[key] = value }
  public func value(forKey key: String) -> Any? { notes[key] }

  /// Nil, with a warning, if it cannot be shown.
  func effect(lasting duration: Double) -> LayerTrack.Effect? { nil }

  final func track(defaultDuration: Double) -> LayerTrack {
    let length = duration > 0 ? duration : defaultDuration
    let repeats =
      repeatCount > 0 ? Double(repeatCount) : repeatDuration > 0 ? repeatDuration / length / (autoreverses ? 2 : 1) : 1
    let timing = MediaTiming(
      begin: beginTime, duration: length, speed: Double(speed), offset: timeOffset,
      repeats: repeats < 1e9 ? repeats : .infinity,
      autoreverses: autoreverses, fill: fillMode)
    let (effect, curve) = (effect(lasting: length), timingFunction?.curve)
    return LayerTrack(timing: timing) { effect?(&$0, curve?.value(at: $1) ?? $1, $2) }
  }
}

/// Animations that run side by side, on the group's own time.
open class CAAnimationGroup: CAAnimation {
  public var animations: [CAAnimation]?

  override func effect(lasting duration: Double) -> LayerTrack.Effect? {
    let tracks = (animations ?? []).map { $0.track(defaultDuration: duration) }
    return { state, share, _ in
      // A group that holds its last instant holds that of its members too.
      for track in tracks { track.apply(to: &state, at: min(share * duration, duration - 1e-7)) }
    }
  }
}

/// An animation of one property.
open class CAPropertyAnimation: CAAnimation {
  /// The numbers to show for a share of a run, given those that would show without this animation.
  typealias Curve = (_ share: Double, _ underlying: [Double]) -> [Double]

  public var keyPath: String?
  public var isAdditive: Bool = false
  public var isCumulative: Bool = false

  public convenience init(keyPath path: String?) {
    self.init()
    keyPath = path
  }

  func curve(for path: LayerKeyPath, lasting duration: Double) -> Curve? { nil }

  override func effect(lasting duration: Double) -> LayerTrack.Effect? {
    guard let path = keyPath.flatMap(LayerKeyPath.init) else {
      CurrentStage.warn("A layer's \"\(keyPath ?? "")\" is not animated.")
      return nil
    }
    guard let curve = curve(for: path, lasting: duration) else { return nil }
    return { [isAdditive, isCumulative] state, share, laps in
      let underlying = state[path]
      let base = isAdditive ? underlying.map { _ in 0 } : underlying
      var numbers = curve(share, base)
      if isCumulative { numbers = numbers.adding(curve(1, base), times: laps) }
      guard isAdditive, path.part == nil, let transform = state[any: path.key] as? CATransform3D else {
        state[path] = isAdditive ? underlying.adding(numbers) : numbers
        return
      }
      state[any: path.key] = CATransform3DConcat(CATransform3D(numbers: numbers), transform)
    }
  }
}

/// Goes from one value to another.
open class CABasicAnimation: CAPropertyAnimation {
  public var fromValue: Any?
  public var toValue: Any?
  public var byValue: Any?

  func easing(lasting duration: Double) -> (Double) -> Double { { $0 } }

  override func curve(for path: LayerKeyPath, lasting duration: Double) -> Curve? {
    let (from, to, by) = (path.numbers(of: fromValue), path.numbers(of: toValue), path.numbers(of: byValue))
    let ease = easing(lasting: duration)
    return { share, underlying in
      let start = from ?? by.flatMap { to?.adding($0, times: -1) } ?? underlying
      return path.mix(start, to ?? by.map { start.adding($0) } ?? underlying, by: ease(share))
    }
  }
}

/// Goes to a value on a spring. It is cut off at its `duration`, so set that to `settlingDuration`.
open class CASpringAnimation: CABasicAnimation {
  public var mass: CGFloat = 1
  public var stiffness: CGFloat = 100
  public var damping: CGFloat = 10
  public var initialVelocity: CGFloat = 0

  public convenience init(perceptualDuration: Double, bounce: CGFloat) {
    self.init()
    let spring = Spring(duration: perceptualDuration, bounce: bounce)
    (stiffness, damping) = (spring.stiffness, spring.damping)
    duration = settlingDuration
  }

  public var settlingDuration: Double {
    spring.settlingDuration(target: 1.0, initialVelocity: Double(initialVelocity), epsilon: 1e-3)
  }

  private var spring: Spring { Spring(mass: mass, stiffness: stiffness, damping: damping) }

  override func easing(lasting duration: Double) -> (Double) -> Double {
    { [spring, velocity = Double(initialVelocity)] in
      spring.value(target: 1.0, initialVelocity: velocity, time: $0 * duration)
    }
  }
}

extension LayerKeyPath {
  @MainActor
  func mix(_ start: [Double], _ end: [Double], by amount: Double) -> [Double] {
    guard key == .path || key == .shadowPath else { return start.mixed(with: end, by: amount) }
    return Path.padding(start, to: end.count).mixed(with: Path.padding(end, to: start.count), by: amount)
  }
}
