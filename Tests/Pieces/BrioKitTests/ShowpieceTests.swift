import Brio3D
import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct ShowpieceTests {
  private let red = Color(red: 1, green: 0, blue: 0)
  private let blue = Color(red: 0, green: 0, blue: 1)
  private let centre = CGPoint(x: 100, y: 100)

  /// Red in front and blue behind, and far from the origin.
  private var card: Node3D {
    Node3D {
      Node3D(.plane(), material: .unlit(red))
      Node3D(.plane(), material: .unlit(blue)).rotated(by: .degrees(180))
    }
    .scaled(by: 300).moved(x: 5000, y: -70)
  }

  private func stage(
    size: CGSize = CGSize(width: 200, height: 200), reducesMotion: Bool = false, _ piece: Showpiece
  ) async throws -> TestStage {
    try await TestStage(size: size, frameRate: 10, settings: StageSettings(reducesMotion: reducesMotion)) {
      piece.background(.white)
    }
  }

  @Test func turnsOnceInSixSeconds() async throws {
    let stage = try await stage(Showpiece(card))
    for (time, color) in [(1.4, red), (1.6, blue), (4.4, blue), (4.6, red)] {
      try await stage.advance(to: time)
      #expect(try stage.shows(color, at: centre))
    }
  }

  @Test func withReducedMotionOnlyADragTurnsIt() async throws {
    let stage = try await stage(reducesMotion: true, Showpiece(card))
    try await stage.advance(to: 3)
    #expect(try stage.shows(red, at: centre))
    try await stage.drag(CGPoint(x: 5, y: 100), dx: 190)
    #expect(try stage.shows(blue, at: centre))
  }

  @Test(arguments: [CGSize(width: 200, height: 80), CGSize(width: 80, height: 200)])
  func anyModelIsCentredAndFitted(size: CGSize) async throws {
    let stage = try await stage(size: size, Showpiece(card, glows: false))
    for time in [0, 0.5, 1] {
      try await stage.advance(to: time)
      let bitmap = stage.bitmap()
      let rows = (0..<bitmap.height).filter { y in (0..<bitmap.width).contains { bitmap[$0, y].green < 0.5 } }
      #expect(rows.count > 64 && rows[0] > 0 && abs(rows[0] + rows.last! + 1 - bitmap.height) <= 1)
      #expect(bitmap[0, bitmap.height / 2] == .white && bitmap[bitmap.width - 1, bitmap.height / 2] == .white)
    }
  }

  @Test func unearnedIsGreyAtFortyFivePercent() async throws {
    let stage = try await stage(Showpiece(card, isEarned: false))
    let level = 0.55 + 0.45 * 0.2126
    #expect(try stage.color(at: centre).isClose(to: RGBA(red: level, green: level, blue: level)))
    #expect(try stage.view("showpiece").value == "Not earned")
  }

  @Test(arguments: [true, false]) func shadowIsSoftAndLiesUnderIt(hasShadow: Bool) async throws {
    let bitmap = try await stage(Showpiece(card, elevation: .degrees(30), hasShadow: hasShadow)).bitmap()
    let greys = (0..<200).filter { bitmap[100, $0].red < 0.98 && bitmap[100, $0].red == bitmap[100, $0].green }
    #expect(hasShadow ? greys.count > 8 && greys[0] > 140 : greys.isEmpty)
  }

  @Test(arguments: [true, false]) func highlightsGlow(glows: Bool) async throws {
    let piece = Showpiece(Node3D(.plane(), material: .unlit()), glows: glows, period: 0)
    let bitmap = try await TestStage(size: CGSize(width: 200, height: 200)) { piece.background(.black) }.bitmap()
    let edge = try #require((0..<100).first { bitmap[$0, 100].red > 0.99 })
    // One deviation beyond an edge, a Gaussian leaves 0.16.
    #expect(abs(bitmap[edge - 5, 100].red - (glows ? 0.7 * 0.16 : 0)) < 0.03)
  }

  @Test func emptyModelAndOddNumbersDrawNothing() async throws {
    let stage = try await stage(Showpiece(Node3D {}, elevation: .degrees(.nan), period: .infinity))
    #expect(try stage.shows(.white, at: centre) && stage.diagnostics.isEmpty)
  }
}
