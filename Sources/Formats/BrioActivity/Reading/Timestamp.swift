/// A date and time of ISO 8601, such as `2024-03-31T01:58:30.25+01:00`. Foundation's parsers are too slow for a
/// million of them, and each takes only one form.
struct Timestamp {
  /// Since 1970 in UTC. A time without a zone is in UTC.
  let seconds: Double
  /// Seconds ahead of UTC, if written as a number.
  let offset: Int?

  init?(_ text: ArraySlice<UInt8>) {
    var rest = text
    func skip(_ mark: Unicode.Scalar) -> Bool {
      guard rest.first == UInt8(ascii: mark) else { return false }
      rest.removeFirst()
      return true
    }
    func digit() -> Int? {
      guard let byte = rest.first, byte &- 0x30 < 10 else { return nil }
      rest.removeFirst()
      return Int(byte - 0x30)
    }
    func pair(after mark: Unicode.Scalar? = nil, in range: ClosedRange<Int> = 0...99) -> Int? {
      if let mark { _ = skip(mark) }
      guard let tens = digit(), let ones = digit(), range.contains(tens * 10 + ones) else { return nil }
      return tens * 10 + ones
    }
    guard let century = pair(), let yearOfCentury = pair(), let month = pair(after: "-", in: 1...12),
      let day = pair(after: "-", in: 1...31), skip("T") || skip(" ") || skip("t"),
      let hour = pair(in: 0...24), let minute = pair(after: ":", in: 0...59),
      let second = rest.first.map({ (0x30...0x3A).contains($0) }) == true ? pair(after: ":", in: 0...60) : 0
    else { return nil }
    let year = century * 100 + yearOfCentury
    let days = Self.days(toMonth: month, of: year) + day - 1
    guard days < Self.days(toMonth: month + 1, of: year) else { return nil }
    var (fraction, weight): (Double, Double) = (0, 0.1)
    if skip(".") || skip(",") {
      while let next = digit() { (fraction, weight) = (fraction + Double(next) * weight, weight / 10) }
    }
    _ = skip(" ")
    if let sign = skip("+") ? 1 : skip("-") ? -1 : nil {
      guard let hours = pair(in: 0...18), let minutes = rest.isEmpty ? 0 : pair(after: ":", in: 0...59)
      else { return nil }
      offset = sign * (hours * 3600 + minutes * 60)
    } else {
      _ = skip("Z") || skip("z")
      offset = nil
    }
    guard rest.isEmpty else { return nil }
    seconds = Double(days * 86400 + hour * 3600 + minute * 60 + second - (offset ?? 0)) + fraction
  }

  /// From 1970 to the month's first day. Years are counted from March, which puts the leap day last.
  private static func days(toMonth month: Int, of year: Int) -> Int {
    let (years, months) = month > 2 ? (year, month - 3) : (year - 1, month + 9)
    return years * 365 + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 - 719_468
  }
}
