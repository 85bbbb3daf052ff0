import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct AuroraTests {
  @Observable final class Model { var colors = [Color.white] }

  private func reds(_ stage: TestStage) -> [Double] {
    let bitmap = stage.bitmap()
    return (0..<10000).map { bitmap[$0 % 100, $0 / 100].red }
  }

  private func stage(_ aurora: Aurora, reducesMotion: Bool = false) async throws -> TestStage {
    try await TestStage(
      size: CGSize(width: 100, height: 100), frameRate: 1, settings: StageSettings(reducesMotion: reducesMotion)
    ) { aurora }
  }

  /// Where white clouds cover all, 0.85 is left, less up to 0.1 of grain.
  @Test func brightnessIsScaledAndTheGrainIsFixed() async throws {
    let stage = try await stage(Aurora(Aurora.Palette([.white])))
    let first = reds(stage)
    #expect(abs((first.max() ?? 0) - 0.85) < 0.006)
    try await stage.advance(to: 0.002)
    let later = reds(stage)
    let grain = zip(first, first.dropFirst()).map { abs($0 - $1) }.reduce(0, +) / 10000
    #expect(grain > 0.025 && zip(first, later).allSatisfy { abs($0 - $1) < 0.025 })
    try await stage.advance(to: 5)
    #expect(zip(first, reds(stage)).contains { abs($0 - $1) > 0.3 })
  }

  @Test func palettesHaveTheirColours() {
    #expect(Aurora.Palette.ember.colors[0] == Color(red: 252.0 / 255, green: 60.0 / 255, blue: 0))
    #expect([Aurora.Palette.ember, .glacier, .lagoon, .carnival].allSatisfy { $0.colors.count == 5 })
  }

  @Test func newPaletteFadesInWithoutADip() async throws {

    struct Screen: View {
      let model: Model
      var body: some View { Aurora(Aurora.Palette(model.colors), speed: 0) }
    }
    let model = Model()
    let stage = try await TestStage(size: CGSize(width: 100, height: 100)) { Screen(model: model) }
    let before = reds(stage)
    try await stage.change { withAnimation(.linear(duration: 1)) { model.colors = [Color(red: 1, green: 0, blue: 0)] } }
    try await stage.advance(by: 0.5)
    #expect(zip(before, reds(stage)).allSatisfy { abs($0 - $1) < 0.01 })
    let color = try stage.color(at: CGPoint(x: 50, y: 50))
    // Half way from white to red, green is half of red, before up to 0.1 of grain is taken from both.
    let grain = color.red - 2 * color.green
    #expect(color.red > 0.3 && (-0.01...0.11).contains(grain))
  }

  @Test func reducedMotionStandsStillAndNoColoursGiveBlack() async throws {
    #expect(try await !stage(Aurora(), reducesMotion: true).isMoving)
    #expect(try await reds(stage(Aurora(Aurora.Palette([]), speed: .nan))).allSatisfy { $0 == 0 })
  }
}
