extension String {
  /// Reads text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, or else Latin-1.
  package init(savedText bytes: [UInt8]) {
    let isLittleEndian: Bool = bytes.starts(with: [0xFF, 0xFE]) || (bytes.count > 1 && bytes[0] != 0 && bytes[1] == 0)
    let isBigEndian: Bool = bytes.starts(with: [0xFE, 0xFF]) || (bytes.count > 1 && bytes[0] == 0 && bytes[1] != 0)
    if isLittleEndian || isBigEndian {
      let units: [UInt16] = stride(from: 0, to: bytes.count - 1, by: 2).map {
        UInt16(bytes[isBigEndian ? $0 : $0 + 1]) << 8 | UInt16(bytes[isBigEndian ? $0 + 1 : $0])
      }
      self.init(decoding: units.dropFirst(units.first == 0xFEFF ? 1 : 0), as: UTF16.self)
      return
    }
    let body: ArraySlice<UInt8> = bytes.dropFirst(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
    self = String(validating: body, as: UTF8.self) ?? String(decoding: body.map(UInt16.init), as: UTF16.self)
  }
}
