// No file in this target imports Foundation, so the stand-ins come from SwiftUI alone.
import SwiftUI

/// A clock, and what happened on it.
@MainActor
final class Recorder {
  let clock: StageClock
  /// Each entry is a name and the time in milliseconds, as in `tick@250`.
  private(set) var log: [String] = []
  var subscriptions: Set<AnyCancellable> = []

  init(seed: UInt64 = 0) { clock = StageClock(startDate: Date(timeIntervalSinceReferenceDate: 1000), seed: seed) }

  isolated deinit { clock.stop() }

  func note(_ name: Any) { log.append("\(name)@\(Int((CACurrentMediaTime() * 1000).rounded()))") }

  /// The log of a scene's first seconds.
  static func log(until time: Double, of scene: @MainActor (Recorder) -> Void) async throws -> [String] {
    let recorder = Recorder()
    defer { recorder.clock.stop() }
    recorder.clock.run { scene(recorder) }
    try await recorder.clock.advance(to: time)
    return recorder.log
  }
}
