/// Checks text against RFC 8259 and writes it to a tape in one pass, without recursion.
///
/// Strings stay in the text until they are asked for. Bytes in them that are not UTF-8 are let through, because old
/// tools write names in other encodings.
struct JSONParser: ~Copyable {
  private let text: UnsafeBufferPointer<UInt8>
  private let name: String
  private let limits: Limits
  private var position: Int = 0
  private(set) var tokens: UnsafeMutablePointer<JSONToken>
  private var count: Int = 0
  private var capacity: Int

  private static let powersOfTen: [Double] = Array(sequence(first: 1.0) { $0 * 10 }.prefix(23))

  init(text: UnsafeBufferPointer<UInt8>, name: String, limits: Limits) {
    self.text = text
    self.name = name
    self.limits = limits
    capacity = max(1, min(text.count / 3 + 16, limits.documentValues))
    tokens = .allocate(capacity: capacity)
  }

  deinit { tokens.deallocate() }

  mutating func parse() throws {
    guard text.count < UInt32.max else { throw error("JSON must be smaller than 4 GB.", kind: .limitExceeded) }
    skipSpace()
    guard position < text.count else { throw BrioError(.badInput, "The file is empty.", at: name) }
    var open: [Int] = []
    repeat {
      if try beginValue() {
        guard open.count < limits.nesting else {
          throw error("The JSON is nested more than \(limits.nesting) deep (Limits.nesting).", kind: .limitExceeded)
        }
        open.append(count - 1)
      }
    } while try findNextValue(in: &open)
    guard position == text.count else { throw unexpected("the end of the file") }
  }

  /// Reads a whole scalar, or else opens a container and returns true.
  @inline(__always)
  private mutating func beginValue() throws -> Bool {
    switch next {
    case UInt8(ascii: "{"), UInt8(ascii: "["):
      try append(next == UInt8(ascii: "{") ? .object : .array, payload: 0)
      (tokens[count - 1].hasUniqueKeys, tokens[count - 1].keyBits) = (true, 0)
      position += 1
      return true
    case UInt8(ascii: "\""):
      try append(.string, payload: UInt64(position + 1))
      _ = try skipString()
    case UInt8(ascii: "-"), UInt8(ascii: "0")...UInt8(ascii: "9"):
      try append(.number, payload: readNumber().bitPattern)
    case UInt8(ascii: "t"): try readWord("true", as: .boolean, payload: 1)
    case UInt8(ascii: "f"): try readWord("false", as: .boolean, payload: 0)
    case UInt8(ascii: "n"): try readWord("null", as: .null, payload: 0)
    default: throw unexpected("a JSON value")
    }
    return false
  }

  /// Passes closing brackets, a comma and a key. False once the outermost value is complete.
  @inline(__always)
  private mutating func findNextValue(in open: inout [Int]) throws -> Bool {
    skipSpace()
    while let container = open.last {
      let isObject = tokens[container].kind == .object
      if next == (isObject ? UInt8(ascii: "}") : UInt8(ascii: "]")) {
        tokens[container].extent = UInt32(truncatingIfNeeded: count - container)
        open.removeLast()
        position += 1
        skipSpace()
        continue
      }
      if tokens[container].payload > 0 { try pass(UInt8(ascii: ","), else: isObject ? "',' or '}'" : "',' or ']'") }
      tokens[container].payload += 1
      if isObject { try readKey(in: container) }
      return true
    }
    return false
  }

  @inline(__always)
  private mutating func readKey(in object: Int) throws {
    guard next == UInt8(ascii: "\"") else { throw unexpected("a key in double quotes") }
    let start = position + 1
    let packed =
      try skipString()
      ? Array(JSONString.decode(text, from: start).utf8).withUnsafeBufferPointer { JSONObject.shortName($0) }
      : JSONObject.shortName(UnsafeBufferPointer(rebasing: text[start..<position - 1]))
    let bit = JSONToken.bit(ofKey: packed)
    if tokens[object].keyBits & bit != 0, tokens[object].payload > 32 || holds(key: packed, object) {
      tokens[object].hasUniqueKeys = false
    }
    tokens[object].keyBits |= bit
    try append(.key, payload: packed, extent: UInt32(truncatingIfNeeded: start))
    skipSpace()
    try pass(UInt8(ascii: ":"), else: "':'")
  }

  /// For an object that is still open.
  private func holds(key name: UInt64, _ object: Int) -> Bool {
    var key = object + 1
    while key < count, tokens[key].payload != name { key += 1 + Int(tokens[key + 1].extent) }
    return key < count
  }

