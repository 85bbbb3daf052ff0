import BrioGallery
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct GalleryTests {
  @Test(arguments: GalleryScene.all.map(\.name), [false, true])
  func sceneRendersWithNoDiagnostics(name: String, reducesMotion: Bool) async throws {
    let scene = try #require(GalleryScene.all.first { $0.name == name })
    var settings = try scene.demonstration()
    settings.reducesMotion = reducesMotion
    #expect(settings.script.duration <= scene.duration)
    let stage = try await TestStage(scale: 0.5, frameRate: 15, settings: settings) { scene.view }
    try await stage.advance(to: scene.posterTime)
    let places = stride(from: 60.0, to: 800, by: 38).flatMap { y in
      stride(from: 10.0, to: 390, by: 19).map { CGPoint(x: $0, y: y) }
    }
    let corner = try stage.color(at: places[0])
    #expect(try places.contains { try stage.color(at: $0) != corner }, "The poster is blank.")
    try await stage.advance(to: scene.duration)
    _ = stage.bitmap()
    #expect(stage.diagnostics.isEmpty)
  }

  @Test func scenesComeOnceEachInTheirOrder() {
    let order = """
      kinetic-poster light-trails confetti aurora neon-sign countdown sync-flow goal-picker hold-to-stop access-code \
      media-alert photo-fan vertical-picker blur-header pull-to-refresh onboarding-carousel scrub-graph habit-grid \
      step-sequencer activity-dial route-3d route-map medal-3d sneaker-3d share-card
      """.split(separator: " ").map(String.init)
    #expect(GalleryScene.all.map(\.name) == order)
  }
}
