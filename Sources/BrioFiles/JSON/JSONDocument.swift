/// Parses JSON to a tape that a format's reader walks to build its own typed model.
package struct JSONDocument {
  let name: String
  let text: UnsafeBufferPointer<UInt8>
  let root: UnsafePointer<JSONToken>

  /// Lends the root value to `body`. No value may be kept after that returns.
  ///
  /// The text may be UTF-8 or UTF-16, with or without a byte order mark. Errors name the line and the column.
  package static func read<Result>(
    _ bytes: [UInt8], name: String, limits: Limits, _ body: (JSONValue) throws -> Result
  ) throws -> Result {
    try utf8(from: bytes).withUnsafeBufferPointer { whole in
      let text: UnsafeBufferPointer<UInt8> =
        whole.starts(with: [0xEF, 0xBB, 0xBF]) ? UnsafeBufferPointer(rebasing: whole[3...]) : whole
      var parser: JSONParser = JSONParser(text: text, name: name, limits: limits)
      try parser.parse()
      let result: Result = try withUnsafePointer(to: JSONDocument(name: name, text: text, root: parser.tokens)) {
        try body(JSONValue(token: $0.pointee.root, document: $0))
      }
      // The parser owns the tape, so it has to outlive `body`.
      _ = consume parser
      return result
    }
  }

  /// JSON starts with an ASCII character, so a zero among the first two bytes gives away UTF-16 without a mark.
  private static func utf8(from bytes: [UInt8]) -> [UInt8] {
    guard bytes.count >= 2 else { return bytes }
    let highByte: Int
    switch (bytes[0], bytes[1]) {
    case (0xFF, 0xFE), (1..<0x80, 0): highByte = 1
    case (0xFE, 0xFF), (0, 1..<0x80): highByte = 0
    default: return bytes
    }
    let units: [UInt16] = (0..<bytes.count / 2).map {
      UInt16(bytes[2 * $0 + highByte]) << 8 | UInt16(bytes[2 * $0 + 1 - highByte])
    }
    var converted: [UInt8] = []
    converted.reserveCapacity(units.count)
    _ = transcode(units.makeIterator(), from: UTF16.self, to: UTF8.self, stoppingOnError: false) {
      converted.append($0)
    }
    return converted
  }
}
