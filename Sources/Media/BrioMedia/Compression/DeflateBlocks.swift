/// Writes literals and matches as the blocks of RFC 1951, each with codes of its own.
struct DeflateBlocks: ~Copyable, MatchSink {
  private static var capacity: Int { 8192 }
  private static var endOfBlock: Int { 256 }
  /// A token takes at most 48 bits, and a header under 600 bytes.
  private static var mostBytes: Int { 6 * capacity + 1024 }
  private static let lengthOrder: [Int] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]

  private let tokens: UnsafeMutablePointer<MatchToken> = .allocate(capacity: capacity)
  private var count: Int = 0
  private var output: [UInt8]
  private var bits = BitPacker(start: .allocate(capacity: mostBytes))

  init(after header: [UInt8]) { output = header }

  deinit {
    tokens.deallocate()
    bits.start.deallocate()
  }

  @inline(__always)
  mutating func add(_ token: MatchToken) {
    if count == Self.capacity { writeBlock(isLast: false) }
    tokens[count] = token
    count &+= 1
  }

  @inline(__always)
  mutating func takeBack(atMost byteCount: Int) -> Int {
    var taken = 0
    while count > 0, taken &+ Int(tokens[count &- 1].length) <= byteCount {
      count &-= 1
      taken &+= Int(tokens[count].length)
    }
    return taken
  }

  mutating func finish() -> [UInt8] {
    writeBlock(isLast: true)
    return output
  }

  @inline(never)
  private mutating func writeBlock(isLast: Bool) {
    let block = UnsafeBufferPointer(start: tokens, count: count)
    var (lengthCounts, distanceCounts) = ([Int](repeating: 0, count: 286), [Int](repeating: 0, count: 30))
    lengthCounts[Self.endOfBlock] = 1
    for token in block {
      lengthCounts[Self.lengthSymbol(of: token).index] &+= 1
      if token.length > 1 { distanceCounts[Self.distanceSymbol(of: token).index] &+= 1 }
    }
    let lengths = HuffmanCode(counts: lengthCounts, longest: 15)
    let distances = HuffmanCode(counts: distanceCounts, longest: 15)
    bits.add(isLast ? 0b101 : 0b100, count: 3)
    writeCodeLengths(lengths.lengths, distances.lengths)
    // A local copy stays in registers.
    var packer = bits
    for token in block {
      packer.add(Self.lengthSymbol(of: token), in: lengths)
      if token.length > 1 { packer.add(Self.distanceSymbol(of: token), in: distances) }
    }
    packer.add((Self.endOfBlock, 0, isLast ? 7 : 0), in: lengths)
    output += packer.takeWholeBytes()
    (bits, count) = (packer, 0)
  }

  private mutating func writeCodeLengths(_ lengths: [Int], _ distances: [Int]) {
    let (symbols, code) = HuffmanCode.describing(lengths + distances)
    bits.add(lengths.count - 257, count: 5)
    bits.add(distances.count - 1, count: 5)
    bits.add(Self.lengthOrder.count - 4, count: 4)
    for symbol in Self.lengthOrder { bits.add(code.lengths[symbol], count: 3) }
    for symbol in symbols { bits.add(symbol, in: code) }
  }

  @inline(__always)
  private static func lengthSymbol(of token: MatchToken) -> HuffmanCode.Symbol {
    if token.length == 1 { return (Int(token.value), 0, 0) }
    return token.length == 258
      ? (285, 0, 0) : HuffmanCode.symbol(for: Int(token.length) &- 3, first: 257, leadingBits: 3)
  }

  @inline(__always)
  private static func distanceSymbol(of token: MatchToken) -> HuffmanCode.Symbol {
    HuffmanCode.symbol(for: Int(token.value) &- 1, first: 0, leadingBits: 2)
  }
}
