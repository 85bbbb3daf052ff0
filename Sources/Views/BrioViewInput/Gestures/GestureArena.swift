import BrioClock
@_spi(Engine) import BrioViewCore
import Foundation

/// Decides which of the gestures under a touch get it.
///
/// Inner gestures come before outer ones, and high-priority ones before all that they enclose. A gesture that claims
/// the touch waits until those before it have failed; its callbacks are kept meanwhile. When it goes ahead, its rivals
/// end.
@MainActor
package final class GestureArena {
  /// How far a further tap may land from the last.
  private static let tapReach: CGFloat = 40

  private final class Attempt {
    let element: any GestureElement
    /// In the path of the touch, from 0 for the innermost.
    var level: Int = 0
    let priority: GesturePriority
    var memory: GestureMemory
    /// The number of the contact that it began with.
    var firstContact: Int
    var phase: GesturePhase<Void> = .possible(nil)
    var step: GestureStep?
    var effects: [() -> Void] = []
    /// Whether it claims the touch only because the finger has stayed down.
    var isHold: Bool = false
    var hasWon: Bool = false

    @MainActor init(element: any GestureElement, contact: Contact) {
      (self.element, memory, firstContact) = (element, GestureMemory(), contact.number)
      priority = element.priority
    }

    func isRival(of other: Attempt) -> Bool { priority != .simultaneous && other.priority != .simultaneous }
  }

  private let clock: StageClock
  /// In order of priority.
  private var attempts: [Attempt] = []
  private var contact: Contact?
  private var isInScrollView: Bool = false
  private var alarm: StageClock.Event?

  package init(clock: StageClock) { self.clock = clock }

  /// - Parameter path: The elements under the contact, innermost first.
  func begin(_ new: Contact, path: [Element]) {
    let all = path.compactMap { $0 as? any GestureElement }
    let elements = all[(all.lastIndex { !$0.mask.contains(.subviews) } ?? 0)...].filter {
      $0.gesture != nil
    }
    // Gestures that wait for another tap go on with this contact, if it can be one.
    let goesOn =
      contact.map { !$0.isDown && new.pinch == nil && $0.location.distance(to: new.location) < Self.tapReach } == true
      && attempts.allSatisfy { attempt in elements.contains { $0 === attempt.element } }
    if !goesOn {
      if contact?.isDown == false { step(at: .infinity) }
      for attempt in attempts { finish(attempt) }
    }
    let ordered = elements.enumerated().map { level, element in
      let attempt = attempts.first { $0.element === element } ?? Attempt(element: element, contact: new)
      attempt.level = level
      return attempt
    }
    attempts =
      ordered.filter { $0.priority == .high }.reversed() + ordered.filter { $0.priority != .high }
    isInScrollView = elements.contains { $0.priority == .scrolling }
    update(new)
  }

  package func update(_ contact: Contact) {
    self.contact = contact
    step(at: clock.now)
  }

  /// Ends the gesture of an element that has gone or been disabled, once it is safe to change state.
  package func withdraw(_ element: any GestureElement) {
    guard attempts.contains(where: { $0.element === element }) else { return }
    element.graph.afterUpdate { [self] in step(at: clock.now) }
  }

  /// Lets go of the views, and runs none of the scene's code.
  func abandon() { attempts = [] }

  private func step(at time: Double, isAlarm: Bool = false) {
    guard let contact else { return }
    for attempt in attempts where !attempt.phase.isOver { evaluate(attempt, contact, at: time, isAlarm: isAlarm) }
    for attempt in attempts where attempt.phase.hasFailed { finish(attempt) }
    for attempt in attempts where attempts.contains(where: { $0 === attempt }) { resolve(attempt) }
    alarm?.cancel()
    guard let wake = attempts.filter({ !$0.phase.isOver }).compactMap(\.step?.wakeTime).min(), wake.isFinite else {
      return
    }
    alarm = clock.schedule(at: wake) { [weak self, clock] in self?.step(at: clock.now, isAlarm: true) }
  }

  private func evaluate(_ attempt: Attempt, _ contact: Contact, at time: Double, isAlarm: Bool) {
    let step = GestureStep(
      contact: contact, time: time, element: attempt.element, isInScrollView: isInScrollView)
    step.isOutranked = ahead(of: attempt).contains { $0.step?.stance == .insists }
    let phase = attempt.element.gesture?.phase(step, attempt.memory) ?? .failed
    if phase.claimsTouch, !attempt.phase.claimsTouch { attempt.isHold = isAlarm && contact.isDown }
    (attempt.phase, attempt.step) = (phase, step)
    attempt.effects += step.effects
    // What was no second tap may still be the start of something else.
    guard phase.hasFailed, attempt.firstContact != contact.number, contact.isDown else { return }
    attempt.memory.cleanUpAll()
    (attempt.memory, attempt.firstContact, attempt.effects, attempt.hasWon) = (
      GestureMemory(), contact.number, [], false
    )
    evaluate(attempt, contact, at: time, isAlarm: false)
  }

  private func resolve(_ attempt: Attempt) {
    if attempt.phase.claimsTouch, !attempt.hasWon {
      let rivals = attempts.filter { $0 !== attempt && $0.isRival(of: attempt) }
      for rival in rivals where rival.hasWon || outruns(rival, attempt) { return finish(attempt) }
      for earlier in ahead(of: attempt) where holdsBack(earlier, attempt) { return }
      attempt.hasWon = true
      for rival in rivals { finish(rival) }
    }
    let effects = attempt.effects
    attempt.effects = []
    for effect in effects { effect() }
    if attempt.phase.isOver { finish(attempt) }
  }

  private func ahead(of attempt: Attempt) -> [Attempt] { attempts.prefix { $0 !== attempt }.filter(attempt.isRival) }

  /// A scroll view waits for no one: a drag in it wins only by starting as soon as the scrolling does.
  private func holdsBack(_ earlier: Attempt, _ attempt: Attempt) -> Bool {
    guard attempt.priority != .scrolling || earlier.priority == .high && earlier.level > attempt.level
    else { return false }
    return earlier.phase.claimsTouch || earlier.step?.stance == .insists
      || (earlier.step?.stance == .waits && !attempt.isHold)
  }

  /// For a finger that passes both thresholds in one move.
  private func outruns(_ rival: Attempt, _ attempt: Attempt) -> Bool {
    rival.priority == .scrolling && rival.level > attempt.level && rival.phase.claimsTouch
      && attempt.step?.threshold ?? 0 > Contact.slop
  }

  private func finish(_ attempt: Attempt) {
    attempts.removeAll { $0 === attempt }
    attempt.memory.cleanUpAll()
  }
}
