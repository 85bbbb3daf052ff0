import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct CountdownTests {
  private final class Log { var count = 0 }
  private let log = Log()

  private func stage(from count: Int = 3, isSkippable: Bool = true, reducesMotion: Bool = false) async throws
    -> TestStage
  {
    try await TestStage(settings: StageSettings(reducesMotion: reducesMotion)) {
      Countdown(from: count, isSkippable: isSkippable) { log.count += 1 }
    }
  }

  @Test func stripSlidesACellAtATime() async throws {
    let stage = try await stage()
    try await stage.advance(to: 0.001)
    let first = try stage.view("countdown").shownFrame
    #expect(first.isClose(to: CGRect(x: 143, y: 342, width: 104, height: 160), within: 0.5))
    try await stage.advance(to: 0.9)
    #expect(try stage.view("countdown").shownFrame.isClose(to: CGRect(x: 130, y: 322, width: 130, height: 200)))
    let waiting = try stage.view("2")
    #expect(abs(waiting.shownFrame.midX - 255) < 0.01 && abs(waiting.opacity - 0.6) < 0.001)
    try await stage.advance(to: 1.1)
    #expect(abs(try stage.view("2").shownFrame.midX - 225) < 0.05)
    try await stage.advance(to: 1.3)
    let centred = try stage.view("2")
    #expect(abs(waiting.shownFrame.height / centred.shownFrame.height - 0.6) < 0.001 && centred.opacity == 1)
    try await stage.advance(to: 2.3)
    #expect(abs(try stage.view("GO").shownFrame.midX - 275) < 0.01)
  }

  @Test func eachBeatIsFeltAndItFinishesOnceItHasLeft() async throws {
    let stage = try await stage()
    try await stage.advance(to: 3.74)
    #expect(stage.haptics.map(\.feedback) == Array(repeating: .impact(weight: .heavy), count: 3) + [.success])
    #expect(zip(stage.haptics, [0.1, 1, 1.9, 2.8]).allSatisfy { abs($0.time - $1) < 1e-6 })
    #expect(try log.count == 0 && abs(stage.view("countdown").frame.width - 156) < 0.01)
    try await stage.advance(to: 6)
    #expect(log.count == 1 && !stage.shows("countdown"))
  }

  @Test(arguments: [true, false]) func tapSkipsItIfThatIsAllowed(isSkippable: Bool) async throws {
    let stage = try await stage(isSkippable: isSkippable)
    try await stage.advance(to: 0.5)
    try await stage.doubleTap(CGPoint(x: 195, y: 422))
    try await stage.advance(to: 0.66)
    #expect(log.count == (isSkippable ? 1 : 0))
    try await stage.advance(to: 5)
    #expect(log.count == 1 && stage.haptics.count == (isSkippable ? 1 : 4))
  }

  @Test(arguments: [(Int.min, "GO"), (0, "GO"), (.max, "99")]) func anyCountStartsAndReducedMotionOnlyFades(
    count: Int, first: String
  ) async throws {
    let stage = try await stage(from: count, reducesMotion: true)
    #expect(try stage.view("countdown").shownFrame.width == 130)
    try await stage.advance(to: 0.5)
    #expect(stage.texts == [first])
  }
}
