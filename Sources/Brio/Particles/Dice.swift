/// SplitMix64, by Steele, Lea and Flood.
struct Dice {
  var state: UInt64

  static func mixed(_ bits: UInt64) -> UInt64 {
    let first: UInt64 = (bits ^ (bits >> 30)) &* 0xBF58_476D_1CE4_E5B9
    let second: UInt64 = (first ^ (first >> 27)) &* 0x94D0_49BB_1331_11EB
    return second ^ (second >> 31)
  }

  mutating func nextBits() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    return Self.mixed(state)
  }

  /// From 0 to below 1.
  mutating func next() -> Double { Double(Int64(nextBits() >> 11)) * 0x1p-53 }
  mutating func next(in range: ClosedRange<Double>) -> Double {
    let share: Double = next()
    return range.lowerBound == range.upperBound
      ? range.lowerBound : range.lowerBound + (range.upperBound - range.lowerBound) * share
  }
}
