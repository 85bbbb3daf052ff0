/// A canonical prefix code, as in section 3.2.2 of RFC 1951.
struct HuffmanCode {
  /// A symbol, and the bits that follow its code.
  typealias Symbol = (index: Int, extra: Int, extraCount: Int)

  /// In bits; zero for a symbol that is not used.
  let lengths: [Int]
  /// With their bits in the order in which they are sent.
  let words: [Int]

  /// - Parameter counts: How often each symbol is used.
  init(counts: [Int], longest: Int) {
    var counts = counts
    // Readers refuse a code with fewer than two words.
    for symbol in 0..<2 where counts.count(where: { $0 > 0 }) < 2 { counts[symbol] += 1 }
    var lengths = Self.depths(of: counts)
    while lengths.contains(where: { $0 > longest }) {
      counts = counts.map { ($0 + 1) / 2 }
      lengths = Self.depths(of: counts)
    }
    var next = [Int](repeating: 0, count: longest + 2)
    for length in lengths where length > 0 { next[length + 1] += 1 }
    for length in 1...longest { next[length] = 2 * (next[length - 1] + next[length]) }
    self.lengths = lengths
    words = lengths.map { length in
      defer { next[length] += 1 }
      return (0..<length).reduce(0) { $0 << 1 | next[length] >> $1 & 1 }
    }
  }

  /// A symbol stands for a value's size and its leading bits.
  @inline(__always)
  static func symbol(for value: Int, first: Int, leadingBits: Int) -> Symbol {
    let extraCount = max(Int.bitWidth &- value.leadingZeroBitCount &- leadingBits, 0)
    let leading = value &>> extraCount
    return (first &+ extraCount &<< (leadingBits &- 1) &+ leading, value &- leading &<< extraCount, extraCount)
  }

  /// The symbols that spell a code's lengths, and a code for those. Deflate and lossless WebP have the same ones.
  static func describing(_ all: [Int]) -> (symbols: [Symbol], code: HuffmanCode) {
    var (symbols, index): ([Symbol], Int) = ([], 0)
    while index < all.count {
      let run = all[index...].prefix(all[index] == 0 ? 138 : 6).prefix { $0 == all[index] }.count
      let isRun = run >= 3 && (all[index] == 0 || index > 0 && all[index] == all[index - 1])
      symbols.append(
        !isRun
          ? (all[index], 0, 0) : all[index] != 0 ? (16, run - 3, 2) : run < 11 ? (17, run - 3, 3) : (18, run - 11, 7))
      index += isRun ? run : 1
    }
    let counts = symbols.reduce(into: [Int](repeating: 0, count: 19)) { $0[$1.index] += 1 }
    return (symbols, HuffmanCode(counts: counts, longest: 7))
  }

  /// Joined nodes come out in order of weight, so the lightest node is at the front of the leaves or of those.
  private static func depths(of counts: [Int]) -> [Int] {
    let symbols = counts.indices.filter { counts[$0] > 0 }.sorted { counts[$0] < counts[$1] }
    var weights = symbols.map { counts[$0] }
    var parents = [Int](repeating: 0, count: 2 * symbols.count - 1)
    var (leaf, joined) = (0, symbols.count)
    for node in symbols.count..<parents.count {
      var weight = 0
      for _ in 0..<2 {
        let isLeaf = leaf < symbols.count && (joined == node || weights[leaf] <= weights[joined])
        weight += weights[isLeaf ? leaf : joined]
        parents[isLeaf ? leaf : joined] = node
        if isLeaf { leaf += 1 } else { joined += 1 }
      }
      weights.append(weight)
    }
    var depths = [Int](repeating: 0, count: parents.count)
    for node in parents.indices.dropLast().reversed() { depths[node] = depths[parents[node]] + 1 }
    return zip(symbols, depths).reduce(into: counts.map { _ in 0 }) { $0[$1.0] = $1.1 }
  }
}
