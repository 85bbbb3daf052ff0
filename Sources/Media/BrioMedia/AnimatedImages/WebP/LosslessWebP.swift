/// Writes an image with one byte for each pixel in WebP's lossless format, RFC 9649.
///
/// libwebp takes about as long over a drawing's alpha as over its colour, since it hashes every pixel of a flat area.
enum LosslessWebP {
  /// Joins matches, which may be longer here than in deflate.
  private struct Tokens: MatchSink {
    var all: [MatchToken] = []

    mutating func add(_ token: MatchToken) {
      guard token.length > 1, let last = all.last, last.length > 1, last.value == token.value,
        last.length + token.length <= 4096
      else { return all.append(token) }
      all[all.count - 1] = MatchToken(length: Int(last.length + token.length), distance: Int(token.value))
    }

    mutating func takeBack(atMost byteCount: Int) -> Int {
      var taken = 0
      while let last = all.last, taken + Int(last.length) <= byteCount { taken += Int(all.removeLast().length) }
      return taken
    }
  }

  private static let lengthOrder: [Int] = [17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
  /// The sizes of the alphabets of green, which also has the lengths of matches, and of distances.
  private static let (greenCount, distanceCount): (Int, Int) = (280, 40)

  /// The short code of the pixel that is `left` before and `up` above, at `16 * up + left + 7`. The nearest come first.
  private static let nearCodes: [Int] = {
    func rank(_ index: Int) -> (Int, Int, Int) {
      let (left, up) = (index % 16 - 7, index / 16)
      return (left * left + up * up, abs(left), -left)
    }
    return (8..<128).sorted { rank($0) < rank($1) }.enumerated().reduce(into: Array(repeating: 0, count: 128)) {
      $0[$1.element] = $1.offset + 1
    }
  }()

  /// What follows the first byte of an `ALPH` chunk.
  static func stream(levels: [UInt8], width: Int) -> [UInt8] { stream(levels, width: width) { _ in } }

  /// The contents of a `VP8L` chunk.
  /// - Parameter palette: Up to 256 straight colours.
  static func image(indices: [UInt8], width: Int, palette: [UInt32]) -> [UInt8] {
    // With under 17 colours, readers expect several pixels in a byte.
    let palette = palette + repeatElement(0, count: max(17 - palette.count, 0))
    return stream(indices, width: width) { bits in
      let (signature, hasAlpha, indexingTransform) = (0x2F, 1, 0b111)
      bits.add(signature | (width - 1) << 8 | (indices.count / width - 1) << 22 | hasAlpha << 36, count: 40)
      bits.add(indexingTransform | (palette.count - 1) << 3, count: 11)
      write(palette, to: &bits)
    }
  }

  private static func stream(_ bytes: [UInt8], width: Int, header: (inout BitPacker) -> Void) -> [UInt8] {
    var tokens = Tokens()
    var finder = MatchFinder(for: .init(rowBytes: width, pixelBytes: 1, tries: 8), batchBytes: bytes.count)
    finder.scan(byteCount: bytes.count, into: &tokens) { $0.initialize(from: bytes, count: bytes.count) }
    // A token takes at most 54 bits, and a palette and the codes under 4,000 bytes.
    var bits = BitPacker(start: .allocate(capacity: 7 * tokens.all.count + 4096))
    defer { bits.start.deallocate() }
    header(&bits)
    // No more transforms, no cache of colours, and one set of codes.
    bits.add(0, count: 3)
    write(tokens.all, width: width, to: &bits)
    bits.add(0, count: 7)
    return Array(bits.takeWholeBytes())
  }

  /// The bytes are stored as green.
  private static func write(_ tokens: [MatchToken], width: Int, to bits: inout BitPacker) {
    func green(_ token: MatchToken) -> HuffmanCode.Symbol {
      token.length == 1
        ? (Int(token.value), 0, 0) : HuffmanCode.symbol(for: Int(token.length) - 1, first: 256, leadingBits: 2)
    }
    func distance(_ token: MatchToken) -> HuffmanCode.Symbol {
      let (up, column) = (Int(token.value) + 7).quotientAndRemainder(dividingBy: width)
      let near = up < 8 && column < 16 ? nearCodes[16 * up + column] : 0
      return HuffmanCode.symbol(for: (near > 0 ? near : Int(token.value) + 120) - 1, first: 0, leadingBits: 2)
    }
    let greens = writeCode(for: tokens.lazy.map { green($0).index }, of: greenCount, to: &bits)
    for _ in ["red", "blue", "alpha"] { writeUnusedCode(to: &bits) }
    let matches = tokens.lazy.filter { $0.length > 1 }
    let distances = writeCode(for: matches.map { distance($0).index }, of: distanceCount, to: &bits)
    for token in tokens {
      bits.add(green(token), in: greens)
      if token.length > 1 { bits.add(distance(token), in: distances) }
    }
  }

  /// Each colour is stored as its difference from the one before.
  private static func write(_ palette: [UInt32], to bits: inout BitPacker) {
    let greenRedBlueAlpha = [8, 0, 16, 24].map { shift in
      zip(palette, [0] + palette).map { Int(($0 >> shift &- $1 >> shift) & 255) }
    }
    let hasCache = 0
    bits.add(hasCache, count: 1)
    let codes = zip(greenRedBlueAlpha, [greenCount, 256, 256, 256]).map { writeCode(for: $0, of: $1, to: &bits) }
    writeUnusedCode(to: &bits)
    for index in palette.indices {
      for (channel, code) in zip(greenRedBlueAlpha, codes) { bits.add((channel[index], 0, 0), in: code) }
    }
  }

  private static func writeCode(
    for symbols: some Sequence<Int>, of alphabetSize: Int, to bits: inout BitPacker
  ) -> HuffmanCode {
    let counts = symbols.reduce(into: [Int](repeating: 0, count: alphabetSize)) { $0[$1] += 1 }
    let code = HuffmanCode(counts: counts, longest: 15)
    let description = HuffmanCode.describing(code.lengths)
    let (isSimple, endsEarly) = (0, 0)
    bits.add(isSimple | (lengthOrder.count - 4) << 1, count: 5)
    for symbol in lengthOrder { bits.add(description.code.lengths[symbol], count: 3) }
    bits.add(endsEarly, count: 1)
    for symbol in description.symbols { bits.add(symbol, in: description.code) }
    return code
  }

  /// A simple code whose only symbol is 0, which then takes no bits.
  private static func writeUnusedCode(to bits: inout BitPacker) { bits.add(1, count: 4) }
}
