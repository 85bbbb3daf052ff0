/// Reads JSON's punctuation, words, numbers and strings. All its steps are inlined, so the position stays in a register.
struct JSONScanner {
  struct Fault: Error {
    enum Cause {
      case expected(StaticString)
      case escape, hugeNumber, nesting, valueCount
    }

    let cause: Cause
    let position: Int
  }

  private static let powersOfTen: InlineArray<20, Double> = [
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
  ]

  let text: UnsafeBufferPointer<UInt8>
  var position: Int = 0

  /// Zero at the end.
  @inline(__always)
  var next: UInt8 { position < text.count ? text[position] : 0 }

  /// The next eight bytes, with the first lowest. Zero near the end.
  @inline(__always)
  private var nextEight: UInt64 {
    guard position &+ 8 <= text.count else { return 0 }
    return UnsafeRawBufferPointer(text).loadUnaligned(fromByteOffset: position, as: UInt64.self).littleEndian
  }

  @inline(__always)
  func fault(_ cause: Fault.Cause) -> Fault { Fault(cause: cause, position: position) }

  @inline(__always)
  mutating func skipSpace() {
    while next <= 0x20, next == 0x20 || next == 0x0A || next == 0x0D || next == 0x09 {
      // With the spaces that follow, as an indented file is mostly those.
      position &+= 1
      position &+= (nextEight ^ 0x2020_2020_2020_2020).trailingZeroBitCount / 8
    }
  }

  /// Passes a byte and the space after it, if it is the next.
  @inline(__always)
  mutating func pass(_ byte: UInt8) -> Bool {
    guard next == byte else { return false }
    position &+= 1
    skipSpace()
    return true
  }

  /// - Parameter quoted: The word between single quotes, as an error shows it.
  @inline(__always)
  mutating func pass(word quoted: StaticString) throws(Fault) {
    for index in 1..<quoted.utf8CodeUnitCount - 1 {
      guard next == quoted.utf8Start[index] else { throw fault(.expected(quoted)) }
      position &+= 1
    }
  }

  /// From its opening quote.
  @inline(__always)
  mutating func skipString() throws(Fault) {
    position &+= 1
    while true {
      position = JSONString.endOfPlainRun(text, from: position)
      guard next == UInt8(ascii: "\\") else { break }
      guard let escape = JSONString.Escape(text, at: position) else { throw fault(.escape) }
      position &+= escape.length
    }
    guard next == UInt8(ascii: "\"") else { throw fault(.expected("the end of the string")) }
    position &+= 1
  }

  /// From its opening quote. Returns its `JSONObject.shortName`.
  @inline(__always)
  mutating func readKey() throws(Fault) -> UInt64 {
    guard next == UInt8(ascii: "\"") else { throw fault(.expected("a key in double quotes")) }
    let (start, bytes) = (position &+ 1, nextEight >> 8)
    let length = JSONString.plainBytes(in: bytes)
    guard UInt8(truncatingIfNeeded: bytes &>> (8 &* length)) == UInt8(ascii: "\""), length > 0 else {
      try skipString()
      return JSONString.shortName(text, in: start..<position &- 1)
    }
    position = start &+ length &+ 1
    return bytes.byteSwapped &>> (64 &- 8 &* length)
  }

  /// Exact up to 15 digits, and within one unit in the last place beyond that.
  @inline(__always)
  mutating func readNumber() throws(Fault) -> Double {
    let isNegative = next == UInt8(ascii: "-")
    position &+= isNegative ? 1 : 0
    let magnitude = if let short = readShortNumber() { short } else { try readLongNumber(signed: isNegative) }
    return Double(bitPattern: magnitude.bitPattern | (isNegative ? 1 << 63 : 0))
  }

  /// Most numbers lie within eight bytes, and are read at once, with no branch that depends on their length.
  @inline(__always)
  private mutating func readShortNumber() -> Double? {
    let bytes = nextEight
    @inline(__always) func byte(_ index: Int) -> UInt8 { UInt8(truncatingIfNeeded: bytes &>> (8 &* index)) }
    let values = bytes ^ 0x3030_3030_3030_3030
    let nonDigits = (values &+ 0x7676_7676_7676_7676 | values) & 0x8080_8080_8080_8080
    let whole = nonDigits.trailingZeroBitCount / 8
    let point = byte(whole) == UInt8(ascii: ".") ? 1 : 0
    let end = (nonDigits & (nonDigits &- UInt64(point))).trailingZeroBitCount / 8
    let mostWhole = byte(0) == UInt8(ascii: "0") ? 1 : 7
    guard end < 8, whole > 0, whole <= mostWhole, end != whole &+ 1, byte(end) | 0x20 != UInt8(ascii: "e") else {
      return nil
    }
    let (beforePoint, count) = ((1 as UInt64) &<< (8 &* whole) &- 1, end &- point)
    var digits = (values & beforePoint | values >> 8 & ~beforePoint) &<< (64 &- 8 &* count)
    // Neighbours are joined: to pairs of digits, to fours, and to eight.
    digits = (digits &* 10 &+ digits >> 8) & 0x00FF_00FF_00FF_00FF
    digits = (digits &* 100 &+ digits >> 16) & 0x0000_FFFF_0000_FFFF
    digits = (digits &* 10000 &+ digits >> 32) & 0xFFFF_FFFF
    position &+= end
    return Double(Int(digits)) / Self.powersOfTen[count &- whole]
  }

  @inline(__always)
  private mutating func readLongNumber(signed: Bool) throws(Fault) -> Double {
    let start = position
    var (mantissa, wholeDigits, fractionDigits): (UInt64, Int, Int) = (0, 0, 0)
    if next == UInt8(ascii: "0") { position &+= 1 } else { wholeDigits = try readDigits(into: &mantissa) }
    if next == UInt8(ascii: ".") {
      position &+= 1
      fractionDigits = try readDigits(into: &mantissa)
    }
    if next | 0x20 == UInt8(ascii: "e") {
      position &+= 1
      if next == UInt8(ascii: "+") || next == UInt8(ascii: "-") { position &+= 1 }
      _ = try readDigits(into: &mantissa)
    } else if wholeDigits + fractionDigits <= 19 {
      return Double(mantissa) / Self.powersOfTen[fractionDigits]
    }
    guard let value = Double(String(decoding: text[start..<position], as: UTF8.self)), value.isFinite else {
      throw Fault(cause: .hugeNumber, position: signed ? start - 1 : start)
    }
    return value
  }

  @inline(__always)
  private mutating func readDigits(into value: inout UInt64) throws(Fault) -> Int {
    let start = position
    while next &- UInt8(ascii: "0") < 10 {
      value = value &* 10 &+ UInt64(next &- UInt8(ascii: "0"))
      position &+= 1
    }
    guard position > start else { throw fault(.expected("a digit")) }
    return position &- start
  }
}
