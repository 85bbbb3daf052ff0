import Foundation

/// A stage's time, which moves only when the stage is told to advance, and the events that wait for it.
@MainActor
package final class StageClock {
  /// Something that will happen, unless it is cancelled first.
  @MainActor
  package final class Event {
    fileprivate let time: Double
    fileprivate var action: (@MainActor () -> Void)?

    fileprivate init(time: Double, action: @escaping @MainActor () -> Void) {
      self.time = time
      self.action = action
    }

    package func cancel() { action = nil }
  }

  /// The clock of the stage whose code is running.
  package private(set) static var current: StageClock?

  /// In seconds from the start.
  package private(set) var now: Double = 0
  package let startDate: Date
  /// Called after any of the scene's code that the clock has run, so that the stage can act on what it changed.
  package var didRunSceneCode: @MainActor () -> Void = {}
  /// Latest first; of equal times, the first scheduled is last.
  private var events: [Event] = []

  package init(startDate: Date, seed: UInt64) { self.startDate = startDate }

  package var date: Date { startDate.addingTimeInterval(now) }

  @discardableResult
  package func schedule(at time: Double, _ action: @escaping @MainActor () -> Void) -> Event {
    let event: Event = Event(time: time > now ? time : now, action: action)
    events.insert(event, at: events.firstIndex { $0.time <= event.time } ?? events.count)
    return event
  }

  /// Runs the scene's code with this as the current clock.
  package func run<Result>(_ body: () throws -> Result) rethrows -> Result {
    let outer: StageClock? = Self.current
    Self.current = self
    defer { Self.current = outer }
    return try body()
  }

  /// Fires each event that is due, at its own time.
  package func advance(to time: Double) async throws {
    while let event = events.last, event.time <= time {
      events.removeLast()
      now = event.time
      run {
        event.action?()
        didRunSceneCode()
      }
    }
    now = max(now, time)
  }

  /// Drops everything that is waiting.
  package func stop() { events.removeAll() }
}
