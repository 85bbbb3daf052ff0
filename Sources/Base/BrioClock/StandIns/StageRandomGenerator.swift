import Foundation

/// Random numbers from the seed of the stage whose code is running. Outside any stage they are the system's.
public struct StageRandomGenerator: RandomNumberGenerator, Sendable {
  /// It has no state: all generators on a stage draw from one sequence.
  public init() {}

  public func next() -> UInt64 { StageClock.current?.randomness.next() ?? UInt64.random(in: .min ... .max) }

  /// A version 4 UUID.
  public func uuid() -> UUID {
    var bytes = unsafeBitCast((next(), next()), to: uuid_t.self)
    bytes.6 = bytes.6 & 0x0F | 0x40
    bytes.8 = bytes.8 & 0x3F | 0x80
    return UUID(uuid: bytes)
  }

  /// The next number of POSIX's `drand48`, of which each stage has a sequence of its own.
  public func nextCongruential() -> Double {
    StageClock.current?.randomness.congruential.withLock { erand48(&$0) } ?? drand48()
  }

  /// Restarts that sequence, as `srand48` does.
  public func seedCongruential(_ seed: Int) {
    guard let clock = StageClock.current else { return srand48(seed) }
    clock.randomness.congruential.withLock { $0 = Randomness.congruentialState(seed: UInt64(truncatingIfNeeded: seed)) }
  }
}
