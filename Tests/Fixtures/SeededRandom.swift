/// SplitMix64, so that a test which fails does so every time.
package struct SeededRandom: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: Int) { state = UInt64(seed) }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
    return bits ^ (bits >> 31)
  }

  package mutating func number(_ low: Double = 0, _ high: Double = 1) -> Double {
    .random(in: low...high, using: &self)
  }
  package mutating func chance(_ share: Double) -> Bool { number() < share }
}
