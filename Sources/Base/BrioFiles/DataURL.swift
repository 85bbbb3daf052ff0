import FoundationEssentials

/// Files embedded in a document as `data:` URLs (RFC 2397).
package enum DataURL {
  package static func matches(_ link: String) -> Bool { link.prefix(5).lowercased() == "data:" }

  /// Replaces each `%` and two hexadecimal digits with their byte.
  package static func unescaped(_ bytes: [UInt8]) -> [UInt8] {
    var (rest, result): (ArraySlice<UInt8>, [UInt8]) = (bytes[...], [])
    while let byte = rest.popFirst() {
      let digits = byte == 0x25 ? rest.prefix(2).compactMap { Character(Unicode.Scalar($0)).hexDigitValue } : []
      result.append(digits.count == 2 ? UInt8(16 * digits[0] + digits[1]) : byte)
      if digits.count == 2 { rest.removeFirst(2) }
    }
    return result
  }

  package static func decode(_ link: String) throws -> [UInt8] {
    var bytes: [UInt8] = Array(link.utf8)
    if bytes.contains(UInt8(ascii: "%")) { bytes = unescaped(bytes) }
    guard let comma = bytes.firstIndex(of: UInt8(ascii: ",")) else {
      throw BrioError(.badInput, "The data URL has no data.")
    }
    guard String(decoding: bytes[..<comma].suffix(7), as: UTF8.self).lowercased() == ";base64" else {
      return Array(bytes[(comma + 1)...])
    }
    // As in browsers, white space is skipped and padding is optional.
    var digits = bytes[(comma + 1)...].filter { $0 > 0x20 }
    digits += repeatElement(UInt8(ascii: "="), count: -digits.count & 3)
    guard let data = Data(base64Encoded: Data(digits)) else {
      throw BrioError(.badInput, "The data URL has a character that is not base64.")
    }
    return Array(data)
  }
}
