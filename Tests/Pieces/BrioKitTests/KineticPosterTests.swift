import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct KineticPosterTests {
  private let poster = KineticPoster(captions: ["ABCDEFGHIJ", "KLMNOPQRST"], note: "NOTE")

  /// How far from the ground the strongest pixel of an area is.
  private func ink(in area: CGRect, of stage: TestStage, ground: Double = 1) -> Double {
    let bitmap = stage.bitmap()
    return (Int(area.minX)..<Int(area.maxX)).flatMap { x in
      (Int(area.minY)..<Int(area.maxY)).map { abs(bitmap[x, $0].red - ground) }
    }.max() ?? 0
  }

  @Test func coloursSwapAtOnceAtFourAndEightSeconds() async throws {
    let stage = try await TestStage(frameRate: 2) { poster }
    var corners: [Bool] = []
    for time in [3.999, 4, 7.999, 8] {
      try await stage.advance(to: time)
      corners.append(try stage.color(at: CGPoint(x: 2, y: 842)).red > 0.5)
    }
    #expect(corners == [true, false, false, true])
  }

  /// At rest its radius is 390, and it touches (125, 332), with its centre down and right of there; a flip takes it over.
  @Test func discLiesWhereTheFiguresPutIt() async throws {
    let stage = try await TestStage(frameRate: 2) { poster }
    try await stage.advance(to: 2)
    #expect(try stage.shows(.white, at: CGPoint(x: 122, y: 329)) && stage.shows(.black, at: CGPoint(x: 128, y: 335)))
    #expect(try stage.shows(.white, at: CGPoint(x: 8, y: 608)) && stage.shows(.black, at: CGPoint(x: 14, y: 608)))
  }

  @Test func headlineSlidesInAsItsLettersFadeLastToFirst() async throws {
    let stage = try await TestStage { poster }
    try await stage.advance(to: 0.005)
    #expect(abs(try stage.view("kinetic-poster.headline").shownFrame.minX - 114.2) < 0.2)
    try await stage.advance(to: 0.4)
    let frame = try stage.view("kinetic-poster.headline").shownFrame
    #expect(ink(in: CGRect(x: frame.minX, y: frame.minY, width: 80, height: 60), of: stage) < 0.01)
    #expect(ink(in: CGRect(x: frame.maxX - 36, y: frame.minY, width: 30, height: 60), of: stage) > 0.99)
    try await stage.advance(to: 1)
    #expect(abs(try stage.view("kinetic-poster.headline").shownFrame.minX - 15) < 0.01)
  }

  @Test func wordsRollUpSeventyPointsEach() async throws {
    let stage = try await TestStage(frameRate: 2) { poster }
    var tops: [CGFloat] = []
    for time in [1.65, 2.1, 2.95] {
      try await stage.advance(to: time)
      tops.append(try stage.view("kinetic-poster.word.2").shownFrame.minY)
    }
    #expect(abs(tops[0] - tops[1] - 70) < 0.01 && abs(tops[1] - tops[2] - 70) < 0.01)
  }

  @Test func captionsTypeOneAfterAnother() async throws {
    let stage = try await TestStage(frameRate: 2) { KineticPoster(captions: ["█████████", "████"]) }
    try await stage.advance(to: 0.21)
    let (first, second) = (
      try stage.view("kinetic-poster.caption.0").shownFrame, try stage.view("kinetic-poster.caption.1").shownFrame
    )
    let ground = try stage.color(at: CGPoint(x: first.maxX + 3, y: first.midY)).red
    // Characters are 7.2 wide, and five are typed by now.
    let typed = try [4.5, 5.5].map {
      abs(try stage.color(at: CGPoint(x: first.minX + 7.2 * $0, y: first.midY)).red - ground) > 0.5
    }
    #expect(typed == [true, false] && ink(in: second, of: stage, ground: ground) < 0.01)
  }

  @Test func thousandthLoopIsTheFirst() async throws {
    let stage = try await TestStage(frameRate: 0.01) { poster }
    try await stage.advance(to: 3.3)
    let first = stage.bitmap()
    try await stage.advance(to: 8003.3)
    #expect(stage.bitmap() == first)
  }

  @Test(arguments: ["", String(repeating: "LONG ", count: 300)])
  func anyWordsFitAndReducedMotionStandsStill(word: String) async throws {
    let stage = try await TestStage(size: CGSize(width: 195, height: 300), settings: StageSettings(reducesMotion: true))
    {
      KineticPoster(
        headline: word, lead: word, words: word.isEmpty ? [] : [word], captions: word.isEmpty ? [] : [word], note: word)
    }
    #expect(
      try stage.view("kinetic-poster.headline").shownFrame.maxX <= 187.51 && !stage.isMoving
        && stage.diagnostics.isEmpty)
  }
}
