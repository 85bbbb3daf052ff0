import Foundation

extension Text {
  /// A way to show a date. The last three count from the stage's clock, and keep up with it.
  public struct DateStyle: Hashable, Sendable {
    fileprivate enum Kind {
      case time, date, relative, offset, timer
    }

    fileprivate let kind: Kind

    /// "9:41 AM"
    public static let time: DateStyle = .init(kind: .time)
    /// "January 1, 2001"
    public static let date: DateStyle = .init(kind: .date)
    /// "2 min, 5 sec"
    public static let relative: DateStyle = .init(kind: .relative)
    /// "+2 minutes"
    public static let offset: DateStyle = .init(kind: .offset)
    /// "2:05"
    public static let timer: DateStyle = .init(kind: .timer)
  }

  /// A date, or the time to or since it.
  public init(_ date: Date, style: DateStyle) { self.init(content: .time(.date(date, style))) }

  /// A timer that runs during an interval.
  public init(
    timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true
  ) {
    self.init(content: .time(.timer(timerInterval, pause: pauseTime, countsDown: countsDown, showsHours: showsHours)))
  }

  /// A date in a formatter's format.
  public init(_ date: Date, formatter: DateFormatter) { self.init(verbatim: formatter.string(from: date)) }
}

/// Text that may depend on the time. Lengths of time are in English words.
package enum TimeText: Equatable, Sendable {
  case date(Date, Text.DateStyle)
  case formatted(Date, Date.FormatStyle)
  case timer(ClosedRange<Date>, pause: Date?, countsDown: Bool, showsHours: Bool)

  private static let units: [(seconds: Int, short: String?, long: String)] = [
    (31_536_000, "yr", "year"), (2_592_000, "mth", "month"), (86_400, nil, "day"), (3600, "hr", "hour"),
    (60, "min", "minute"), (1, "sec", "second"),
  ]

  /// What it says now, and how many seconds from now it may say something else.
  package func resolve(at now: Date, in zone: TimeZone, locale: Locale) -> (string: String, lifetime: Double?) {
    func string(_ date: Date, _ format: Date.FormatStyle) -> String { format.following(locale, zone).format(date) }
    switch self {
    case .formatted(let date, let format):
      return (string(date, format), nil)
    case .date(let date, let style):
      if style.kind == .time { return (string(date, .init(date: .omitted, time: .shortened)), nil) }
      if style.kind == .date { return (string(date, .init(date: .long, time: .omitted)), nil) }
      let elapsed = Self.wholeSeconds(now.timeIntervalSince(date))
      let length = abs(elapsed.seconds)
      if style.kind == .timer { return (Self.clock(length, showsHours: true), elapsed.lifetime) }
      if style.kind == .relative { return (Self.words(length, isBrief: true), elapsed.lifetime) }
      return ((elapsed.seconds < 0 ? "-" : "+") + Self.words(length, isBrief: false), elapsed.lifetime)
    case .timer(let interval, let pause, let countsDown, let showsHours):
      let end = min(pause ?? interval.upperBound, interval.upperBound)
      let origin = countsDown ? interval.upperBound : interval.lowerBound
      let shown = Self.wholeSeconds(max(min(now, end), interval.lowerBound).timeIntervalSince(origin)).seconds
      let lifetime = Self.wholeSeconds(now.timeIntervalSince(origin)).lifetime
      return (Self.clock(abs(shown), showsHours: showsHours), now < end ? lifetime : nil)
    }
  }

  /// Rounded down, so that a countdown reaches zero only when its time is up.
  private static func wholeSeconds(_ interval: Double) -> (seconds: Int, lifetime: Double) {
    let seconds = interval.isFinite ? min(max(interval, -1e12), 1e12) : 0
    let whole = (seconds + 1e-6).rounded(.down)
    return (Int(whole), whole + 1 - seconds)
  }

  private static func clock(_ seconds: Int, showsHours: Bool) -> String {
    func padded(_ number: Int) -> String { (number < 10 ? ":0" : ":") + String(number) }
    guard showsHours, seconds >= 3600 else { return String(seconds / 60) + padded(seconds % 60) }
    return String(seconds / 3600) + padded(seconds / 60 % 60) + padded(seconds % 60)
  }

  /// The largest two units in short, or the largest one in full.
  private static func words(_ seconds: Int, isBrief: Bool) -> String {
    var rest = seconds
    var parts: [String] = []
    for unit in units.dropFirst(units.firstIndex { $0.seconds <= seconds } ?? units.count - 1).prefix(isBrief ? 2 : 1) {
      let count = rest / unit.seconds
      rest %= unit.seconds
      parts.append("\(count) " + ((isBrief ? unit.short : nil) ?? unit.long + (count == 1 ? "" : "s")))
    }
    return parts.joined(separator: ", ")
  }
}
