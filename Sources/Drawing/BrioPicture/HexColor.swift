extension RGBA {
  /// From 3, 4, 6 or 8 hexadecimal digits, as in CSS, with nothing before them.
  package init?(hexDigits text: some StringProtocol) {
    let digits = text.prefix(9).compactMap(\.hexDigitValue)
    guard digits.count == text.utf8.count, [3, 4, 6, 8].contains(digits.count) else { return nil }
    let width = digits.count < 6 ? 1 : 2
    let levels = stride(from: 0, to: digits.count, by: width).map {
      Double(16 * digits[$0] + digits[$0 + width - 1]) / 255
    }
    self.init(red: levels[0], green: levels[1], blue: levels[2], alpha: levels.count == 4 ? levels[3] : 1)
  }

  /// As `#rrggbb`, without the alpha.
  package var hex: String {
    "#" + [red, green, blue].map { String(256 + Int($0.clampedToUnit * 255 + 0.5), radix: 16).dropFirst() }.joined()
  }
}
