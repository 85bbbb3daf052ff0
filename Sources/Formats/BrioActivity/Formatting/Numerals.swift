/// Numbers as text, with no regard to the locale.
enum Numerals {
  private static let unknown: String = "–"

  /// With commas between thousands, such as `1,234.5`.
  static func decimal(_ number: Double, places: Int) -> String {
    let scale = (0..<places).reduce(1) { scale, _ in scale * 10 }
    guard let scaled = Int(exactly: (abs(number) * Double(scale)).rounded()) else { return unknown }
    var (whole, tail) = (scaled / scale, places > 0 ? "." + padded(scaled % scale, to: places) : "")
    while whole >= 1000 { (whole, tail) = (whole / 1000, "," + padded(whole % 1000, to: 3) + tail) }
    return (number < 0 && scaled > 0 ? "-" : "") + String(whole) + tail
  }

  /// Such as `5:07` or `26:05:07`.
  static func clock(_ seconds: Double) -> String {
    guard let whole = Int(exactly: seconds.rounded()), whole >= 0 else { return unknown }
    let head = whole < 3600 ? String(whole / 60) : "\(whole / 3600):\(padded(whole / 60 % 60, to: 2))"
    return head + ":" + padded(whole % 60, to: 2)
  }

  private static func padded(_ number: Int, to width: Int) -> String {
    String(repeating: "0", count: max(0, width - String(number).count)) + String(number)
  }
}
