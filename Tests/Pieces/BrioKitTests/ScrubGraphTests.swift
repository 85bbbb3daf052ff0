import BrioKit
import BrioTesting
import SwiftUI
import Testing

/// The plot is 300 x 220 with its corner at (45, 100), so with a largest value of 100, one unit is two points.
@MainActor @Suite struct ScrubGraphTests {
  @Observable final class Model {
    var current: [Double] = []
    var scrubs: [Int?] = []
  }

  private let model = Model()
  fileprivate static let blue = Color(red: 0, green: 0, blue: 1)

  private func graph(
    _ current: [Double] = [20, 100, 30, 50], previous: [Double] = [40, 80, 0, 50], reducesMotion: Bool = false
  ) async throws -> TestStage {
    struct Screen: View {
      let model: Model
      let previous: [Double]

      func samples(_ values: [Double], from day: Double) -> [ScrubGraph.Sample] {
        values.enumerated().map {
          .init(date: Date(timeIntervalSinceReferenceDate: (day + Double($0) + 0.5) * 86400), value: $1)
        }
      }

      var body: some View {
        ScrollView {
          ScrubGraph(
            current: samples(model.current, from: 7), previous: samples(previous, from: 0), color: ScrubGraphTests.blue,
            onScrub: { model.scrubs.append($0) }
          )
          .frame(width: 332, height: 244).padding(.top, 100).padding(.bottom, 2000).frame(maxWidth: .infinity)
        }
      }
    }
    model.current = current
    return try await TestStage(settings: StageSettings(reducesMotion: reducesMotion)) {
      Screen(model: model, previous: previous)
    }
  }

  private func isOnLine(_ stage: TestStage, _ x: Double, _ y: Double) throws -> Bool {
    try stage.shows(Self.blue, at: CGPoint(x: x, y: y), within: 12)
  }

