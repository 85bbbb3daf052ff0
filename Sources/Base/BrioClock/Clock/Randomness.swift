import BrioGeometry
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

  func next() -> UInt64 { RandomSource.mixed(counter.wrappingAdd(RandomSource.step, ordering: .relaxed).newValue) }

  /// As POSIX defines `srand48`.
  static func congruentialState(seed: UInt64) -> [UInt16] {
    [0x330E, UInt16(truncatingIfNeeded: seed), UInt16(truncatingIfNeeded: seed >> 16)]
  }
}