  /// Returns whether the string has escapes.
  @inline(__always)
  private mutating func skipString() throws -> Bool {
    var hasEscapes = false
    position += 1
    while true {
      position = JSONString.endOfPlainRun(text, from: position)
      guard next == UInt8(ascii: "\\") else { break }
      guard let escape = JSONString.Escape(text, at: position) else {
        throw error("A string has an escape that JSON does not allow.")
      }
      position += escape.length
      hasEscapes = true
    }
    guard next == UInt8(ascii: "\"") else { throw unexpected("the end of the string") }
    position += 1
    return hasEscapes
  }

  /// Exact up to 15 digits, and within one unit in the last place beyond that.
  @inline(__always)
  private mutating func readNumber() throws -> Double {
    let start = position
    let isNegative = next == UInt8(ascii: "-")
    if isNegative { position += 1 }
    var mantissa: UInt64 = 0
    var wholeDigits = 0
    if next == UInt8(ascii: "0") { position += 1 } else { wholeDigits = try readDigits(into: &mantissa) }
    var fractionDigits = 0
    if next == UInt8(ascii: ".") {
      position += 1
      fractionDigits = try readDigits(into: &mantissa)
    }
    guard next | 0x20 != UInt8(ascii: "e"), wholeDigits + fractionDigits <= 19 else {
      return try finishUnusualNumber(from: start)
    }
    let magnitude = fractionDigits == 0 ? Double(mantissa) : Double(mantissa) / Self.powersOfTen[fractionDigits]
    return isNegative ? -magnitude : magnitude
  }

  private mutating func finishUnusualNumber(from start: Int) throws -> Double {
    if next | 0x20 == UInt8(ascii: "e") {
      position += 1
      if next == UInt8(ascii: "+") || next == UInt8(ascii: "-") { position += 1 }
      var exponent: UInt64 = 0
      _ = try readDigits(into: &exponent)
    }
    guard let value = Double(String(decoding: text[start..<position], as: UTF8.self)), value.isFinite else {
      position = start
      throw error("The number is too large.")
    }
    return value
  }

  @inline(__always)
  private mutating func readDigits(into value: inout UInt64) throws -> Int {
    let start = position
    while next &- UInt8(ascii: "0") < 10 {
      value = value &* 10 &+ UInt64(next &- UInt8(ascii: "0"))
      position += 1
    }
    guard position > start else { throw unexpected("a digit") }
    return position - start
  }

  private mutating func readWord(_ word: StaticString, as kind: JSONToken.Kind, payload: UInt64) throws {
    for index in 0..<word.utf8CodeUnitCount {
      guard next == word.utf8Start[index] else { throw unexpected("'\(word)'") }
      position += 1
    }
    try append(kind, payload: payload)
  }

  @inline(__always)
  private var next: UInt8 { position < text.count ? text[position] : 0 }

  @inline(__always)
  private mutating func skipSpace() {
    while next <= 0x20, next == 0x20 || next == 0x0A || next == 0x0D || next == 0x09 { position += 1 }
  }

  @inline(__always)
  private mutating func pass(_ byte: UInt8, else expected: StaticString) throws {
    guard next == byte else { throw unexpected("\(expected)") }
    position += 1
    skipSpace()
  }

  @inline(__always)
  private mutating func append(_ kind: JSONToken.Kind, payload: UInt64, extent: UInt32 = 1) throws {
    if count == capacity { try grow() }
    (tokens + count).initialize(to: JSONToken(payload: payload, extent: extent, kind: kind))
    count += 1
  }

  private mutating func grow() throws {
    guard capacity < limits.documentValues else {
      throw error(
        "The JSON has more than \(limits.documentValues) values (Limits.documentValues).", kind: .limitExceeded)
    }
    capacity = min(capacity * 2, limits.documentValues)
    let larger: UnsafeMutablePointer<JSONToken> = .allocate(capacity: capacity)
    larger.moveInitialize(from: tokens, count: count)
    tokens.deallocate()
    tokens = larger
  }

  private func unexpected(_ expected: String) -> BrioError {
    guard position < text.count else { return error("The JSON ends too early; the file may be truncated.") }
    let found = (0x20..<0x7F).contains(next) ? "'\(Unicode.Scalar(next))'" : "byte \(next)"
    return error("This is not valid JSON: expected \(expected) but found \(found).")
  }

  private func error(_ message: String, kind: BrioError.Kind = .badInput) -> BrioError {
    var line = 1
    var column = 1
    for byte in text[..<position] where byte & 0xC0 != 0x80 {
      (line, column) = byte == 0x0A ? (line + 1, 1) : (line, column + 1)
    }
    return BrioError(kind, message, at: "\(name): line \(line), column \(column)")
  }
}
