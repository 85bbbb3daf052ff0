/// Checks text against RFC 8259 and writes it to a tape in one pass, without recursion.
///
/// Strings stay in the text until they are asked for. Bytes in them that are not UTF-8 are let through, because old
/// tools write names in other encodings.
struct JSONParser {
  private typealias Fault = JSONScanner.Fault

  /// A container that is still open.
  private struct Level {
    let start: Int
    let closer: UInt8
    var count: Int = 0
    /// Has the `JSONToken.bit` of each key set.
    var keyBits: UInt32 = 0

    var isObject: Bool { closer == UInt8(ascii: "}") }
  }

  private let text: UnsafeBufferPointer<UInt8>
  private let name: String
  private let limits: Limits
  private var tokens: UnsafeMutablePointer<JSONToken>
  private var capacity: Int

  private init(text: UnsafeBufferPointer<UInt8>, name: String, limits: Limits) {
    self.text = text
    self.name = name
    self.limits = limits
    capacity = max(1, min(text.count / 3 + 16, limits.documentValues))
    tokens = .allocate(capacity: capacity)
  }

  /// The caller owns its memory.
  static func tape(of text: UnsafeBufferPointer<UInt8>, name: String, limits: Limits) throws
    -> UnsafeMutablePointer<JSONToken>
  {
    var parser = JSONParser(text: text, name: name, limits: limits)
    do {
      try parser.parse()
      return parser.tokens
    } catch {
      parser.tokens.deallocate()
      throw error
    }
  }

  private mutating func parse() throws {
    guard text.count < UInt32.max else { throw error("JSON must be smaller than 4 GB.", at: 0, kind: .limitExceeded) }
    var scanner = JSONScanner(text: text)
    scanner.skipSpace()
    guard scanner.position < text.count else { throw BrioError(.badInput, "The file is empty.", at: name) }
    let outer: UnsafeMutableBufferPointer<Level> = .allocate(capacity: min(max(limits.nesting, 0), text.count))
    defer { outer.deallocate() }
    do { try parse(scanner, outer: outer) } catch { throw explain(error) }
  }

  /// - Parameter outer: Has room for as many levels as may be nested.
  private mutating func parse(_ start: JSONScanner, outer: UnsafeMutableBufferPointer<Level>) throws(Fault) {
    var (scanner, count, depth, level) = (start, 0, 0, Level(start: 0, closer: 0))
    while true {
      let first = scanner.next
      var isFirstMember = false
      if first | 0x20 == UInt8(ascii: "{") {
        // In ASCII, each closing bracket comes two after its opening one.
        let inner = Level(start: count, closer: first &+ 2)
        try append(JSONToken(payload: 0, kind: inner.isObject ? .object : .array), at: &count, scanner.position)
        scanner.position &+= 1
        guard depth < outer.count else { throw scanner.fault(.nesting) }
        (outer[depth], level, depth) = (level, inner, depth &+ 1)
        scanner.skipSpace()
        isFirstMember = scanner.next != level.closer
      } else {
        let position = scanner.position
        try append(scanner.readScalar(), at: &count, position)
        scanner.skipSpace()
      }
      while !isFirstMember {
        guard depth > 0 else {
          guard scanner.position == text.count else { throw scanner.fault(.expected("the end of the file")) }
          return
        }
        if scanner.pass(UInt8(ascii: ",")) { break }
        guard scanner.pass(level.closer) else {
          throw scanner.fault(.expected(level.isObject ? "',' or '}'" : "',' or ']'"))
        }
        tokens[level.start].close(count: level.count, keyBits: level.keyBits, extent: count &- level.start)
        depth &-= 1
        level = outer[depth]
      }
      level.count &+= 1
      guard level.isObject else { continue }
      let place = scanner.position &+ 1
      let key = try scanner.readKey()
      if level.keyBits & JSONToken.bit(ofKey: key) != 0, level.count > 32 || holds(key, from: level.start, to: count) {
        tokens[level.start].hasUniqueKeys = false
      }
      level.keyBits |= JSONToken.bit(ofKey: key)
      try append(JSONToken(payload: key, extent: UInt32(truncatingIfNeeded: place), kind: .key), at: &count, place)
      scanner.skipSpace()
      guard scanner.pass(UInt8(ascii: ":")) else { throw scanner.fault(.expected("':'")) }
    }
  }

  /// For an object that is still open.
  private func holds(_ name: UInt64, from object: Int, to end: Int) -> Bool {
    var key = object + 1
    while key < end, tokens[key].payload != name { key += 1 + Int(tokens[key + 1].extent) }
    return key < end
  }

  @inline(__always)
  private mutating func append(_ token: JSONToken, at count: inout Int, _ position: Int) throws(Fault) {
    if count == capacity { try grow(at: position) }
    (tokens + count).initialize(to: token)
    count &+= 1
  }

  @inline(never)
  private mutating func grow(at position: Int) throws(Fault) {
    guard capacity < limits.documentValues else { throw Fault(cause: .valueCount, position: position) }
    let (old, count) = (tokens, capacity)
    capacity = min(capacity * 2, limits.documentValues)
    tokens = .allocate(capacity: capacity)
    tokens.moveInitialize(from: old, count: count)
    old.deallocate()
  }

  private func explain(_ fault: Fault) -> BrioError {
    let position = fault.position
    switch fault.cause {
    case .escape: return error("A string has an escape that JSON does not allow.", at: position)
    case .hugeNumber: return error("The number is too large.", at: position)
    case .nesting:
      return error(
        "The JSON is nested more than \(limits.nesting) deep (Limits.nesting).", at: position, kind: .limitExceeded)
    case .valueCount:
      return error(
        "The JSON has more than \(limits.documentValues) values (Limits.documentValues).", at: position,
        kind: .limitExceeded)
    case .expected(let expected):
      guard position < text.count else {
        return error("The JSON ends too early; the file may be truncated.", at: position)
      }
      let byte = text[position]
      let found = (0x20..<0x7F).contains(byte) ? "'\(Unicode.Scalar(byte))'" : "byte \(byte)"
      return error("This is not valid JSON: expected \(expected) but found \(found).", at: position)
    }
  }

  private func error(_ message: String, at position: Int, kind: BrioError.Kind = .badInput) -> BrioError {
    var line = 1
    var column = 1
    for byte in text[..<position] where byte & 0xC0 != 0x80 {
      (line, column) = byte == 0x0A ? (line + 1, 1) : (line, column + 1)
    }
    return BrioError(kind, message, at: "\(name): line \(line), column \(column)")
  }
}

extension JSONScanner {
  @inline(__always)
  fileprivate mutating func readScalar() throws(Fault) -> JSONToken {
    if next &- UInt8(ascii: "0") < 10 || next == UInt8(ascii: "-") {
      return JSONToken(payload: try readNumber().bitPattern, kind: .number)
    }
    let (first, start) = (next, position)
    switch first {
    case UInt8(ascii: "\""):
      try skipString()
      return JSONToken(payload: UInt64(start + 1), kind: .string)
    case UInt8(ascii: "t"), UInt8(ascii: "f"):
      try pass(word: first == UInt8(ascii: "t") ? "'true'" : "'false'")
      return JSONToken(payload: first == UInt8(ascii: "t") ? 1 : 0, kind: .boolean)
    case UInt8(ascii: "n"):
      try pass(word: "'null'")
      return JSONToken(payload: 0, kind: .null)
    default: throw fault(.expected("a JSON value"))
    }
  }
}
