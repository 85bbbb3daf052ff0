/// Scanning and unescaping of JSON's string literals.
enum JSONString {
  /// A backslash and what follows it.
  struct Escape {
    let codeUnit: UInt16
    let length: Int

    init?(_ text: UnsafeBufferPointer<UInt8>, at start: Int) {
      guard start + 1 < text.count, text[start] == UInt8(ascii: "\\") else { return nil }
      let letter = Unicode.Scalar(text[start + 1])
      length = letter == "u" ? 6 : 2
      switch letter {
      case "\"", "\\", "/": codeUnit = UInt16(letter.value)
      case "b": codeUnit = 0x08
      case "t": codeUnit = 0x09
      case "n": codeUnit = 0x0A
      case "f": codeUnit = 0x0C
      case "r": codeUnit = 0x0D
      case "u":
        guard start + 6 <= text.count, text[start + 2] >= UInt8(ascii: "0"),
          let value = UInt16(String(decoding: text[start + 2..<start + 6], as: UTF8.self), radix: 16)
        else { return nil }
        codeUnit = value
      default: return nil
      }
    }
  }

  /// The place of the next quote, backslash or control character. Tests eight bytes at a time, for embedded images.
  @inline(__always)
  static func endOfPlainRun(_ text: UnsafeBufferPointer<UInt8>, from start: Int) -> Int {
    let ones: UInt64 = 0x0101_0101_0101_0101
    var position = start
    while position + 8 <= text.count {
      let word = UnsafeRawBufferPointer(text).loadUnaligned(fromByteOffset: position, as: UInt64.self)
        .littleEndian
      let borrows = ((word ^ ones &* 0x22) &- ones) | ((word ^ ones &* 0x5C) &- ones) | (word &- ones &* 0x20)
      let found = borrows & ~word & (ones &* 0x80)
      if found != 0 { return position + found.trailingZeroBitCount / 8 }
      position += 8
    }
    while position < text.count, text[position] >= 0x20, text[position] != 0x22, text[position] != 0x5C {
      position += 1
    }
    return position
  }

  /// The string that starts after an opening quote. Anything that is not Unicode becomes U+FFFD.
  static func decode(_ text: UnsafeBufferPointer<UInt8>, from start: Int) -> String {
    var position = endOfPlainRun(text, from: start)
    var string = String(decoding: UnsafeBufferPointer(rebasing: text[start..<position]), as: UTF8.self)
    guard position < text.count, text[position] == UInt8(ascii: "\\") else { return string }
    var escaped: [UInt16] = []
    repeat {
      let end = endOfPlainRun(text, from: position)
      string += String(decoding: UnsafeBufferPointer(rebasing: text[position..<end]), as: UTF8.self)
      position = end
      escaped.removeAll(keepingCapacity: true)
      while let escape = Escape(text, at: position) {
        escaped.append(escape.codeUnit)
        position += escape.length
      }
      if !escaped.isEmpty { string += String(decoding: escaped, as: UTF16.self) }
    } while !escaped.isEmpty
    return string
  }
}
