extension Unicode.Scalar {
  var isDigit: Bool { self >= "0" && self <= "9" }

  var isInName: Bool {
    guard isASCII else { return properties.isXIDContinue }
    return isDigit || (0x61...0x7A).contains(value | 0x20) || self == "_" || self == "$"
  }

  var isScriptSpace: Bool {
    isASCII ? self == " " || (9...13).contains(value) : properties.isWhitespace || self == "\u{FEFF}"
  }

  /// What the letter stands for after a backslash, in a string and in a regular expression alike.
  var controlCode: UInt16? {
    switch self {
    case "0": 0
    case "t": 9
    case "n": 10
    case "v": 11
    case "f": 12
    case "r": 13
    default: nil
    }
  }
}

extension String {
  func trimmed(start: Bool = true, end: Bool = true) -> String {
    var scalars = self[...].unicodeScalars
    while start, scalars.first?.isScriptSpace == true { scalars.removeFirst() }
    while end, scalars.last?.isScriptSpace == true { scalars.removeLast() }
    return String(scalars)
  }
}
