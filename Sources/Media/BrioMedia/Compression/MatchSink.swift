/// A byte, or a repeat of earlier bytes.
struct MatchToken {
  /// One for a literal.
  let length: UInt16
  /// A literal's byte, or a match's distance.
  let value: UInt16

  init(literal: UInt8) { (length, value) = (1, UInt16(literal)) }

  init(length: Int, distance: Int) {
    (self.length, value) = (UInt16(truncatingIfNeeded: length), UInt16(truncatingIfNeeded: distance))
  }
}

/// Takes what a `MatchFinder` finds.
protocol MatchSink: ~Copyable {
  mutating func add(_ token: MatchToken)
  /// Removes the last tokens that fit in so many bytes, and returns the bytes that they stood for.
  mutating func takeBack(atMost byteCount: Int) -> Int
}
