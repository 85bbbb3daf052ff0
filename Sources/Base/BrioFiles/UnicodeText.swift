import FoundationEssentials

extension String {
  /// Reads UTF-8, or whichever form of Unicode a byte order mark names.
  package init(unicode bytes: [UInt8], name: String?) throws {
    let file = try bytes.withUnsafeBytes(MemoryFile.init)
    defer { withExtendedLifetime(file) {} }
    var encoding = String.Encoding.utf8
    guard let text = try? String(contentsOfFile: file.path, usedEncoding: &encoding), !text.utf8.starts(with: [0]),
      text.utf8.dropFirst().first != 0
    else { throw BrioError.unknownEncoding(at: name) }
    self = text
  }
}

extension [UInt8] {
  /// For JSON or XML: the same text in UTF-8, with no byte order mark. Nil if it starts with ASCII, and so has none.
  package func withoutByteOrderMark(name: String) throws -> [UInt8]? {
    first ?? 0 < 0xEF ? nil : Array(try String(unicode: self, name: name).utf8)
  }
}

extension BrioError {
  static func unknownEncoding(at name: String?) -> BrioError {
    BrioError(.badInput, "This is not UTF-8 text, nor UTF-16 with a byte order mark; save it as UTF-8.", at: name)
  }
}
