/// A value to be written into a document.
package enum JSONLiteral {
  case null
  case boolean(Bool)
  case number(Double)
  case string(String)
  case array([JSONLiteral])
  case object([JSONMember])
  /// A part of the document that is being copied.
  case copy(JSONValue)
}

package typealias JSONMember = (name: String, value: JSONLiteral)

/// A parsed document, or a copy with changes, whose values stay valid for as long as it lives.
package final class StoredJSON: @unchecked Sendable {
  private let document: UnsafeMutablePointer<JSONDocument>

  package var root: JSONValue { JSONValue(token: document.pointee.root, document: document) }

  /// Adds members to the objects with the given `id`s, where they hide any of the same name. With none to add, every
  /// value keeps its `id`.
  package init(_ root: JSONValue, adding members: [Int: [JSONMember]] = [:], limits: Limits) throws {
    var stored = root.document.pointee
    if !members.isEmpty || root.id != 0 {
      var writer = TapeWriter(root: root, additions: members, limits: limits)
      try writer.rewrite(root)
      let tokens: UnsafeMutableBufferPointer<JSONToken> = .allocate(capacity: writer.tokens.count)
      _ = tokens.initialize(fromContentsOf: writer.tokens)
      stored = JSONDocument(
        name: stored.name, bytes: stored.text + writer.addedText, tokens: tokens.baseAddress.unsafelyUnwrapped)
    }
    document = .allocate(capacity: 1)
    document.initialize(to: stored)
  }

  deinit { document.deinitialize(count: 1).deallocate() }
}

private struct TapeWriter {
  private(set) var tokens: [JSONToken] = []
  /// Follows the original text.
  private(set) var addedText: [UInt8] = []
  private let root: JSONValue
  private let additions: [Int: [JSONMember]]
  private let limits: Limits
  /// The ids of the objects to be changed that have not been reached, the nearest last.
  private var pending: [Int]
  private var copiedBytes: Int = 0

  init(root: JSONValue, additions: [Int: [JSONMember]], limits: Limits) {
    (self.root, self.additions, self.limits) = (root, additions, limits)
    pending = additions.keys.sorted(by: >)
    if !additions.isEmpty { tokens.reserveCapacity(root.tape.count + 16 * additions.count) }
  }

  mutating func rewrite(_ value: JSONValue) throws {
    guard let next = pending.last, next < value.id + value.tape.count else {
      tokens += value.tape
      return
    }
    let added = next == value.id ? additions[pending.removeLast()] ?? [] : []
    let start = tokens.count
    tokens.append(value.token.pointee)
    var child = value.token + 1
    while child < value.token + value.tape.count {
      if value.isObject {
        tokens.append(child.pointee)
        child += 1
      }
      try rewrite(JSONValue(token: child, document: value.document))
      child += Int(child.pointee.extent)
    }
    try write(added)
    if !added.isEmpty { tokens[start].hasUniqueKeys = false }
    tokens[start].close(count: tokens[start].count + added.count, keyBits: .max, extent: tokens.count - start)
  }

  private mutating func write(_ members: [JSONMember]) throws {
    for member in members {
      let name = Array(member.name.utf8).withUnsafeBufferPointer(JSONObject.shortName)
      tokens.append(JSONToken(payload: name, extent: UInt32(clamping: store(member.name)), kind: .key))
      try write(member.value)
    }
  }

  private mutating func write(_ literal: JSONLiteral) throws {
    let start = tokens.count
    switch literal {
    case .null: tokens.append(JSONToken(payload: 0, kind: .null))
    case .boolean(let flag): tokens.append(JSONToken(payload: flag ? 1 : 0, kind: .boolean))
    case .number(let number): tokens.append(JSONToken(payload: number.bitPattern, kind: .number))
    case .string(let string): tokens.append(JSONToken(payload: UInt64(store(string)), kind: .string))
    case .array(let elements):
      tokens.append(JSONToken(payload: UInt64(elements.count), kind: .array))
      for element in elements { try write(element) }
    case .object(let members):
      tokens.append(JSONToken(payload: 0, kind: .object, hasUniqueKeys: false))
      try write(members)
      tokens[start].close(count: members.count, keyBits: .max, extent: tokens.count - start)
    case .copy(let value):
      tokens += value.tape
      // The text is shared, but whoever reads the copy will decode it again.
      for token in value.tape where token.kind == .string {
        copiedBytes += JSONString.decode(value.document.pointee.text, from: Int(token.payload)).utf8.count
      }
    }
    guard tokens.count <= limits.documentValues, copiedBytes + addedText.count <= limits.decompressedBytes else {
      throw root.error(
        "With its values filled in, the document is too large (Limits.documentValues, Limits.decompressedBytes).",
        kind: .limitExceeded)
    }
    tokens[start].extent = UInt32(tokens.count - start)
  }

  /// Returns the place of the string's first character.
  private mutating func store(_ string: String) -> Int {
    let place = root.document.pointee.text.count + addedText.count
    for byte in string.utf8 {
      if byte < 0x20 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") {
        addedText += "\\u00\(byte < 0x10 ? "0" : "")\(String(byte, radix: 16))".utf8
      } else {
        addedText.append(byte)
      }
    }
    addedText.append(UInt8(ascii: "\""))
    return place
  }
}

extension JSONValue {
  /// Differs for each value of a document.
  package var id: Int { token - document.pointee.root }

  /// Itself, and the keys and values inside it.
  package var valueCount: Int { tape.count }

  fileprivate var tape: UnsafeBufferPointer<JSONToken> { .init(start: token, count: Int(token.pointee.extent)) }

  /// The objects at any depth that have a certain member.
  package func objects(having name: StaticString) -> [JSONObject] {
    let (tape, bit) = (tape, JSONToken.bit(ofKey: name.withUTF8Buffer(JSONObject.shortName)))
    return tape.indices.compactMap { index in
      guard tape[index].kind == .object, tape[index].keyBits & bit != 0 else { return nil }
      let object = JSONObject(value: JSONValue(token: token + index, document: document))
      return object[name] == nil ? nil : object
    }
  }
}

extension JSONObject {
  /// In the file's order, with any that are null or repeated.
  package var members: [(name: String, value: JSONValue)] {
    var key = value.token + 1
    return (0..<count).map { _ in
      defer { key += 1 + Int(key[1].extent) }
      return (value.name(ofKey: key), JSONValue(token: key + 1, document: value.document))
    }
  }
}
