import Foundation

extension Text {
  /// A way to show a date. The last three count from the stage's clock, and keep up with it.
  public struct DateStyle: Hashable, Sendable {
    fileprivate enum Kind {
      case time, date, relative, offset, timer
    }

    fileprivate let kind: Kind

    /// "9:41 AM"
    public static let time: DateStyle = DateStyle(kind: .time)
    /// "January 1, 2001"
    public static let date: DateStyle = DateStyle(kind: .date)
    /// "2 min, 5 sec"
    public static let relative: DateStyle = DateStyle(kind: .relative)
    /// "+2 minutes"
    public static let offset: DateStyle = DateStyle(kind: .offset)
    /// "2:05"
    public static let timer: DateStyle = DateStyle(kind: .timer)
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

/// Text that may depend on the time. It is in American English.
enum TimeText: Equatable, Sendable {
  case date(Date, Text.DateStyle)
  case formatted(Date, Date.FormatStyle)
  case timer(ClosedRange<Date>, pause: Date?, countsDown: Bool, showsHours: Bool)

  private static let units: [(seconds: Int, short: String?, long: String)] = [
    (31_536_000, "yr", "year"), (2_592_000, "mth", "month"), (86_400, nil, "day"), (3600, "hr", "hour"),
    (60, "min", "minute"), (1, "sec", "second"),
  ]

  /// What it says now, and how many seconds from now it may say something else.
  func resolve(at now: Date, in zone: TimeZone) -> (string: String, lifetime: Double?) {
    switch self {
    case .formatted(let date, let format):
      return (Self.string(date, format, in: zone), nil)
    case .date(let date, let style):
      if style.kind == .time { return (Self.string(date, .init(date: .omitted, time: .shortened), in: zone), nil) }
      if style.kind == .date { return (Self.string(date, .init(date: .long, time: .omitted), in: zone), nil) }
      let elapsed: (seconds: Int, lifetime: Double) = Self.wholeSeconds(now.timeIntervalSince(date))
      let length: Int = abs(elapsed.seconds)
      if style.kind == .timer { return (Self.clock(length, showsHours: true), elapsed.lifetime) }
      if style.kind == .relative { return (Self.words(length, isBrief: true), elapsed.lifetime) }
      return ((elapsed.seconds < 0 ? "-" : "+") + Self.words(length, isBrief: false), elapsed.lifetime)
    case .timer(let interval, let pause, let countsDown, let showsHours):
      let end: Date = min(pause ?? interval.upperBound, interval.upperBound)
      let origin: Date = countsDown ? interval.upperBound : interval.lowerBound
      let shown: Int = Self.wholeSeconds(max(min(now, end), interval.lowerBound).timeIntervalSince(origin)).seconds
      let lifetime: Double = Self.wholeSeconds(now.timeIntervalSince(origin)).lifetime
      return (Self.clock(abs(shown), showsHours: showsHours), now < end ? lifetime : nil)
    }
  }

  /// A format keeps a zone or a calendar that it names, but never takes the machine's.
  private static func string(_ date: Date, _ format: Date.FormatStyle, in zone: TimeZone) -> String {
    var format: Date.FormatStyle = format.locale(.stage)
    if format.timeZone == .autoupdatingCurrent { format.timeZone = zone }
    if format.calendar == .autoupdatingCurrent { format.calendar = Calendar(identifier: .gregorian) }
    return format.format(date)
  }

  /// Rounded down, so that a countdown reaches zero only when its time is up.
  private static func wholeSeconds(_ interval: Double) -> (seconds: Int, lifetime: Double) {
    let seconds: Double = interval.isFinite ? min(max(interval, -1e12), 1e12) : 0
    let whole: Double = (seconds + 1e-6).rounded(.down)
    return (Int(whole), whole + 1 - seconds)
  }

  private static func clock(_ seconds: Int, showsHours: Bool) -> String {
    func padded(_ number: Int) -> String { (number < 10 ? ":0" : ":") + String(number) }
    guard showsHours, seconds >= 3600 else { return String(seconds / 60) + padded(seconds % 60) }
    return String(seconds / 3600) + padded(seconds / 60 % 60) + padded(seconds % 60)
  }

  /// The largest two units in short, or the largest one in full.
  private static func words(_ seconds: Int, isBrief: Bool) -> String {
    var rest: Int = seconds
    var parts: [String] = []
    for unit in units.dropFirst(units.firstIndex { $0.seconds <= seconds } ?? units.count - 1).prefix(isBrief ? 2 : 1) {
      let count: Int = rest / unit.seconds
      rest %= unit.seconds
      parts.append("\(count) " + ((isBrief ? unit.short : nil) ?? unit.long + (count == 1 ? "" : "s")))
    }
    return parts.joined(separator: ", ")
  }
}
