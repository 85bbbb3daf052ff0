import BrioKit
import BrioTesting
import SwiftUI
import Testing

/// The flower's centre is at (160, 145).
@MainActor @Suite struct ActivityDialTests {
  @Observable final class Model {
    var emoji = "🙂"
    var openings: [Bool] = []
  }

  private struct Screen: View {
    @Bindable var model: Model
    let score: Double
    let legend: String?
    let choices: [String]?

    var body: some View {
      if let choices {
        ActivityDial(score: score, emoji: $model.emoji, choices: choices, levels: [])
      } else {
        ActivityDial(
          score: score, emoji: $model.emoji, caption: "Today", legend: legend,
          onOpenChange: { model.openings.append($0) })
      }
    }
  }

  private let model = Model()

  private func dial(
    score: Double = 60, legend: String? = nil, choices: [String]? = nil,
    size: CGSize = CGSize(width: 320, height: 380), reducesMotion: Bool = false
  ) async throws -> TestStage {
    try await TestStage(size: size, settings: StageSettings(reducesMotion: reducesMotion)) {
      Screen(model: model, score: score, legend: legend, choices: choices)
    }
  }

  private func reach(_ stage: TestStage, of index: Int) throws -> Double {
    let place = try stage.view("activity-dial.choice.\(index)").point(.center)
    return hypot(place.x - 160, place.y - 145)
  }

  /// Checks every part against one measure of how far it has opened.
  private func expect(_ stage: TestStage, openBy share: Double) throws {
    let petals = stage.views("activity-dial.petal")
    #expect(petals.count == 8 && petals.allSatisfy { abs($0.shownFrame.width - (80 - 40 * share)) < 0.05 })
    let emoji = try stage.view("activity-dial.emoji").shownFrame
    #expect(abs(emoji.midY - (175 - 30 * share)) < 0.05 && abs(emoji.width - 40 * (1 + share)) < 0.05)
    let score = try stage.view("activity-dial.score")
    #expect(abs(score.shownFrame.midY - (132 - 30 * share)) < 0.05)
    for view in try [score, stage.view("Today"), stage.view("activity-dial.legend")]
      + stage.views("activity-dial.segment")
    {
      #expect(abs(view.opacity - (1 - share)) < 0.002)
    }
    #expect(stage.shows("activity-dial.choice.0") == (share > 0))
    for index in 0..<10 where share > 0 { #expect(abs(try reach(stage, of: index) - 120 * share) < 0.1) }
  }

  @Test func tapOpensEveryPartTogetherAndAPickClosesThem() async throws {
    let stage = try await dial()
    #expect(try stage.view("activity-dial.disc").frame.isClose(to: CGRect(x: 100, y: 85, width: 120, height: 120)))
    try expect(stage, openBy: 0)
    try await stage.tap("activity-dial.disc")
    try await stage.advance(to: 0.25)
    try expect(stage, openBy: 0.5)
    try await stage.advance(to: 0.5)
    try expect(stage, openBy: 1)
    try await stage.advance(to: 1)
    try await stage.tap("activity-dial.choice.2")
    try await stage.advance(to: 1.25)
    try expect(stage, openBy: 0.5)
    try await stage.advance(to: 1.51)
    try expect(stage, openBy: 0)
    #expect(model.emoji == "🥳" && model.openings == [true, false])
  }

  @Test func pickFromMidwayRetracesTheWayOut() async throws {
    let stage = try await dial()
    try await stage.tap("activity-dial.disc")
    try await stage.advance(to: 0.35)
    let turn = try reach(stage, of: 9)
    try await stage.tap("activity-dial.choice.9")
    #expect(abs(try reach(stage, of: 9) - turn) < 0.01 && model.emoji == "💪")
    try await stage.advance(to: 0.45)
    try expect(stage, openBy: 0.5)
    try await stage.advance(to: 0.71)
    try expect(stage, openBy: 0)
  }

  @Test(arguments: [(false, 8.0), (true, 0.0)]) func legendBobsEveryTwoSeconds(reducesMotion: Bool, rise: Double)
    async throws
  {
    let stage = try await dial(reducesMotion: reducesMotion)
    let rest = try stage.view("activity-dial.legend")
    // 60 is two fifths of the way through the third of four segments.
    #expect(rest.texts == ["Good"] && abs(rest.shownFrame.midX - 192) < 0.01)
    for (time, height) in [(1.0, rise), (2, 0), (3, rise)] {
      try await stage.advance(to: time)
      #expect(abs(rest.shownFrame.minY - (try stage.view("activity-dial.legend").shownFrame.minY) - height) < 0.01)
    }
  }

  @Test func onlyTheLastSegmentIsAGradient() async throws {
    let stage = try await dial(score: .nan)
    let arePlain = try stage.views("activity-dial.segment").map { segment in
      try stage.color(at: segment.point(UnitPoint(x: 0.1, y: 0.5)))
        .isClose(to: stage.color(at: segment.point(UnitPoint(x: 0.9, y: 0.5))))
    }
    #expect(arePlain == [true, true, true, false])
    #expect(stage.shows("–") && !stage.shows("activity-dial.legend"))
  }

  @Test func withReducedMotionTheRingFadesInPlace() async throws {
    let stage = try await dial(reducesMotion: true)
    try await stage.tap("activity-dial.disc")
    try await stage.advance(to: 0.25)
    #expect(try abs(reach(stage, of: 3) - 120) < 0.01 && abs(stage.view("activity-dial.choice.3").opacity - 0.5) < 0.01)
    #expect(stage.views("activity-dial.petal").allSatisfy { abs($0.shownFrame.width - 80) < 0.01 })
  }

  @Test(arguments: [-1e300, 0, 100, 1e300], ["Best this week", String(repeating: "long ", count: 200)])
  func legendStaysOverTheScale(score: Double, legend: String) async throws {
    let stage = try await dial(score: score, legend: legend)
    let bubble = try stage.view("activity-dial.legend").shownFrame
    #expect(bubble.minX > -0.01 && bubble.maxX < 320.01)
    #expect(try (bubble.minX...bubble.maxX).contains(stage.view("activity-dial.marker").shownFrame.midX))
  }

  @Test(arguments: [(0, 0), (1, 1), (500, 24)]) func anyNumberOfChoicesFits(count: Int, offered: Int) async throws {
    let stage = try await dial(choices: (0..<count).map(String.init))
    try await stage.tap("activity-dial.disc")
    try await stage.settle()
    #expect((0..<30).count { stage.shows("activity-dial.choice.\($0)") } == offered)
    #expect(stage.shows("activity-dial.score") == (count == 0))
  }

  @Test func itShrinksToFit() async throws {
    let stage = try await dial(size: CGSize(width: 150, height: 380))
    #expect(abs(try stage.view("activity-dial.disc").shownFrame.width - 60) < 0.01)
  }
}
