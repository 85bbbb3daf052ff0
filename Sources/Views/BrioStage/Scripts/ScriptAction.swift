import Foundation

/// What one line of a script, or one call in a test, asks for.
package enum ScriptAction: Sendable {
  case event(InputEvent)
  case tap(CGPoint)
  /// Down, along at an even speed, and up while still moving.
  case drag(from: CGPoint, to: CGPoint, seconds: Double)
  /// From where the pointer is, easing in and out.
  case glide(to: CGPoint, seconds: Double)
  case pinch(at: CGPoint, scale: Double, radians: Double, seconds: Double)

  /// As a touch screen reports.
  private static let stepsPerSecond: Double = 120
  /// Keeps a short line from asking for endless steps.
  package static let longestMotion: Double = 600

  /// - Parameter pointer: Where the pointer is beforehand.
  package func entries(at start: Double, pointer: CGPoint) -> [Script.Entry] {
    func entry(after delay: Double, _ event: InputEvent) -> Script.Entry {
      // Rounded so that a motion from 0.7 for 0.3 seconds ends before a line for 1.0 begins.
      Script.Entry(time: delay == 0 ? start : ((start + delay) * 1e10).rounded() / 1e10, event: event)
    }
    func steps(over seconds: Double, _ event: (Double) -> InputEvent) -> [Script.Entry] {
      let count = max(Int((seconds * Self.stepsPerSecond - 1e-6).rounded(.up)), 1)
      return (1...count).map { step in
        let delay = min(Double(step) / Self.stepsPerSecond, seconds)
        return entry(after: delay, event(step == count ? 1 : delay / seconds))
      }
    }
    switch self {
    case .event(let event):
      return [entry(after: 0, event)]
    case .tap(let point):
      return [entry(after: 0, .down(point)), entry(after: 0, .up(point))]
    case .drag(let from, let to, let seconds):
      return [entry(after: 0, .down(from))] + steps(over: seconds) { .move(from.mixed(with: to, by: $0)) }
        + [entry(after: seconds, .up(to))]
    case .glide(let to, let seconds):
      return steps(over: seconds) { .move(pointer.mixed(with: to, by: $0 * $0 * (3 - 2 * $0))) }
    case .pinch(let centre, let scale, let radians, let seconds):
      return [entry(after: 0, .pinch(at: centre, scale: 1, radians: 0))]
        + steps(over: seconds) { .pinch(at: centre, scale: 1 + (scale - 1) * $0, radians: radians * $0) }
        + [entry(after: seconds, .pinchEnd)]
    }
  }
}

extension InputEvent {
  /// Where it leaves the pointer.
  package var pointer: CGPoint? {
    switch self {
    case .down(let point), .move(let point), .up(let point): point
    default: nil
    }
  }
}

extension CGPoint {
  fileprivate func mixed(with other: CGPoint, by amount: Double) -> CGPoint {
    amount == 1 ? other : CGPoint(x: x + (other.x - x) * amount, y: y + (other.y - y) * amount)
  }
}
