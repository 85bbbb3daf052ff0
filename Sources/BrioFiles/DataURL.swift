/// Files embedded in a document as `data:` URLs (RFC 2397).
package enum DataURL {
  private static let skipped: UInt8 = 64
  private static let invalid: UInt8 = 65
  /// Both alphabets of RFC 4648. Padding and white space are skipped.
  private static let digits: [UInt8] = {
    var digits: [UInt8] = Array(repeating: invalid, count: 256)
    for (value, byte) in "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8.enumerated() {
      digits[Int(byte)] = UInt8(value)
    }
    digits[Int(UInt8(ascii: "-"))] = 62
    digits[Int(UInt8(ascii: "_"))] = 63
    for byte in "= \t\r\n".utf8 { digits[Int(byte)] = skipped }
    return digits
  }()

  package static func matches(_ link: String) -> Bool { link.prefix(5).lowercased() == "data:" }

  /// Replaces each `%` and two hexadecimal digits with their byte.
  package static func unescaped(_ bytes: [UInt8]) -> [UInt8] {
    var (rest, result): (ArraySlice<UInt8>, [UInt8]) = (bytes[...], [])
    while let byte: UInt8 = rest.popFirst() {
      let digits: [Int] = byte == 0x25 ? rest.prefix(2).compactMap { Character(Unicode.Scalar($0)).hexDigitValue } : []
      result.append(digits.count == 2 ? UInt8(16 * digits[0] + digits[1]) : byte)
      if digits.count == 2 { rest.removeFirst(2) }
    }
    return result
  }

  package static func decode(_ link: String) throws -> [UInt8] {
    var bytes: [UInt8] = Array(link.utf8)
    if bytes.contains(UInt8(ascii: "%")) { bytes = unescaped(bytes) }
    guard let comma: Int = bytes.firstIndex(of: UInt8(ascii: ",")) else {
      throw BrioError(.badInput, "The data URL has no data.")
    }
    guard String(decoding: bytes[..<comma].suffix(7), as: UTF8.self).lowercased() == ";base64" else {
      return Array(bytes[(comma + 1)...])
    }
    let digits: [UInt8] = digits
    var count: Int = 0
    var pending: UInt32 = 0
    var pendingBits: UInt32 = 0
    // The output never overtakes the input, so they share one array.
    try bytes.withUnsafeMutableBufferPointer { bytes in
      for index in comma + 1..<bytes.count {
        let digit: UInt8 = digits[Int(bytes[index])]
        if digit == skipped { continue }
        guard digit != invalid else { throw BrioError(.badInput, "The data URL has a character that is not base64.") }
        pending = pending &<< 6 | UInt32(digit)
        pendingBits &+= 6
        if pendingBits >= 8 {
          pendingBits &-= 8
          bytes[count] = UInt8(truncatingIfNeeded: pending &>> pendingBits)
          count &+= 1
        }
      }
    }
    bytes.removeLast(bytes.count - count)
    return bytes
  }
}
