import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct SyncFlowTests {
  @Observable final class Model { var showsBadge = false }
  private let model = Model()
  private static let colors = [
    Color(red: 1, green: 0, blue: 0), Color(red: 0, green: 1, blue: 0), Color(red: 0, green: 0, blue: 1),
  ]

  private struct Screen: View {
    let model: Model
    let colors: [Color]

    var body: some View {
      SyncFlow(colors, color: \.self, showsBadge: model.showsBadge) { _ in
        Color.white
      } hub: {
        Color.clear
      } badge: {
        Color.white.frame(height: 6)
      }
    }
  }

  /// At this height the row lies at 280, the hub at 550 and the badge at 1056.5.
  private func stage(_ colors: [Color] = colors, reducesMotion: Bool = false) async throws -> TestStage {
    try await TestStage(
      size: CGSize(width: 400, height: 1000), frameRate: 1,
      settings: StageSettings(colorScheme: .dark, reducesMotion: reducesMotion)
    ) {
      Screen(model: model, colors: colors)
    }
  }

  @Test func iconsAreSpacedAndScrollLeft() async throws {
    let stage = try await stage()
    try await stage.advance(to: 1.05)
    let white = try (130...220).filter { try stage.shows(.white, at: CGPoint(x: $0, y: 255)) }
    #expect(white == Array(138...198) + Array(213...220))
  }

  @Test func dotsArriveEveryTwoThirdsOfASecondAndNeverTwiceFromOneSource() async throws {
    let stage = try await stage()
    var sources: [Int] = []
    for number in 0..<24 {
      try await stage.advance(to: Double(number) * 2 / 3 + 2.79)
      sources += try Self.colors.indices.filter {
        try stage.shows(Self.colors[$0], at: CGPoint(x: 205, y: 549), within: 60)
      }
    }
    #expect(sources.count == 24 && Set(sources).count == 3 && zip(sources, sources.dropFirst()).allSatisfy { $0 != $1 })
  }

  @Test func amberDotsRunDownTheLine() async throws {
    let stage = try await stage([])
    try await stage.advance(to: 3.05)
    let amber = Color(red: 1, green: 0.74, blue: 0.16)
    for y in [600 + 400 * 1.05 / 4.2, 600 + 400 * 3.05 / 4.2] {
      #expect(try stage.shows(amber, at: CGPoint(x: 205, y: y)) && !stage.shows(amber, at: CGPoint(x: 205, y: y + 9)))
    }
  }

  /// After a quarter of the time, a quartic has gone 1/32 of the way.
  @Test func panEasesDownToTheTurningBadge() async throws {
    let stage = try await stage()
    try await stage.change { model.showsBadge = true }
    try await stage.advance(to: 0.375)
    #expect(try (220...240).first { try stage.shows(.white, at: CGPoint(x: 190, y: $0)) } == 230)
    try await stage.advance(to: 2)
    let tip = CGPoint(x: 200 + 50 * cos(6.0), y: 406.5 + 50 * sin(6.0))
    #expect(try stage.shows(.white, at: tip) && !stage.shows(.white, at: CGPoint(x: 250, y: 406)))
  }

  @Test(arguments: [1, 2, 500]) func reducedMotionStandsStillWithAnyNumberOfSources(count: Int) async throws {
    let stage = try await stage(Array(repeating: .red, count: count), reducesMotion: true)
    try await stage.change { model.showsBadge = true }
    #expect(try stage.shows(.white, at: CGPoint(x: 250, y: 406)) && !stage.isMoving)
  }
}
