import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct FlatCardTests {
  private let palette = CardPalette(background: .black, text: .white, line: Color(red: 0, green: 1, blue: 0))

  private func stage(_ graph: FlatCard.Graph) async throws -> TestStage {
    try await TestStage(size: CGSize(width: 360, height: 640), settings: StageSettings(reducesMotion: true)) {
      FlatCard(
        "Run", figures: [.init("Distance", "10", unit: "km")], graph: graph, palette: palette, goal: ("Goal", .nan))
    }
  }

  /// A level line anywhere runs through the middle of the graph, to 14 points from its sides.
  @Test func routeInAnyUnitsIsFitted() async throws {
    let stage = try await stage(
      .route([[CGPoint(x: 900, y: -5), CGPoint(x: Double.nan, y: 0), CGPoint(x: 901, y: -5)], []]))
    let frame = try stage.view("graph").shownFrame
    #expect(try stage.shows(Color(red: 0, green: 1, blue: 0), at: CGPoint(x: frame.minX + 24, y: frame.midY)))
    #expect(try stage.color(at: CGPoint(x: frame.minX + 2, y: frame.midY)).green < 0.3)
    #expect(stage.texts.contains("10 km") && stage.texts.contains("0%"))
  }

  @Test(arguments: [
    FlatCard.Graph.splits([1, .nan], name: "Some", fastestLabel: ""), .profile([], name: "Some", peakLabel: ""),
  ])
  func tooFewValuesGiveNoGraph(graph: FlatCard.Graph) async throws {
    #expect(try await !stage(graph).texts.contains("Some"))
  }
}
