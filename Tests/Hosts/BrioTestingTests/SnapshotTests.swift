import BrioTesting
import Fixtures
import SwiftUI
import Testing

@MainActor @Suite struct SnapshotTests {
  let folder: Folder

  init() throws { folder = try Folder() }

  private func stage(scale: Double = 1, _ color: Color = .black, records: Bool = false) async throws -> TestStage {
    let stage = try await show(scale: scale) { square(20, color) }
    stage.snapshots = SnapshotOptions(folder: folder.url, isRecording: records)
    return stage
  }

  @Test func missingSnapshotFailsUntilItIsRecorded() async throws {
    for _ in 0..<2 {
      #expect(await failure { try await stage().expectSnapshot("a") }.contains("has not been recorded"))
    }
    #expect(folder.names == ["a.actual.png"])
    try await stage(records: true).expectSnapshot("a")
    try await stage().expectSnapshot("a")
    #expect(folder.names == ["a.png"])
    let stored = try DecodedFile(folder["a.png"])
    #expect(stored[90, 90] == [0, 0, 0, 255] && stored[89, 90] == [255, 255, 255, 255])
  }

  @Test func differenceIsCountedAndPictured() async throws {
    try await stage(records: true).expectSnapshot("a")
    let changed = try await stage(Color(red: 0, green: 10 / 255, blue: 0))
    let message = await failure { try changed.expectSnapshot("a") }
    #expect(message.contains("differs in 400 of 40000 pixels, by up to 10 levels"))
    #expect(message.contains(folder["a.difference.png"].path))
    let difference = try DecodedFile(folder["a.difference.png"])
    #expect(difference[100, 100] == [255, 0, 0, 255] && difference[0, 0][1] > 240)
    #expect(
      try DecodedFile(folder["a.actual.png"])[100, 100][1] == 10 && DecodedFile(folder["a.png"])[100, 100][1] == 0)
    for (levels, share, passes) in [(9, 0, false), (10, 0, true), (2, 0.0099, false), (2, 0.01, true)] {
      (changed.snapshots.levels, changed.snapshots.differingShare) = (levels, share)
      #expect(await failure { try changed.expectSnapshot("a") }.isEmpty == passes)
    }
    #expect(folder.names == ["a.png"])
  }

  @Test func otherSizeAndDamagedFileAreExplained() async throws {
    try await stage(records: true).expectSnapshot("a")
    try folder.add("b.png", "not a picture")
    #expect(await failure { try await stage(scale: 2).expectSnapshot("a") }.contains("200x200 pixels, but 400x400"))
    #expect(await failure { try await stage().expectSnapshot("b") }.contains("cannot be read"))
  }

  @Test func defaultFolderIsBesideTheTest() async throws {
    let stage = try await show { square() }
    stage.snapshots.isRecording = true
    try stage.expectSnapshot("a", file: folder["CardTests.swift"].path)
    #expect(try DecodedFile(folder["__Snapshots__/CardTests/a.png"]).width == 200)
  }

  @Test func filmstripHasEvenlySpacedFramesInRows() async throws {
    func fading(over seconds: Double) async throws -> TestStage {
      let model = Model()
      let stage = try await show { Color.black.opacity(model.isOn ? 1 : 0) }
      try await stage.change { withAnimation(.linear(duration: seconds)) { model.isOn = true } }
      stage.snapshots = SnapshotOptions(folder: folder.url, isRecording: folder.names.isEmpty)
      return stage
    }
    try await fading(over: 0.7).expectFilmstrip("fade", frames: 8, over: 0.7)
    let strip = try DecodedFile(folder["fade.png"])
    #expect(strip.width == 6 * 204 - 4 && strip.height == 2 * 204 - 4)
    for index in 0..<8 { #expect(abs(strip[index % 6 * 204, index / 6 * 204][0] - 255 * (7 - index) / 7) <= 1) }
    try await fading(over: 0.7).expectFilmstrip("fade", frames: 8, over: 0.7)
    #expect(
      await failure { try await fading(over: 0.6).expectFilmstrip("fade", frames: 8, over: 0.7) }.contains("differs"))
  }

  @Test func colourIsReadInPointsAndResolvedForTheScheme() async throws {
    let stage = try await show(scale: 2) {
      square(20, .blue).accessibilityIdentifier("dot").preferredColorScheme(.dark)
    }
    #expect(try stage.color(at: "dot").isClose(to: RGBA(red: 10 / 255, green: 132 / 255, blue: 1), within: 0))
    #expect(try stage.shows(.blue, at: CGPoint(x: 109.5, y: 100)) && stage.shows(.clear, at: CGPoint(x: 110, y: 100)))
    #expect(try !stage.shows(.red, at: "dot"))
  }
}
