extension String {
  /// Reads text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, or else Latin-1.
  package init(savedText bytes: [UInt8]) {
    if let high: Int = bytes.utf16HighByte {
      let units: [UInt16] = stride(from: 0, to: bytes.count - 1, by: 2).map {
        UInt16(bytes[$0 + high]) << 8 | UInt16(bytes[$0 + 1 - high])
      }
      self.init(decoding: units.dropFirst(units.first == 0xFEFF ? 1 : 0), as: UTF16.self)
      return
    }
    let body: ArraySlice<UInt8> = bytes.dropFirst(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
    self = String(validating: body, as: UTF8.self) ?? String(decoding: body.map(UInt16.init), as: UTF16.self)
  }
}

extension [UInt8] {
  /// For UTF-16 text, which byte of each pair is the high one. Without a byte order mark, a zero among the first two
  /// bytes gives it away. Nil for any other text.
  var utf16HighByte: Int? {
    if starts(with: [0xFE, 0xFF]) || (count > 1 && self[0] == 0 && self[1] != 0) { return 0 }
    return starts(with: [0xFF, 0xFE]) || (count > 1 && self[0] != 0 && self[1] == 0) ? 1 : nil
  }
}
