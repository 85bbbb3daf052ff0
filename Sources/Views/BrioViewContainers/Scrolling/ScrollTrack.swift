@_spi(Engine) import BrioViewCore
import Foundation

/// A scroll view's offset along one axis. Once the finger has let go, it is a pure function of time.
struct ScrollTrack {
  private enum Motion {
    case resting
    /// Under a finger, from an offset that has the rubber band taken out of it.
    case held(start: CGFloat)
    case coasting(from: CGFloat, velocity: CGFloat, since: Double)
    case springing(from: CGFloat, to: CGFloat, velocity: CGFloat, since: Double)
    case animating(Animated<Double>)
  }

  /// Speed falls by 0.998 each millisecond, so a flick goes on for this many seconds' worth of its first speed.
  static let coastingTime: Double = -0.001 / log(0.998)
  private static let bandStiffness: CGFloat = 0.55
  /// Of the critically damped spring that brings the content to rest, in radians a second.
  private static let springRate: Double = 4 * .pi
  /// Motion ends when it has less than this to go.
  private static let closeEnough: CGFloat = 0.05

  /// As of the last event or frame.
  private(set) var offset: CGFloat = 0
  /// The offset at the end of the content.
  private(set) var limit: CGFloat = 0
  private(set) var viewport: CGFloat = 0
  /// Whether it goes past its ends.
  var bounces: Bool = true
  private var motion: Motion = .resting

  var phase: ScrollPhase {
    switch motion {
    case .resting: .idle
    case .held: .tracking
    case .coasting, .springing: .decelerating
    case .animating: .animating
    }
  }

  /// Where it is going, unless it is coasting.
  var destination: CGFloat {
    switch motion {
    case .resting, .held, .coasting: offset
    case .springing(_, let target, _, _): target
    case .animating(let animated): animated.target ?? offset
    }
  }

  func clamped(_ value: CGFloat) -> CGFloat { min(max(value.finite, 0), limit) }

  func state(at time: Double) -> (offset: CGFloat, velocity: CGFloat, isMoving: Bool) {
    switch motion {
    case .resting, .held:
      return (offset, 0, false)
    case .animating(let animated):
      return (animated.value(at: time), 0, animated.isMoving(at: time))
    case .springing(let from, let target, let velocity, let since):
      return Self.spring(from: from, to: target, velocity: velocity, after: time - since)
    case .coasting(let from, let velocity, let since):
      let end: CGFloat = from + velocity * Self.coastingTime
      let left: CGFloat = velocity * Self.coastingTime * exp((since - time) / Self.coastingTime)
      let edge = clamped(end - left)
      guard edge != end - left else {
        return abs(left) < Self.closeEnough ? (clamped(end), 0, false) : (edge, left / Self.coastingTime, true)
      }
      guard bounces else { return (edge, 0, false) }
      // Past the end, the speed that it had there goes into a spring.
      let share: Double = (end - edge) / (end - from)
      guard share > 0, share <= 1 else {
        return Self.spring(from: from, to: edge, velocity: velocity, after: time - since)
      }
      return Self.spring(
        from: edge, to: edge, velocity: velocity * share, after: time - since + Self.coastingTime * log(share))
    }
  }

  mutating func advance(to time: Double) {
    if case .held = motion { return }
    let now = state(at: time)
    offset = now.offset
    if !now.isMoving { motion = .resting }
  }

  @MainActor
  mutating func fit(content: CGFloat, viewport: CGFloat, transaction: Transaction, time: Double) {
    (limit, self.viewport) = (max(content - viewport, 0), viewport)
    switch motion {
    case .held, .coasting: break
    case .resting, .animating:
      if destination > limit || destination < 0 { move(to: destination, transaction: transaction, time: time) }
    case .springing: if destination > limit { release(velocity: state(at: time).velocity, toward: limit, time: time) }
    }
  }

  mutating func hold(time: Double) {
    advance(to: time)
    let beyond = offset - clamped(offset)
    let share = min(abs(beyond) / max(viewport, 1), 0.99)
    motion = .held(start: clamped(offset) + beyond / (1 - share) / Self.bandStiffness)
  }

  /// - Parameter distance: How far the finger has taken the offset since it came down.
  mutating func pull(by distance: CGFloat) {
    guard case .held(let start) = motion else { return }
    let beyond = bounces ? start + distance - clamped(start + distance) : 0
    offset =
      clamped(start + distance) + beyond * Self.bandStiffness
      / (Self.bandStiffness * abs(beyond) / max(viewport, 1) + 1)
  }

  /// - Parameter target: Where to come to rest. Nil coasts.
  mutating func release(velocity: CGFloat, toward target: CGFloat?, time: Double) {
    advance(to: time)
    defer { advance(to: time) }
    let edge = clamped(offset)
    let isFlickedBackIn = (offset + velocity * Self.coastingTime - edge) * (offset - edge) < 0
    if let target {
      // Any faster, and the spring would overshoot.
      let fastest: CGFloat = Self.springRate * abs(target - offset)
      motion = .springing(from: offset, to: target, velocity: min(max(velocity, -fastest), fastest), since: time)
    } else if offset == edge {
      motion = .coasting(from: offset, velocity: velocity, since: time)
    } else if isFlickedBackIn {
      release(velocity: velocity, toward: clamped(offset + velocity * Self.coastingTime), time: time)
    } else {
      // The content was moving more slowly than the finger.
      let give = Self.bandStiffness * pow(1 - min(abs(offset - edge) / max(viewport, 1), 1), 2)
      motion = .springing(from: offset, to: edge, velocity: velocity * give, since: time)
    }
  }

  /// A finger has the last word.
  @MainActor
  mutating func move(to target: CGFloat, transaction: Transaction, time: Double) {
    if case .held = motion { return }
    var animated = Animated<Double>()
    animated.set(state(at: time).offset, transaction: Transaction(), time: time)
    if case .animating(let running) = motion, transaction.animation != nil { animated = running }
    animated.set(clamped(target), transaction: transaction, time: time)
    motion = .animating(animated)
    advance(to: time)
  }

  /// Keeps what shows in place when the content before it changes length.
  @MainActor
  mutating func shift(by distance: CGFloat, time: Double) {
    offset += distance
    limit = max(limit + distance, 0)
    switch motion {
    case .resting: break
    case .held(let start): motion = .held(start: start + distance)
    case .coasting(let from, let velocity, let since):
      motion = .coasting(from: from + distance, velocity: velocity, since: since)
    case .springing(let from, let target, let velocity, let since):
      motion = .springing(from: from + distance, to: clamped(target + distance), velocity: velocity, since: since)
    case .animating(var animated):
      animated.set(destination + distance, transaction: Transaction(), time: time)
      motion = .animating(animated)
    }
  }

  private static func spring(from: CGFloat, to target: CGFloat, velocity: CGFloat, after time: Double)
    -> (offset: CGFloat, velocity: CGFloat, isMoving: Bool)
  {
    let slope: CGFloat = velocity + springRate * (from - target)
    let decay = exp(-springRate * time)
    let distance: CGFloat = (from - target + slope * time) * decay
    let speed: CGFloat = slope * decay - springRate * distance
    return abs(distance) + abs(speed) / springRate < closeEnough ? (target, 0, false) : (target + distance, speed, true)
  }
}
