/// A value in a `JSONDocument`. Asking for the wrong type throws an error that names the value's place.
@usableFromInline
package struct JSONValue {
  @usableFromInline let token: UnsafePointer<JSONToken>
  @usableFromInline let document: UnsafePointer<JSONDocument>

  @inlinable
  init(token: UnsafePointer<JSONToken>, document: UnsafePointer<JSONDocument>) {
    (self.token, self.document) = (token, document)
  }

  @inlinable package var isNull: Bool { token.pointee.kind == .null }
  @inlinable package var isNumber: Bool { token.pointee.kind == .number }
  @inlinable package var isString: Bool { token.pointee.kind == .string }
  @inlinable package var isArray: Bool { token.pointee.kind == .array }
  @inlinable package var isObject: Bool { token.pointee.kind == .object }

  /// Always finite.
  @inlinable
  package func number() throws -> Double {
    guard isNumber else { throw mismatch("a number") }
    return Double(bitPattern: token.pointee.payload)
  }

  package func integer() throws -> Int {
    guard let value = Int(exactly: try number()) else { throw error("Expected a whole number of usual size.") }
    return value
  }

  /// Also takes a number, which is true unless it is zero.
  @inlinable
  package func boolean() throws -> Bool {
    if isNumber { return try number() != 0 }
    guard token.pointee.kind == .boolean else { throw mismatch("true or false") }
    return token.pointee.payload != 0
  }

  package func string() throws -> String {
    guard isString else { throw mismatch("a string") }
    return JSONString.decode(document.pointee.text, from: Int(token.pointee.payload))
  }

  /// Whether it is `[]` or `{}`. Each stands for the other, since PHP and Lua have one type for both.
  @inlinable package var isEmpty: Bool { (isArray || isObject) && token.pointee.count == 0 }

  @inlinable
  package func array() throws -> JSONArray {
    guard isArray || isEmpty else { throw mismatch("an array") }
    return JSONArray(next: JSONValue(token: token + 1, document: document), count: token.pointee.count)
  }

  @inlinable
  package func object() throws -> JSONObject {
    guard isObject || isEmpty else { throw mismatch("an object") }
    return JSONObject(value: self)
  }

  /// The objects in an array, without any nulls.
  package func objects() throws -> [JSONObject] { try array().filter { !$0.isNull }.map { try $0.object() } }

  /// A number small enough that sums, products and conversions to integers stay in range.
  @inlinable
  package func quantity() throws -> Double {
    let number = try number()
    guard abs(number) <= 1e15 else { throw excess(number) }
    return number
  }

  @usableFromInline
  func excess(_ number: Double) -> any Error { error("The number \(number) is too large; the most allowed is 1e15.") }

  package func error(_ message: String, kind: BrioError.Kind = .badInput) -> BrioError {
    BrioError(kind, message, at: location)
  }

  /// The file and the way to this value, such as `intro.json: layers[2].ks`. Found by searching from the root.
  package var location: String {
    var path = ""
    var current = document.pointee.root
    while current != token {
      let keySize = current.pointee.kind == .object ? 1 : 0
      var index = 0
      current += 1 + keySize
      while current + Int(current.pointee.extent) <= token {
        current += Int(current.pointee.extent) + keySize
        index += 1
      }
      path += keySize == 0 ? "[\(index)]" : (path.isEmpty ? "" : ".") + name(ofKey: current - 1).excerpt
    }
    return path.isEmpty ? document.pointee.name : "\(document.pointee.name): \(path)"
  }

  func name(ofKey key: UnsafePointer<JSONToken>) -> String {
    JSONString.decode(document.pointee.text, from: Int(key.pointee.extent))
  }

  @usableFromInline
  func mismatch(_ expected: StaticString) -> any Error {
    let found =
      switch token.pointee.kind {
      case .null: "null"
      case .boolean: "a boolean"
      case .number: "a number"
      case .string, .key: "a string"
      case .array: "an array"
      case .object: "an object"
      }
    return error("Expected \(expected) but found \(found).")
  }
}

/// The elements of an array that have not been visited yet.
@usableFromInline
package struct JSONArray: Sequence, IteratorProtocol {
  @usableFromInline var upcoming: JSONValue
  @usableFromInline package var count: Int

  @inlinable
  init(next: JSONValue, count: Int) {
    upcoming = next
    self.count = count
  }

  @inlinable package var first: JSONValue? { count > 0 ? upcoming : nil }
  @inlinable package var underestimatedCount: Int { count }

  @inlinable
  package mutating func next() -> JSONValue? {
    guard let element = first else { return nil }
    upcoming = JSONValue(token: element.token + Int(element.token.pointee.extent), document: element.document)
    count -= 1
    return element
  }
}

/// An object's members, in whatever order the file has them.
@usableFromInline
package struct JSONObject {
  @usableFromInline package let value: JSONValue

  @inlinable
  init(value: JSONValue) { self.value = value }

  /// Nil for a member that is missing or null. Of two with the same key the last counts, as in JavaScript.
  @inlinable @inline(__always)
  package subscript(name: StaticString) -> JSONValue? {
    let packed = name.withUTF8Buffer { Self.shortName($0) }
    return value.token.pointee.keyBits & JSONToken.bit(ofKey: packed) == 0 ? nil : member(name, packed: packed)
  }

  /// Stands for every name that does not fit in a token. No name packs to it, as 0xFF is not UTF-8.
  @inlinable
  static var longName: UInt64 { .max }

  /// A name of up to eight bytes as one integer, which makes looking up a key a run of integer comparisons. For a
  /// literal, the compiler works it out.
  @inlinable @inline(__always)
  static func shortName(_ bytes: UnsafeBufferPointer<UInt8>) -> UInt64 {
    guard bytes.count <= 8 else { return longName }
    var packed: UInt64 = 0
    for byte in bytes { packed = packed &<< 8 | UInt64(byte) }
    return packed
  }

  @usableFromInline
  func member(_ name: StaticString, packed: UInt64) -> JSONValue? {
    var found: UnsafePointer<JSONToken>?
    var key = value.token + 1
    for _ in 0..<count {
      if key.pointee.payload == packed, packed != Self.longName || value.name(ofKey: key) == name.description {
        found = key + 1
        if value.token.pointee.hasUniqueKeys { break }
      }
      key += 1 + Int(key[1].extent)
    }
    guard let found, found.pointee.kind != .null else { return nil }
    return JSONValue(token: found, document: value.document)
  }

  @inlinable @inline(__always)
  package func required(_ name: StaticString) throws -> JSONValue {
    guard let member = self[name] else { throw absence(of: name) }
    return member
  }

  @usableFromInline
  func absence(of name: StaticString) -> any Error { value.error("\"\(name)\" is missing.") }

  /// The members, all of which a look-up may pass.
  @inlinable package var count: Int { value.token.pointee.count }

  /// False if the member is missing.
  @inlinable @inline(__always)
  package func flag(_ name: StaticString) throws -> Bool { try self[name]?.boolean() ?? false }

  /// The objects in an array, without any nulls. None if the member is missing.
  package func objects(_ name: StaticString) throws -> [JSONObject] {
    try self[name]?.objects() ?? []
  }
}
