import BrioClock
import Foundation

/// The dates at which a `TimelineView` is updated.
public protocol TimelineSchedule {
  /// The type of the sequence of dates.
  associatedtype Entries: Sequence where Entries.Element == Date
  /// How often a schedule is asked to update.
  typealias Mode = TimelineScheduleMode
  /// The dates in ascending order. The last one up to `startDate` is shown first.
  func entries(from startDate: Date, mode: Mode) -> Entries
}

/// How often a schedule is asked to update. A stage always asks for `normal`.
public enum TimelineScheduleMode: Hashable, Sendable {
  /// The full rate.
  case normal
  /// A reduced rate, which a stage never asks for.
  case lowFrequency
}

/// Updates for every frame.
public struct AnimationTimelineSchedule: TimelineSchedule, Equatable, Sendable {
  fileprivate let minimumInterval: Double
  fileprivate let isPaused: Bool

  /// Updates come at least `minimumInterval` seconds apart, or with every frame for nil. Pausing holds the date.
  public init(minimumInterval: Double? = nil, paused: Bool = false) {
    self.minimumInterval = minimumInterval ?? 0
    isPaused = paused
  }

  public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
    sequence(first: startDate) { isPaused ? nil : $0 + max(minimumInterval, 1 / 120) }
  }
}

/// Updates at even intervals.
public struct PeriodicTimelineSchedule: TimelineSchedule, Equatable, Sendable {
  private let start: Date
  private let interval: TimeInterval

  /// Counts from a date, which may be past or still to come. The interval is in seconds, and at least 0.001.
  public init(from startDate: Date, by interval: TimeInterval) {
    start = startDate
    self.interval = interval > 1e-3 ? interval : 1e-3
  }

  public func entries(from startDate: Date, mode: Mode) -> some Sequence<Date> {
    let passed = (startDate.timeIntervalSince(start) / interval + 1e-9).rounded(.down)
    return (0...).lazy.map { [start, interval] (step: Int) -> Date in start + (passed + Double(step)) * interval }
  }
}

/// Updates at the dates of a sequence.
public struct ExplicitTimelineSchedule<Entries: Sequence<Date>>: TimelineSchedule {
  private let dates: Entries

  /// The dates must ascend. After the last, there are no more updates.
  public init(_ dates: Entries) { self.dates = dates }
  public func entries(from startDate: Date, mode: Mode) -> Entries { dates }
}

extension TimelineSchedule where Self == AnimationTimelineSchedule {
  /// Updates for every frame.
  public static var animation: Self { Self() }
  /// Updates come at least `minimumInterval` seconds apart, or with every frame for nil. Pausing holds the date.
  public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
    Self(minimumInterval: minimumInterval, paused: paused)
  }
}

extension TimelineSchedule where Self == PeriodicTimelineSchedule {
  /// Counts from a date, which may be past or still to come. The interval is in seconds, and at least 0.001.
  public static func periodic(from startDate: Date, by interval: TimeInterval) -> Self {
    Self(from: startDate, by: interval)
  }
  /// Updates on each whole minute.
  public static var everyMinute: Self { Self(from: Date(timeIntervalSinceReferenceDate: 0), by: 60) }
}

extension TimelineSchedule {
  /// The dates must ascend. After the last, there are no more updates.
  public static func explicit<Dates>(_ dates: Dates) -> Self where Self == ExplicitTimelineSchedule<Dates> {
    Self(dates)
  }
}

/// What a `TimelineView` tells its content.
public struct TimelineViewDefaultContext {
  /// How often a timeline is updated. A stage's is always `live`.
  public enum Cadence: Comparable, Sendable {
    /// As often as the schedule says.
    case live
    /// Once a second, which a stage never reports.
    case seconds
    /// Once a minute, which a stage never reports.
    case minutes
  }

  /// The date of this update, on the stage's clock.
  public let date: Date
  /// Always `live`.
  public var cadence: Cadence { .live }
}

/// A view whose content is made again on a schedule.
public struct TimelineView<Schedule: TimelineSchedule, Content: View>: PrimitiveView {
  /// What the content is given for each update.
  public typealias Context = TimelineViewDefaultContext

  fileprivate let schedule: Schedule
  fileprivate let content: (Context) -> Content

  /// Makes the content at once, and again at each of the schedule's dates on the stage's clock.
  public init(_ schedule: Schedule, @ViewBuilder content: @escaping (TimelineViewDefaultContext) -> Content) {
    self.schedule = schedule
    self.content = content
  }

  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { TimelineNode(self, at: site) }
}

private final class TimelineNode<Schedule: TimelineSchedule, Content: View>: ViewNode<TimelineView<Schedule, Content>> {
  private var date: Date?
  private var tick: StageClock.Event?

  override func update() {
    tick?.cancel()
    let shown = (view.schedule as? AnimationTimelineSchedule).map(frameDate) ?? scheduledDate()
    date = shown
    setChild(trackingReads { view.content(TimelineViewDefaultContext(date: shown)) })
  }

  override func didUnmount() { tick?.cancel() }

  private func frameDate(_ schedule: AnimationTimelineSchedule) -> Date {
    let now = graph.clock.date
    guard !schedule.isPaused else { return date ?? now }
    graph.updateOnNextFrame(self)
    guard let date, now.timeIntervalSince(date) < schedule.minimumInterval - 1e-6 else { return now }
    return date
  }

  private func scheduledDate() -> Date {
    let now = graph.clock.date
    var current: Date?
    // Bounded, for a schedule that never gets beyond the present.
    for entry in view.schedule.entries(from: now, mode: .normal).lazy.prefix(100_000) {
      guard entry.timeIntervalSince(now) <= 1e-6 else {
        tick = graph.clock.schedule(at: entry.timeIntervalSince(graph.clock.startDate)) { [weak self] in
          self?.invalidate()
        }
        return current ?? entry
      }
      current = entry
    }
    return current ?? now
  }
}
