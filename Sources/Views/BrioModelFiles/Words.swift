import BrioFiles

/// Reads little-endian 32-bit words, and runs of bytes, never past the end.
struct WordReader {
  let failure: BrioError
  private var rest: ArraySlice<UInt8>

  init(_ bytes: ArraySlice<UInt8>, failure: BrioError) { (rest, self.failure) = (bytes, failure) }

  var isAtEnd: Bool { rest.isEmpty }

  mutating func bytes(_ count: Int) throws -> ArraySlice<UInt8> {
    guard count <= rest.count else { throw failure }
    defer { rest = rest.dropFirst(count) }
    return rest.prefix(count)
  }

  mutating func word() throws -> Int { try bytes(4).reversed().reduce(0) { $0 << 8 | Int($1) } }

  /// Bytes that follow their count.
  mutating func block() throws -> ArraySlice<UInt8> { try bytes(word()) }
  mutating func text() throws -> String { String(decoding: try block(), as: UTF8.self) }

  /// Items that follow their count.
  mutating func list<Item>(_ item: (inout WordReader) throws -> Item) throws -> [Item] {
    var items: [Item] = []
    for _ in 0..<(try word()) { items.append(try item(&self)) }
    return items
  }
}

extension ArraySlice<UInt8> {
  var words: [UInt32] {
    withUnsafeBytes { raw in (0..<raw.count / 4).map { raw.loadUnaligned(fromByteOffset: 4 * $0, as: UInt32.self) } }
  }

  var floats: [Double] { words.map { Double(Float(bitPattern: $0)) } }

  var vectors: [SIMD3<Double>] {
    let numbers = floats
    return (0..<numbers.count / 3).map { (index: Int) in SIMD3(numbers[3 * index..<3 * index + 3]) }
  }
}

extension [UInt8] {
  /// The low bytes of a number, least significant first.
  static func word(_ value: Int, size: Int = 4) -> [UInt8] {
    (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
  }
}