  @Test func lineIsQuadraticThroughMidpointsUnderTenPercentOfHeadroom() async throws {
    let stage = try await graph()
    try await stage.advance(by: 1)
    #expect(try stage.view("scrub-graph.plot").frame.isClose(to: CGRect(x: 45, y: 100, width: 300, height: 220)))
    // From 20 to 100, a quarter of the way along is an eighth of the way up.
    for (x, y) in [(70.0, 260.0), (95, 200), (120, 140), (145, 120), (245, 260)] { #expect(try isOnLine(stage, x, y)) }
    #expect(try stage.shows(.white, at: CGPoint(x: 145, y: 116)))
    #expect(stage.texts == ["Mon", "Tue", "Wed", "Thu"])
  }

  @Test func oneDayOffShowsInAYearOfSamples() async throws {
    let stage = try await graph((0..<365).map { $0 == 182 ? 0 : 100 }, previous: [])
    try await stage.advance(by: 1)
    #expect(try (190...200).contains { try isOnLine(stage, Double($0), 280) })
  }

  @Test func lineIsRevealedAlongItsCurveAndThenTheDotPulses() async throws {
    let stage = try await graph([50, 50], previous: [100, 100])
    // Halfway along its parameter, this Bézier curve is at (0.41, 0.58625).
    try await stage.advance(to: 0.41 * 0.9)
    let edge = 43 + 304 * 0.58625
    #expect(try isOnLine(stage, edge - 2, 220) && !isOnLine(stage, edge + 2, 220))
    try await stage.advance(to: 0.89)
    #expect(!stage.shows("scrub-graph.dot"))
    try await stage.advance(to: 0.9 + 1.39)
    #expect(try stage.view("scrub-graph.dot").shownFrame.isClose(to: CGRect(x: 339, y: 214, width: 12, height: 12)))
    for lap in 1...2 {
      try await stage.advance(to: 0.9 + 1.4 * Double(lap) - 0.005)
      let large = try stage.view("scrub-graph.ring")
      #expect(abs(large.shownFrame.width - 32) < 0.1 && large.opacity < 0.01)
      try await stage.advance(by: 0.01)
      let small = try stage.view("scrub-graph.ring")
      #expect(abs(small.shownFrame.width - 12) < 0.3 && small.opacity > 0.98)
    }
  }

  @Test func pressScrubsWithAHapticForEachIndexAndLocksScrolling() async throws {
    let stage = try await graph()
    try await stage.fingerDown(on: CGPoint(x: 50, y: 300))
    try await stage.advance(by: 0.09)
    #expect(model.scrubs.isEmpty)
    try await stage.advance(by: 0.02)
    #expect(model.scrubs == [0])
    try await stage.moveFinger(dx: 0, dy: -200)
    try await stage.moveFinger(dx: 335, dy: 0)
    try await stage.advance(by: 1)
    #expect(abs(try stage.view("scrub-graph.rule").shownFrame.midX - 345) < 0.01)
    #expect(try stage.view("scrub-graph.plot").shownFrame.minY == 100)
    try await stage.fingerUp()
    #expect(model.scrubs == [0, 1, 2, 3, nil] && !stage.shows("scrub-graph.tooltip"))
    #expect(stage.haptics.map(\.feedback) == Array(repeating: .selection, count: 4))
  }

  @Test func promptDragScrollsAndDoesNotScrub() async throws {
    let stage = try await graph()
    try await stage.drag(CGPoint(x: 195, y: 300), dy: -80, over: 0.15)
    #expect(try stage.view("scrub-graph.plot").shownFrame.minY < 40 && model.scrubs.isEmpty)
  }

  @Test(arguments: [
    (45.0, "Down", ["50%", "Jan 8", "20", "Jan 1", "40"]), (145, "Up", ["25%", "Jan 9", "100", "Jan 2", "80"]),
    (245, "Up", ["∞%", "Jan 10", "30", "Jan 3", "0"]), (345, "Level", ["0%", "Jan 11", "50", "Jan 4", "50"]),
  ])
  func tooltipComparesThePeriodsWithinBounds(x: Double, arrow: String, texts: [String]) async throws {
    let stage = try await graph()
    try await stage.fingerDown(on: CGPoint(x: x, y: 300))
    try await stage.advance(by: 1)
    let tooltip = try stage.view("scrub-graph.tooltip")
    #expect(tooltip.texts == texts)
    #expect(try stage.view("scrub-graph.plot").frame.contains(tooltip.shownFrame))
    let ink = try stage.color(at: arrow)
    #expect((ink.green > ink.red + 0.2) == (arrow == "Up") && (ink.red > ink.green + 0.2) == (arrow == "Down"))
  }

  @Test(arguments: [false, true]) func newDataMorphsUnlessMotionIsReduced(reducesMotion: Bool) async throws {
    let stage = try await graph([20, 20], previous: [100, 100], reducesMotion: reducesMotion)
    try await stage.advance(by: 2)
    #expect(stage.views("scrub-graph.ring").isEmpty == reducesMotion)
    try await stage.change { model.current = [80, 80, 80] }
    try await stage.advance(by: 0.2)
    let y = try stage.view("scrub-graph.dot").shownFrame.midY
    #expect(reducesMotion ? abs(y - 160) < 0.01 : y > 180 && y < 260)
    #expect(try isOnLine(stage, 100, y))
    try await stage.advance(by: 0.5)
    #expect(try isOnLine(stage, 100, 160))
  }

  @Test func missingValuesAreBridgedAndALonePeakSurvivesThinning() async throws {
    let gaps = try await graph([50, .nan, .infinity, 50], previous: [100])
    try await gaps.advance(by: 1)
    #expect(try isOnLine(gaps, 195, 220))
    try await gaps.fingerDown(on: CGPoint(x: 145, y: 300))
    try await gaps.advance(by: 0.5)
    #expect(try gaps.view("scrub-graph.tooltip").texts == ["Jan 9", "–"])
    let long = try await graph((0...20_000).map { $0 == 10_000 ? 100 : 1 }, previous: [])
    try await long.advance(by: 1)
    #expect(try isOnLine(long, 195, 125) && long.texts.count <= 7)
  }

  @Test(
    arguments: [[], [5], [0, 0], [.nan], [-3, -9], [.greatestFiniteMagnitude, -.greatestFiniteMagnitude]] as [[Double]])
  func awkwardDataStaysInThePlot(values: [Double]) async throws {
    let stage = try await graph(values, previous: values.reversed())
    try await stage.fingerDown(on: CGPoint(x: 195, y: 300))
    try await stage.advance(by: 1.5)
    _ = stage.bitmap()
    #expect(stage.shows("scrub-graph.tooltip") == !values.isEmpty && stage.diagnostics.isEmpty)
    #expect(stage.shows("scrub-graph.dot") == values.contains(where: \.isFinite))
    for dot in stage.views("scrub-graph.dot") {
      #expect(CGRect(x: 44, y: 119, width: 302, height: 202).contains(dot.point(.center)))
    }
  }
}
