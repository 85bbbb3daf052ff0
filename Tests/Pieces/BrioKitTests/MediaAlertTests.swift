import BrioKit
import BrioTesting
import Fixtures
import SwiftUI
import Testing

@MainActor @Suite struct MediaAlertTests {
  @Observable final class Model {
    var isPresented = false
    var answers: [String] = []
  }

  private let model = Model()

  private func presented(
    _ text: String = "Try it", size: CGSize = CGSize(width: 390, height: 844), ratio: CGFloat = 4 / 3,
    settings: StageSettings = StageSettings()
  ) async throws -> TestStage {
    let stage = try await TestStage(size: size, settings: settings) {
      Color.white.onTapGesture { model.answers.append("screen") }.overlay {
        MediaAlert(
          text, message: text, isPresented: Bindable(model).isPresented, confirm: text, mediaAspectRatio: ratio,
          onCancel: { model.answers.append("no") }, onConfirm: { model.answers.append("yes") },
          media: { if settings.assets == nil { Color.red } else { LoopingVideo("a", contentMode: .fill) } })
      }
    }
    try await stage.change { model.isPresented = true }
    return stage
  }

  @Test(arguments: [(false, 1.15), (true, 1)])
  func entersFromALargerScaleOverADim(reducesMotion: Bool, scale: Double) async throws {
    let stage = try await presented(settings: StageSettings(reducesMotion: reducesMotion))
    try await stage.advance(by: 0.001)
    #expect(abs(try stage.view("media-alert").shownFrame.width - 273 * scale) < 0.5)
    try await stage.advance(to: 0.2)
    #expect(try stage.view("media-alert").opacity < 0.99)
    try await stage.advance(to: 0.25)
    #expect(
      try abs(stage.view("media-alert").shownFrame.width - 273) < 0.01 && stage.view("media-alert").opacity > 0.999)
    #expect(try stage.shows(Color(white: 0.6), at: CGPoint(x: 10, y: 10)))
    #expect(try ["cancel", "confirm"].map { try stage.view("media-alert.\($0)").frame.height } == [46, 46])
    try await stage.tap(x: 10, y: 10)
    #expect(model.answers.isEmpty && model.isPresented)
  }

  @Test(arguments: [("cancel", "no"), ("confirm", "yes")])
  func buttonHighlightsAnswersOnceAndTheAlertOnlyFades(button: String, answer: String) async throws {
    let stage = try await presented()
    try await stage.settle()
    let frame = try stage.view("media-alert.\(button)").frame
    let (place, media) = (CGPoint(x: frame.midX, y: frame.minY + 4), try stage.view("media-alert.media").frame)
    let resting = try stage.color(at: place).red
    try await stage.fingerDown(on: place)
    try await stage.advance(by: 0.2)
    #expect(try stage.color(at: place).red < resting - 0.08)
    try await stage.fingerUp()
    try await stage.advance(by: 0.1)
    let reds = try [-2, 2].map { try stage.color(at: CGPoint(x: media.minX + $0, y: media.midY)) }.map {
      $0.red - $0.blue
    }
    #expect(reds[0] < 0.01 && (0.1...0.7).contains(reds[1]))
    try await stage.settle()
    try await stage.tap(place)
    #expect(model.answers == [answer, "screen"] && !model.isPresented)
  }

  @Test func videoLoopsFromTheMomentThatItShows() async throws {
    let folder = try Folder()
    try folder.run("ffmpeg -v error -f lavfi -i color=red:32x32:d=0.4,tpad=stop=10:color=blue a.mp4")
    let stage = try await presented(settings: StageSettings(assets: folder.url))
    for (time, isRed) in [(0.3, true), (0.5, false), (0.9, true)] {
      try await stage.advance(to: time)
      #expect(try (stage.color(at: "media-alert.media").red > 0.9) == isRed)
    }
  }

  @Test(
    arguments: ["", String(repeating: "very long ", count: 300)],
    [CGSize(width: 390, height: 844), CGSize(width: 600, height: 320)])
  func anyTextStaysOnAnyStage(text: String, size: CGSize) async throws {
    let stage = try await presented(text, size: size, ratio: .nan)
    try await stage.settle()
    let frame = try stage.view("media-alert").frame
    #expect(CGRect(origin: .zero, size: size).contains(frame) && abs(frame.width - 0.7 * size.width) < 0.01)
  }
}
