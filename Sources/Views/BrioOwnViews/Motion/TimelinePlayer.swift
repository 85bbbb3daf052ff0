import BrioClock
@_spi(Engine) import BrioViewCore
import Foundation

/// Plays a `Timeline` on a stage's clock. Keep it in `@State`; a view that reads `value` follows it frame by frame.
@MainActor
public final class TimelinePlayer<Value> {
  private let timeline: Timeline<Value>
  private let initialValue: Value
  private let readers = Readers()
  /// The position, while paused or when playing began.
  private var position: Double = 0
  private var run: (clock: StageClock, start: Double)?
  private var nextEvent: StageClock.Event?
  private var lastCueTime: Double = -.infinity

  /// A paused player at the start.
  public init(_ timeline: Timeline<Value>, from initialValue: Value) {
    self.timeline = timeline
    self.initialValue = initialValue
  }

  /// The value at the present position.
  public var value: Value { timeline.value(at: time, from: initialValue) }

  /// The position, in seconds. Setting it skips any completions in between.
  public var time: TimeInterval {
    get {
      if run == nil { readers.addCurrentReader() } else { readers.addCurrentReaderForEachFrame() }
      return currentTime
    }
    set {
      let clock = run?.clock
      pause()
      position = newValue > 0 ? min(newValue, timeline.duration) : 0
      lastCueTime = position > 0 ? position : -.infinity
      if let clock { start(on: clock) }
    }
  }

  /// False when paused, and once the end has been reached.
  public var isPlaying: Bool {
    readers.addCurrentReader()
    return run != nil
  }

  /// Plays from the present position, or from the start if that is the end. Call it from the scene, as in `onAppear`.
  public func play() {
    guard let clock = StageClock.current else {
      preconditionFailure("A timeline plays on a stage; use value(at:from:) elsewhere.")
    }
    guard run == nil else { return }
    if position >= timeline.duration { time = 0 }
    start(on: clock)
  }

  /// Stays at the present position.
  public func pause() {
    position = currentTime
    run = nil
    nextEvent?.cancel()
    readers.invalidateAll()
  }

  private var currentTime: Double { run.map { min(position + $0.clock.now - $0.start, timeline.duration) } ?? position }

  private func start(on clock: StageClock) {
    run = (clock, clock.now)
    readers.invalidateAll()
    scheduleNextEvent()
  }

  private func scheduleNextEvent() {
    let cues: [Timeline<Value>.Cue] = timeline.nextCues(lastCueTime)
    let due = cues.first?.time ?? timeline.duration
    guard let run, due.isFinite else { return }
    nextEvent = run.clock.schedule(at: run.start + due - position) { [weak self] in
      guard let self else { return }
      lastCueTime = due
      if due < timeline.duration - 1e-9 {
        scheduleNextEvent()
      } else {
        pause()
        position = timeline.duration
      }
      for cue in cues { cue.action() }
    }
  }
}
