import Foundation
import Synchronization

/// A stage's time, which moves only when the stage is told to advance, and the events and tasks that wait for it.
@MainActor
package final class StageClock {
  /// Something that will happen, unless it is cancelled first.
  @MainActor
  package final class Event {
    let time: Double
    /// Events of equal times happen in the order in which they were scheduled.
    let number: Int
    /// How many events in a row have led to this one with next to no time between them.
    let depth: Int
    private(set) var action: (@MainActor () -> Void)?

    fileprivate init(time: Double, number: Int, depth: Int, action: @escaping @MainActor () -> Void) {
      self.time = time
      self.number = number
      self.depth = depth
      self.action = action
    }

    package func cancel() { action = nil }
  }

  /// Times this close are one instant, so that three ticks of 0.1 s are not late for the frame at 0.3 s.
  private static let tolerance: Double = 1e-9
  /// A loop that schedules itself with no delay would stop time. After so many turns, each takes `slowedTurn`.
  private static let depthLimit: Int = 1000
  private static let slowedTurn: Double = 1.0 / 120
  nonisolated static let shortestInterval: Double = 0.0001

  private nonisolated static let running = TaskLocal<StageClock?>(wrappedValue: nil)

  /// The clock of the stage whose code is running. Tasks inherit it from the code that starts them.
  package nonisolated static var current: StageClock? { running.get() }

  package nonisolated let startDate: Date
  /// What it keeps time for.
  package nonisolated let owner: (any Sendable)?
  nonisolated let randomness: Randomness
  nonisolated let tasks = TaskRunner()
  /// Called after any of the scene's code that the clock has run, so that the stage can act on what it changed.
  package var didRunSceneCode: @MainActor () -> Void = {}
  /// Sleeps begun at this instant by tasks that were already cancelled.
  var cancelledSleeps: Int = 0

  private nonisolated let time = Atomic<Double>(0)
  private var events = EventQueue()
  private var eventCount: Int = 0
  private var depth: Int = 0
  private var failure: (any Error)?
  private var isStopped: Bool = false

  package init(startDate: Date, seed: UInt64, owner: (any Sendable)? = nil) {
    self.owner = owner
    self.startDate = startDate
    randomness = Randomness(seed: seed)
  }

  /// In seconds from the start.
  package nonisolated var now: Double { time.load(ordering: .relaxed) }
  package nonisolated var date: Date { startDate.addingTimeInterval(now) }

  /// When something is next due, which is now if a task is ready to go on.
  package var nextEventTime: Double? { tasks.hasWork ? now : firstEventTime }
  package var firstEventTime: Double? { events.first()?.time }

  @discardableResult
  package func schedule(at time: Double, _ action: @escaping @MainActor () -> Void) -> Event {
    var time = time > now ? time : now
    let depth = time - now < Self.shortestInterval / 2 ? depth + 1 : 0
    if depth > Self.depthLimit { time = now + Self.slowedTurn }
    eventCount += 1
    let event = Event(time: time, number: eventCount, depth: depth, action: action)
    if !isStopped { events.insert(event) }
    return event
  }

  /// Runs the scene's code with this as the current clock.
  package func run<Result>(_ body: () throws -> Result) rethrows -> Result {
    try Self.current === self ? body() : Self.running.withValue(self, operation: body)
  }

  /// Fires each event that is due, at its own time. Time stands still while any of the scene's tasks can run.
  package func advance(to end: Double) async throws {
    repeat {
      while tasks.hasWork {
        let didSettle = await tasks.runUntilIdle()
        run(didRunSceneCode)
        if !didSettle { break }
      }
      try checkFailure()
      try Task.checkCancellation()
    } while fireNextInstant(noLaterThan: end)
    move(to: end)
    depth = 0
  }

  /// Moves time on and runs nothing. It stops at the next event.
  package func skip(to end: Double) { move(to: min(end, firstEventTime ?? end)) }

  /// Calls the action soon after a task becomes ready to go on, which an answer from outside can cause at any time.
  package func whenTaskWakes(_ action: @escaping @MainActor () -> Void) {
    tasks.whenWorkArrives { DispatchQueue.main.async(execute: action) }
  }

  /// Makes `advance` throw, for a mistake in the scene or its settings that leaves nothing worth drawing.
  package func fail(with error: any Error) { failure = failure ?? error }

  package func checkFailure() throws {
    if let failure { throw failure }
  }

  /// Drops everything that is waiting, and cancels the scene's tasks.
  package func stop() {
    isStopped = true
    didRunSceneCode = {}
    tasks.stop()
    events.cancelAll()
  }

  /// The events of one instant share one update of the views. Those that they schedule come after it.
  private func fireNextInstant(noLaterThan end: Double) -> Bool {
    guard let first = events.first(), first.time <= end + Self.tolerance else { return false }
    let lastNumber = eventCount
    run {
      while let event = events.first(), event.time <= first.time + Self.tolerance, event.number <= lastNumber {
        events.removeFirst()
        move(to: min(event.time, end))
        depth = event.depth
        let action = event.action
        event.cancel()
        action?()
      }
      didRunSceneCode()
    }
    return true
  }

  private func move(to newTime: Double) {
    guard newTime > now else { return }
    time.store(newTime, ordering: .relaxed)
    cancelledSleeps = 0
  }
}
