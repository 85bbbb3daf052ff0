@_spi(Engine) import BrioViewCore
import Foundation

/// How far a gesture has come.
package enum GesturePhase<Value> {
  /// Not yet decided. A press already has a value to show.
  case possible(Value?)
  /// Under way, and claiming the touch.
  case active(Value)
  case ended(Value)
  case failed

  package var value: Value? {
    switch self {
    case .possible(let value): value
    case .active(let value), .ended(let value): value
    case .failed: nil
    }
  }

  var isOver: Bool {
    switch self {
    case .possible, .active: false
    case .ended, .failed: true
    }
  }

  var claimsTouch: Bool {
    switch self {
    case .active, .ended: true
    case .possible, .failed: false
    }
  }

  var hasFailed: Bool { isOver && !claimsTouch }

  package func map<Other>(_ transform: (Value) -> Other) -> GesturePhase<Other> {
    switch self {
    case .possible(let value): .possible(value.map(transform))
    case .active(let value): .active(transform(value))
    case .ended(let value): .ended(transform(value))
    case .failed: .failed
    }
  }
}

/// What a gesture is asked about, and what it asks for in return.
@MainActor
package final class GestureStep {
  /// What an undecided gesture does to those of lower priority that claim the touch.
  package enum Stance: Comparable {
    case yields
    /// Holds them back, except for a press that has lasted its time.
    case waits
    case insists
  }

  let contact: Contact
  /// Infinite when no more of this gesture can come.
  package let time: Double
  package let element: Element
  package let isInScrollView: Bool
  /// Whether a press that comes first has the finger.
  package var isOutranked: Bool = false

  /// The scene's code, which runs only if the gesture is allowed to go ahead.
  var effects: [() -> Void] = []
  private(set) var stance: Stance = .yields
  private(set) var wakeTime: Double = .infinity
  /// How far the finger had to go for the claim.
  package var threshold: CGFloat = 0

  init(contact: Contact, time: Double, element: Element, isInScrollView: Bool) {
    (self.contact, self.time, self.element, self.isInScrollView) = (contact, time, element, isInScrollView)
  }

  /// Nil for a pinch.
  package var finger: Contact? { contact.pinch == nil ? contact : nil }

  package func perform(_ effect: @escaping () -> Void) { effects.append(effect) }
  package func take(_ stance: Stance) { self.stance = max(self.stance, stance) }

  /// If it has not, the gesture is asked again when it has.
  package func hasReached(_ moment: Double) -> Bool {
    if time >= moment - 1e-9 { return true }
    wakeTime = min(wakeTime, moment)
    return false
  }

  package func location(in space: CoordinateSpace = .local) -> CGPoint { element.convert(contact.location, to: space) }
}

/// What one gesture, and those that it is made of, remember about a touch.
@MainActor
package final class GestureMemory {
  package var note: Any?
  var outcome: Any?
  /// Undoes what the gesture has shown.
  var cleanUp: (() -> Void)?
  private var parts: [GestureMemory] = []

  package var first: GestureMemory { part(0) }
  package var second: GestureMemory { part(1) }

  /// The note, which is made on the first step.
  package func recall<Note>(_ initial: @autoclosure () -> Note) -> Note {
    if let known = note.flatMap({ $0 as? Note }) { return known }
    let made = initial()
    note = made
    return made
  }

  func cleanUpAll() {
    for part in parts { part.cleanUpAll() }
    cleanUp.take()?()
  }

  private func part(_ index: Int) -> GestureMemory {
    while parts.count <= index { parts.append(GestureMemory()) }
    return parts[index]
  }
}
