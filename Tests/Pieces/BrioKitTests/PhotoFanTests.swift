import BrioKit
import BrioTesting
import Fixtures
import SwiftUI
import Testing

@MainActor @Suite struct PhotoFanTests {
  @Observable final class Model {
    var items: [Int]?
    var selection: Int?
  }

  private struct Screen: View {
    @Bindable var model: Model

    var body: some View {
      PhotoFan(model.items, selection: $model.selection) { _ in Color.blue }.frame(width: 390, alignment: .leading)
    }
  }

  private let model = Model()

  private func loaded(_ count: Int, reducesMotion: Bool = false) async throws -> TestStage {
    let stage = try await TestStage(settings: StageSettings(colorScheme: .dark, reducesMotion: reducesMotion)) {
      Screen(model: model)
    }
    #expect(try stage.view("Looking for photos").frame.size == CGSize(width: 46, height: 68))
    try await stage.change { model.items = Array(0..<count) }
    return stage
  }

  private func frames(_ stage: TestStage) throws -> [CGRect] {
    try (0..<3).map { try stage.view("photo-fan.\($0)").shownFrame }
  }

  /// A spring of response 0.5 that goes from 0 to 1.
  private func spring(_ time: Double, damping: Double) -> Double {
    let (decay, frequency) = (damping * 4 * .pi, (1 - damping * damping).squareRoot() * 4 * .pi)
    return 1 - exp(-decay * time) * (cos(frequency * time) + decay / frequency * sin(frequency * time))
  }

  @Test(arguments: [false, true]) func thumbnailsPopInOneAfterAnother(reducesMotion: Bool) async throws {
    let stage = try await loaded(3, reducesMotion: reducesMotion)
    try await stage.advance(by: 0.15)
    for (frame, time) in zip(try frames(stage), [0.15, 0.1, 0.05]) {
      #expect(abs(frame.height - (reducesMotion ? 68 : 34 + 34 * spring(time, damping: 0.8))) < 0.05)
    }
    try await stage.settle()
    #expect(try frames(stage).map(\.minX) == [0, 12, 24] && !stage.shows("Looking for photos"))
  }

  @Test func firstTapFansAndTheNextPicks() async throws {
    let stage = try await loaded(3)
    try await stage.settle()
    try await stage.tap("photo-fan.0")
    try await stage.advance(by: 0.2)
    #expect(abs(try frames(stage)[1].minX - (12 + 42 * spring(0.2, damping: 0.85))) < 0.05)
    try await stage.settle()
    #expect(try frames(stage).map(\.minX) == [0, 54, 108] && model.selection == nil)
    try await stage.tap("photo-fan.1")
    try await stage.advance(by: 0.125)
    #expect(abs(try stage.color(at: CGPoint(x: 54.5, y: 422)).red - 0.6) < 0.03)
    try await stage.settle()
    #expect(try model.selection == 1 && stage.shows(.white, at: CGPoint(x: 54.5, y: 422)))
  }

  @Test func noPhotosCloseToNothing() async throws {
    let stage = try await loaded(0)
    try await stage.settle()
    #expect(try stage.view("photo-fan").frame.size == .zero && !stage.shows("Looking for photos"))
  }

  @Test func onlyPhotoIsPickedAtOnce() async throws {
    let stage = try await loaded(1)
    try await stage.settle()
    try await stage.tap("photo-fan.0")
    #expect(model.selection == 0)
  }

  @Test func longFanScrollsWithinItsWidth() async throws {
    let stage = try await loaded(80)
    try await stage.settle()
    try await stage.tap("photo-fan.0")
    try await stage.settle()
    #expect(try stage.view("photo-fan").frame.width == 390)
    try await stage.scroll("photo-fan", dx: 10_000, dy: 0)
    try await stage.settle()
    try await stage.tap("photo-fan.79")
    #expect(model.selection == 79)
  }

  @Test func loaderKeepsThoseNearTheIntervalInOrder() throws {
    let folder = try Folder()
    let times = ["11:20:00+00:00", "12:10:00+02:00", "09:29:00+00:00", "04:40:00", "11:31:00+00:00"]
    for (index, time) in times.enumerated() {
      try folder.run("convert -size \(index + 1)x1 xc:red \(index).JPG")
      try folder.run("exiftool -overwrite_original \(index).JPG", "-SubSecDateTimeOriginal=2025:06:01 \(time)")
    }
    try folder.run("convert xc:red undated.jpg")
    try folder.add("broken.heic", "nothing")
    let workout = DateInterval(start: try Date("2025-06-01T10:00:00Z", strategy: .iso8601), duration: 3600)
    let zone = try #require(TimeZone(secondsFromGMT: -5 * 3600))
    #expect(try Photo.all(in: folder.url, takenNear: workout, timeZone: zone).map(\.width) == [4, 2, 1])
    #expect(try Photo.all(in: folder.url, takenNear: workout, margin: .nan, timeZone: zone).map(\.width) == [2])
    #expect(throws: (any Error).self) { try Photo.all(in: folder["missing"], takenNear: workout) }
  }
}
