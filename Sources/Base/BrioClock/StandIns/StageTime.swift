import Foundation

/// The time on the stage whose code is running. Outside any stage it is the system's.
public enum StageTime {
  /// Where a stage's time starts on Swift's clocks, whose instants have no absolute value.
  private static let continuousStart: ContinuousClock.Instant = .now
  private static let suspendingStart: SuspendingClock.Instant = .now

  /// The stage's start date plus the time that has passed on it.
  public static var date: Date { StageClock.current?.date ?? Date() }

  /// Seconds since the stage started.
  public static var uptime: TimeInterval { StageClock.current?.now ?? ProcessInfo.processInfo.systemUptime }

  /// The time for deadlines of dispatch queues.
  public static var dispatchTime: DispatchTime {
    guard let clock = StageClock.current else { return .now() }
    // To Dispatch, zero means the real present.
    return DispatchTime(uptimeNanoseconds: 1 + UInt64(min(clock.now * 1e9, 1e18).rounded()))
  }

  /// The time as `ContinuousClock` tells it.
  public static var continuousInstant: ContinuousClock.Instant {
    StageClock.current.map { continuousStart + .seconds($0.now) } ?? .now
  }

  /// The time as `SuspendingClock` tells it.
  public static var suspendingInstant: SuspendingClock.Instant {
    StageClock.current.map { suspendingStart + .seconds($0.now) } ?? .now
  }
}
