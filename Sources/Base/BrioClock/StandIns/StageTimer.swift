import Foundation

/// What `Timer` means in a scene: a timer that fires at exact times on the clock of the stage that schedules it.
/// Outside any stage it fires on the main queue, in real time. Use it from the main actor.
public final class StageTimer: Hashable, @unchecked Sendable {
  /// The seconds between firings, or 0 if it does not repeat.
  public let timeInterval: TimeInterval
  /// How late it may fire. On a stage it never is.
  public var tolerance: TimeInterval = 0

  private var block: ((StageTimer) -> Void)?
  private weak var clock: StageClock?
  private var isScheduled: Bool = false
  private var nextFiring: DelayedCall?
  /// In `StageTime.uptime`. Each firing is counted from the first, so that errors do not add up.
  private var firstTime: Double
  private var firings: Int = 0

  /// A timer that starts when it is added to a run loop.
  @preconcurrency
  public convenience init(
    timeInterval interval: TimeInterval, repeats: Bool, block: @escaping @MainActor (StageTimer) -> Void
  ) {
    self.init(delay: max(StageClock.shortestInterval, interval), interval: interval, repeats: repeats, block: block)
  }

  /// A timer that, once added to a run loop, first fires at a date.
  @preconcurrency
  public convenience init(
    fire date: Date, interval: TimeInterval, repeats: Bool, block: @escaping @MainActor (StageTimer) -> Void
  ) {
    self.init(delay: date.timeIntervalSince(StageTime.date), interval: interval, repeats: repeats, block: block)
  }

  private init(delay: Double, interval: Double, repeats: Bool, block: @escaping @MainActor (StageTimer) -> Void) {
    timeInterval = repeats ? max(StageClock.shortestInterval, interval) : 0
    firstTime = StageTime.uptime + (delay > 0 ? delay : 0)
    self.block = { timer in onMainActor { block(timer) } }
  }

  /// A timer that has been started.
  @discardableResult @preconcurrency
  public static func scheduledTimer(
    withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @MainActor (StageTimer) -> Void
  ) -> StageTimer {
    let timer = StageTimer(timeInterval: interval, repeats: repeats, block: block)
    timer.start()
    return timer
  }

  /// Whether it can still fire.
  public var isValid: Bool { block != nil }

  /// When it fires next.
  public var fireDate: Date {
    get { StageTime.date.addingTimeInterval(nextTime - StageTime.uptime) }
    set {
      (firstTime, firings) = (StageTime.uptime + max(0, newValue.timeIntervalSince(StageTime.date)), 0)
      if isScheduled { scheduleNextFiring() }
    }
  }

  /// Calls the block now, without changing the schedule of a timer that repeats.
  public func fire() {
    block?(self)
    if timeInterval == 0 { invalidate() }
  }

  /// Stops it for good.
  public func invalidate() {
    block = nil
    nextFiring.take()?.cancel()
  }

  public static func == (first: StageTimer, second: StageTimer) -> Bool { first === second }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  fileprivate func start() {
    guard !isScheduled else { return }
    (isScheduled, clock) = (true, StageClock.current)
    scheduleNextFiring()
  }

  private var nextTime: Double { firings == 0 ? firstTime : firstTime + Double(firings) * timeInterval }

  private func scheduleNextFiring() {
    nextFiring.take()?.cancel()
    guard isValid else { return }
    nextFiring = DelayedCall(after: nextTime - (clock?.now ?? StageTime.uptime), on: clock) { [self] in
      firings += 1
      if timeInterval > 0 { scheduleNextFiring() }
      fire()
    }
  }
}

extension RunLoop {
  /// Starts a timer. A stage is in every mode at once.
  public func add(_ timer: StageTimer, forMode mode: RunLoop.Mode) { timer.start() }
}
