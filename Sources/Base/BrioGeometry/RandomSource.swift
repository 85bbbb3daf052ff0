/// SplitMix64, by Steele, Lea and Flood.
package struct RandomSource {
  /// What the state advances by.
  package static var step: UInt64 { 0x9E37_79B9_7F4A_7C15 }

  private var state: UInt64

  package init(state: UInt64) { self.state = state }

  package static func mixed(_ bits: UInt64) -> UInt64 {
    let first = (bits ^ (bits >> 30)) &* 0xBF58_476D_1CE4_E5B9
    let second = (first ^ (first >> 27)) &* 0x94D0_49BB_1331_11EB
    return second ^ (second >> 31)
  }

  package mutating func nextBits() -> UInt64 {
    state &+= Self.step
    return Self.mixed(state)
  }

  /// From 0 to below 1.
  package mutating func next() -> Double { Double(Int64(nextBits() >> 11)) * 0x1p-53 }
  package mutating func next(in range: ClosedRange<Double>) -> Double {
    let share = next()
    return range.lowerBound == range.upperBound
      ? range.lowerBound : range.lowerBound + (range.upperBound - range.lowerBound) * share
  }
}
