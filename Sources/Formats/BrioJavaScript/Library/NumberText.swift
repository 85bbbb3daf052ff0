import Glibc

/// Numbers to and from text, as ECMAScript specifies.
enum NumberText {
  /// NaN unless all of the text is a number.
  static func value(of text: String) -> Double {
    let trimmed = text.trimmed()
    if trimmed.isEmpty { return 0 }
    for (prefix, radix) in [("0x", 16), ("0o", 8), ("0b", 2)] where trimmed.prefix(2).lowercased() == prefix {
      return UInt64(trimmed.dropFirst(2), radix: radix).map { Double($0) } ?? .nan
    }
    let (number, length) = leadingDecimal(of: trimmed)
    return length == trimmed.utf8.count ? number : .nan
  }

  static func leadingDecimal(of text: String) -> (value: Double, length: Int) {
    for word in ["Infinity", "+Infinity", "-Infinity"] where text.hasPrefix(word) {
      return (word.hasPrefix("-") ? -.infinity : .infinity, word.count)
    }
    return String(text.unicodeScalars.prefix { $0.isDigit || "+-.eE".unicodeScalars.contains($0) }).withCString {
      start in
      var end: UnsafeMutablePointer<CChar>?
      let number = strtod(start, &end)
      let length = end.map { UnsafePointer($0) - start } ?? 0
      return (length > 0 ? number : .nan, length)
    }
  }

  static func shortest(_ number: Double) -> String {
    guard number.isFinite else { return number.isNaN ? "NaN" : number > 0 ? "Infinity" : "-Infinity" }
    if abs(number) < 1e15, let whole = Int(exactly: number) { return String(whole) }
    let parts: [Substring] = abs(number).description.split(separator: "e")
    let all = parts[0].filter { $0 != "." }
    var digits: Substring = all.drop { $0 == "0" }
    let point =
      parts[0].prefix { $0 != "." }.count - (all.count - digits.count) + (parts.count > 1 ? Int(parts[1]) ?? 0 : 0)
    while digits.last == "0" { digits.removeLast() }
    let sign = number < 0 ? "-" : ""
    if point > 21 || point <= -6 {
      let fraction = digits.count > 1 ? ".\(digits.dropFirst())" : ""
      return "\(sign)\(digits.prefix(1))\(fraction)e\(point > 0 ? "+" : "")\(point - 1)"
    }
    if point <= 0 { return "\(sign)0.\(String(repeating: "0", count: -point))\(digits)" }
    if point >= digits.count { return "\(sign)\(digits)\(String(repeating: "0", count: point - digits.count))" }
    return "\(sign)\(digits.prefix(point)).\(digits.dropFirst(point))"
  }

  /// With 0 to 100 decimals.
  static func fixed(_ number: Double, decimals: Int) -> String {
    guard abs(number) < 1e21 else { return shortest(number) }
    // C rounds an exact tie to even, and JavaScript away from zero. Only an odd multiple of 2^-(decimals+1) is one.
    let isTie = fmod(scalbn(abs(number), decimals + 1), 2) == 1
    var buffer: [CChar] = Array(repeating: 0, count: 128)
    let length = withVaList([Int32(decimals), isTie ? abs(number).nextUp : abs(number)]) {
      vsnprintf(&buffer, 128, "%.*f", $0)
    }
    return (number < 0 ? "-" : "") + String(decoding: buffer.prefix(Int(length)).map { UInt8($0) }, as: UTF8.self)
  }

  /// As in American English: thousands apart, and up to three decimals.
  static func grouped(_ number: Double) -> String {
    guard abs(number) < 1e21 else { return shortest(number) }
    let parts: [Substring] = fixed(abs(number), decimals: 3).split(separator: ".")
    var text = number < 0 ? "-" : ""
    for (index, digit) in parts[0].enumerated() {
      text += (index > 0 && (parts[0].count - index) % 3 == 0 ? "," : "") + String(digit)
    }
    return text + shortest(value(of: "0." + parts[1])).dropFirst()
  }
}
