/// Parses JSON to a tape that a format's reader walks to build its own typed model.
@usableFromInline
package struct JSONDocument {
  /// Owns what a document points to, which never changes.
  final class Storage {
    let bytes: [UInt8]
    let tokens: UnsafeMutablePointer<JSONToken>

    init(bytes: [UInt8], tokens: UnsafeMutablePointer<JSONToken>) { (self.bytes, self.tokens) = (bytes, tokens) }
    deinit { tokens.deallocate() }
  }

  let name: String
  let text: UnsafeBufferPointer<UInt8>
  let root: UnsafePointer<JSONToken>
  private let storage: Storage

  /// Takes over the tokens' memory.
  init(name: String, bytes: [UInt8], tokens: UnsafeMutablePointer<JSONToken>) {
    (self.name, storage, root) = (name, Storage(bytes: bytes, tokens: tokens), UnsafePointer(tokens))
    text = storage.bytes.withUnsafeBufferPointer { $0 }
  }

  /// Lends the root value to `body`. No value may be kept after that returns.
  ///
  /// The text is UTF-8, unless a byte order mark says otherwise. Errors name the line and the column.
  package static func read<Result>(
    _ bytes: [UInt8], name: String, limits: Limits, _ body: (JSONValue) throws -> Result
  ) throws -> Result {
    try withUnsafePointer(to: JSONDocument(parsing: bytes, name: name, limits: limits)) {
      try body(JSONValue(token: $0.pointee.root, document: $0))
    }
  }

  private init(parsing written: [UInt8], name: String, limits: Limits) throws {
    guard !written.prefix(2).contains(0) else { throw BrioError.unknownEncoding(at: name) }
    let bytes = try written.withoutByteOrderMark(name: name) ?? written
    let tokens = try bytes.withUnsafeBufferPointer { try JSONParser.tape(of: $0, name: name, limits: limits) }
    self.init(name: name, bytes: bytes, tokens: tokens)
  }
}
