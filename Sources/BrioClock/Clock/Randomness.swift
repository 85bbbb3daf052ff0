import Synchronization

/// A stage's random numbers.
final class Randomness: Sendable {
  private let counter: Atomic<UInt64>
  /// The state of `drand48`, which a scene may seed for itself.
  let congruential: Mutex<[UInt16]>

  init(seed: UInt64) {
    counter = Atomic(seed)
    congruential = Mutex(Self.congruentialState(seed: seed))
  }

  /// SplitMix64, by Steele, Lea and Flood.
  func next() -> UInt64 {
    var bits: UInt64 = counter.wrappingAdd(0x9E37_79B9_7F4A_7C15, ordering: .relaxed).newValue
    bits = (bits ^ (bits >> 30)) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
    return bits ^ (bits >> 31)
  }

  /// As POSIX defines `srand48`.
  static func congruentialState(seed: UInt64) -> [UInt16] {
    [0x330E, UInt16(truncatingIfNeeded: seed), UInt16(truncatingIfNeeded: seed >> 16)]
  }
}
