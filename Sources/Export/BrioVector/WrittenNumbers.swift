import BrioPicture

extension Double {
  /// With nine significant digits or more, as a map's coordinates need, and no exponent, which PDF does not allow.
  var written: String {
    var text: [UInt8] = []
    write(to: &text)
    return String(decoding: text, as: UTF8.self)
  }

  fileprivate func write(to text: inout [UInt8]) {
    guard abs(self) >= 1e-12 else { return text.append(UInt8(ascii: "0")) }
    let size = Swift.min(abs(self), 1e15)
    var (unit, places): (Double, Int) = (1000, 3)
    while size * unit < 1e8 { (unit, places) = (unit * 10, places + 1) }
    var digits = Int((size * unit).rounded())
    while places > 0, digits.isMultiple(of: 10) { (digits, places) = (digits / 10, places - 1) }
    if self < 0 { text.append(UInt8(ascii: "-")) }
    let start = text.count
    while digits > 0 || places >= 0 {
      text.append(UInt8(ascii: "0") + UInt8(digits % 10))
      if places == 1 { text.append(UInt8(ascii: ".")) }
      (digits, places) = (digits / 10, places - 1)
    }
    text[start...].reverse()
  }
}

extension Sequence<Double> {
  var written: String { map(\.written).joined(separator: " ") }
}

extension Affine {
  var written: String { [a, b, c, d, tx, ty].written }
}

extension BezierPath {
  /// The lists hold, for each verb, what stands before its points and what after them.
  func written(before: [String], after: [String]) -> String {
    var (text, next): ([UInt8], Int) = ([], 0)
    for verb in verbs {
      text += before[Int(verb.rawValue)].utf8
      for index in 0..<(verb == .cubic ? 3 : verb == .close ? 0 : 1) {
        if index > 0 { text.append(UInt8(ascii: " ")) }
        points[next].x.write(to: &text)
        text.append(UInt8(ascii: " "))
        points[next].y.write(to: &text)
        next += 1
      }
      text += after[Int(verb.rawValue)].utf8
    }
    return String(decoding: text, as: UTF8.self)
  }
}
