@_spi(Engine) import BrioViewCore
import Foundation

/// One finger, or two that pinch, from when they come down until they lift. Places are on the stage.
package struct Contact {
  /// How far a finger may slip and still count as resting.
  package static let slop: CGFloat = 10
  /// Velocity is the average over this many seconds.
  private static let velocityWindow: Double = 0.05
  /// A finger that has been still for this long before it lifts has no velocity.
  private static let restingTime: Double = 0.04

  package let number: Int
  package let origin: CGPoint
  /// Since the fingers came down. Nil for one finger.
  package var pinch: (scale: Double, radians: Double)?
  package private(set) var location: CGPoint
  /// That of the last event.
  package private(set) var time: Double
  package private(set) var isDown: Bool = true
  package private(set) var velocity: CGSize = .zero
  package private(set) var hasSlipped: Bool = false
  private var trail: [(time: Double, location: CGPoint)]

  package init(number: Int, at location: CGPoint, time: Double) {
    (self.number, origin, self.location, self.time) = (number, location, location, time)
    trail = [(time, location)]
  }

  package mutating func move(to point: CGPoint, time: Double) {
    (location, self.time) = (point, time)
    if point.distance(to: origin) >= Self.slop { hasSlipped = true }
    trail.append((time, point))
    let start = max(time - Self.velocityWindow, trail[0].time)
    while trail.count > 2, trail[1].time <= start { trail.removeFirst() }
    guard time - start > 1e-4, trail[1].time > trail[0].time else { return }
    let share = (start - trail[0].time) / (trail[1].time - trail[0].time)
    func speed(_ axis: Axis) -> CGFloat {
      let earlier: CGFloat = trail[0].location[axis] + (trail[1].location[axis] - trail[0].location[axis]) * share
      return (point[axis] - earlier) / (time - start)
    }
    velocity = CGSize(width: speed(.horizontal), height: speed(.vertical))
  }

  package mutating func lift(time: Double) {
    if time - self.time > Self.restingTime { velocity = .zero }
    (self.time, isDown) = (time, false)
  }
}

extension CGPoint {
  package func distance(to other: CGPoint) -> CGFloat { hypot(x - other.x, y - other.y) }
}
