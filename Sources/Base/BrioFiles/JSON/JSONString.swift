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

  /// How many of eight bytes, of which the first is lowest, come before any quote, backslash or control character.
  @inline(__always)
  static func plainBytes(in bytes: UInt64) -> Int {
    let ones: UInt64 = 0x0101_0101_0101_0101
    let borrows = ((bytes ^ ones &* 0x22) &- ones) | ((bytes ^ ones &* 0x5C) &- ones) | (bytes &- ones &* 0x20)
    return (borrows & ~bytes & (ones &* 0x80)).trailingZeroBitCount / 8
  }

  /// The place of the next quote, backslash or control character. Tests eight bytes at a time, for embedded images.
  @inline(__always)
  static func endOfPlainRun(_ text: UnsafeBufferPointer<UInt8>, from start: Int) -> Int {
    var position = start
    while position + 8 <= text.count {
      let count = plainBytes(
        in: UnsafeRawBufferPointer(text).loadUnaligned(fromByteOffset: position, as: UInt64.self).littleEndian)
      if count < 8 { return position + count }
      position += 8
    }
    while position < text.count, text[position] >= 0x20, text[position] != 0x22, text[position] != 0x5C {
      position += 1
    }
    return position
  }

  /// The `JSONObject.shortName` of what lies between two quotes.
  @inline(never)
  static func shortName(_ text: UnsafeBufferPointer<UInt8>, in range: Range<Int>) -> UInt64 {
    let written = UnsafeBufferPointer(rebasing: text[range])
    guard written.contains(UInt8(ascii: "\\")) else { return JSONObject.shortName(written) }
    return Array(decode(text, from: range.lowerBound).utf8).withUnsafeBufferPointer(JSONObject.shortName)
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
