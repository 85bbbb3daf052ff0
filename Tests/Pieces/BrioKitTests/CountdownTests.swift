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
    #expect(first.isClose(to: CGRect(x: 115, y: 302, width: 160, height: 240), within: 0.5))
    try await stage.advance(to: 0.9)
    #expect(try stage.view("countdown").shownFrame.isClose(to: CGRect(x: 95, y: 272, width: 200, height: 300)))
    #expect(stage.texts == ["3"])
    try await stage.advance(to: 1.1)
    let halfWay = try stage.view("2")
    #expect(abs(halfWay.shownFrame.midX - 255) < 0.1 && abs(halfWay.opacity - 0.5) < 0.001)
    try await stage.advance(to: 1.3)
    let centred = try stage.view("2")
    #expect(abs(halfWay.shownFrame.height / centred.shownFrame.height - 0.8) < 0.001 && stage.texts == ["2"])
  }

  @Test func eachBeatIsFeltAndItFinishesOnceItHasLeft() async throws {
    let stage = try await stage()
    try await stage.advance(to: 3.74)
    #expect(stage.haptics.map(\.feedback) == Array(repeating: .impact(weight: .heavy), count: 3) + [.success])
    #expect(zip(stage.haptics, [0.1, 1, 1.9, 2.8]).allSatisfy { abs($0.time - $1) < 1e-6 })
    #expect(try log.count == 0 && abs(stage.view("countdown").frame.width - 240) < 0.01)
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
    #expect(try stage.view("countdown").shownFrame.width == 200)
    try await stage.advance(to: 0.5)
    #expect(stage.texts == [first])
  }
}
