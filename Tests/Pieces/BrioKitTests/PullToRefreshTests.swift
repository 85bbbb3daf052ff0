import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct PullToRefreshTests {
  private final class Log { var count = 0 }
  private let log = Log()

  private func shown(
    threshold: CGFloat = 150, height: CGFloat = 844, length: CGFloat = 3000, work: Double = 3,
    reducesMotion: Bool = false
  ) async throws -> TestStage {
    try await TestStage(size: CGSize(width: 390, height: height), settings: StageSettings(reducesMotion: reducesMotion))
    {
      PullToRefresh(threshold: threshold) {
        log.count += 1
        if work > 0 { try? await Task.sleep(for: .seconds(work)) }
      } content: {
        Color.red.frame(height: length).accessibilityIdentifier("list")
      }
    }
  }

  private func top(_ stage: TestStage) throws -> CGFloat { try #require(stage.views("list").first).shownFrame.minY }

  /// How far a finger goes to bring the content down so far, by the rubber band's formula.
  private func travel(_ pull: CGFloat) -> CGFloat { pull / (1 - pull / 844) / 0.55 }

  @Test(arguments: [150, CGFloat.nan, -1]) func captionRisesAndItFiresOnceAt150(threshold: CGFloat) async throws {
    let stage = try await shown(threshold: threshold)
    try await stage.fingerDown(on: CGPoint(x: 195, y: 100))
    for (pull, opacity) in [(75.0, 0.3), (149, 0.596)] {
      try await stage.moveFinger(to: CGPoint(x: 195, y: 100 + travel(pull)))
      #expect(abs(try stage.view("pull-to-refresh.caption").opacity - opacity) < 0.001 && log.count == 0)
    }
    try await stage.moveFinger(to: CGPoint(x: 195, y: 100 + travel(151)))
    #expect(log.count == 1)
    try await stage.advance(by: 4)
    try await stage.moveFinger(dx: 0, dy: 100)
    #expect(log.count == 1 && stage.haptics.map(\.feedback) == [.impact])
  }

  @Test(arguments: [(false, -2.84), (true, 0)])
  func contentHoldsUnderASpinnerUntilTheWorkEnds(reducesMotion: Bool, overshoot: CGFloat) async throws {
    let stage = try await shown(reducesMotion: reducesMotion)
    try await stage.drag(CGPoint(x: 195, y: 100), dx: 0, dy: 400)
    try await stage.advance(by: 1.5)
    #expect(abs(try top(stage) - 30) < 0.1)
    #expect(abs(try stage.view("pull-to-refresh.spinner").shownFrame.midY - 15) < 0.1)
    // Damped at 0.6, a spring overshoots by exp(-0.75π) of its 30 points.
    var highest: CGFloat = 30
    for _ in 0..<180 {
      try await stage.advance(by: 1.0 / 60)
      highest = min(highest, try top(stage))
    }
    #expect(abs(highest - overshoot) < 0.05)
    try await stage.settle()
    #expect(try top(stage) == 0 && !stage.shows("pull-to-refresh.spinner"))
  }

  @Test(arguments: [(30.0, 1), (0, 2)]) func secondPullFiresOnlyAfterTheWork(work: Double, count: Int) async throws {
    let stage = try await shown(work: work)
    for _ in 0..<2 {
      try await stage.drag(CGPoint(x: 195, y: 100), dx: 0, dy: 400)
      try await stage.advance(by: 1.5)
    }
    #expect(log.count == count && stage.haptics.count == count)
  }

  @Test func flickCoastsAndItsBounceDoesNotFire() async throws {
    let stage = try await shown()
    try await stage.flick(CGPoint(x: 195, y: 700), vx: 0, vy: -2000)
    try await stage.settle()
    #expect(try top(stage) < -1000)
    try await stage.flick(CGPoint(x: 195, y: 20), vx: 0, vy: 8000)
    try await stage.advance { (try? top(stage)) ?? 0 > 150 }
    try await stage.settle()
    #expect(try log.count == 0 && top(stage) == 0)
  }

  @Test func emptyContentInASmallViewStillFires() async throws {
    let stage = try await shown(height: 140, length: 0)
    try await stage.drag(CGPoint(x: 195, y: 2), dx: 0, dy: 136)
    #expect(log.count == 1)
  }
}
