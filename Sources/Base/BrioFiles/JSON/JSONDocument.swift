/// Parses JSON to a tape that a format's reader walks to build its own typed model.
package struct JSONDocument {
  let name: String
  let text: UnsafeBufferPointer<UInt8>
  let root: UnsafePointer<JSONToken>

  /// Lends the root value to `body`. No value may be kept after that returns.
  ///
  /// The text is UTF-8, unless a byte order mark says otherwise. Errors name the line and the column.
  package static func read<Result>(
    _ bytes: [UInt8], name: String, limits: Limits, _ body: (JSONValue) throws -> Result
  ) throws -> Result {
    guard !bytes.prefix(2).contains(0) else { throw BrioError.unknownEncoding(at: name) }
    return try (bytes.withoutByteOrderMark(name: name) ?? bytes).withUnsafeBufferPointer { text in
      var parser = JSONParser(text: text, name: name, limits: limits)
      try parser.parse()
      let result = try withUnsafePointer(to: JSONDocument(name: name, text: text, root: parser.tokens)) {
        try body(JSONValue(token: $0.pointee.root, document: $0))
      }
      // The parser owns the tape, so it has to outlive `body`.
      _ = consume parser
      return result
    }
  }

}
