extension [UInt8] {
  /// Swift traps on overflow and on making an integer of NaN, which changes to single bytes seldom reach.
  private static let awkwardNumbers = """
    0 -0 1 -1 2 3 0.5 100 255 256 -100 1000 32768 65536 1e6 -1e6 2147483648 4294967296 1e9 -1e9 1e12 9e14 -9e14 \
    9223372036854775807 -9223372036854775808 1e19 1e30 -1e30 1e38 4e38 1e150 1e308 -1e308 1e999 1e-6 1e-9 1e-15 \
    1e-38 1e-160 1e-308 5e-324 NaN Infinity
    """.split(separator: " ").map { Array($0.utf8) }

  /// Replaces one number that is written as text. False if there is none.
  package mutating func replaceNumber(using random: inout some RandomNumberGenerator) -> Bool {
    func isDigit(_ index: Int) -> Bool { (0x30...0x39).contains(self[index]) || self[index] == 0x2E }
    guard let start = indices.filter({ isDigit($0) && ($0 == 0 || !isDigit($0 - 1)) }).randomElement(using: &random),
      let number = Self.awkwardNumbers.randomElement(using: &random)
    else { return false }
    let end = (start..<count).first { !isDigit($0) } ?? count
    replaceSubrange((start > 0 && self[start - 1] == 0x2D ? start - 1 : start)..<end, with: number)
    return true
  }

  /// Makes one change, of the kinds that a damaged or a hostile file has.
  package mutating func damage(using random: inout some RandomNumberGenerator) {
    guard let place = indices.randomElement(using: &random) else { return }
    let span = place..<Swift.min(place + .random(in: 1...40, using: &random), count)
    switch Int.random(in: 0..<10, using: &random) {
    case 0: removeSubrange(span)
    case 1: insert(contentsOf: self[span], at: place)
    case 2: removeLast(count - place)
    case 3..<9 where replaceNumber(using: &random): break
    default: self[place] = Bool.random(using: &random) ? 255 : .random(in: 0...255, using: &random)
    }
  }
}
