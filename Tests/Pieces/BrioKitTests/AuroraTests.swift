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

  /// Under white clouds alone, only the grain is left, which takes up to an eighth.
  @Test func grainIsFixedWhileTheCloudsMove() async throws {
    let stage = try await stage(Aurora(Aurora.Palette([.white])))
    let first = reds(stage)
    #expect(first.max() == 1 && abs((first.min() ?? 0) - 0.875) < 0.006)
    try await stage.advance(to: 5)
    let later = reds(stage)
    let grain = zip(first, first.dropFirst()).map { abs($0 - $1) }.reduce(0, +) / 10000
    #expect(grain > 0.025 && zip(first, later).allSatisfy { abs($0 - $1) < 0.025 })
    let clouds = try await self.stage(Aurora(Aurora.Palette([.white, .black])))
    let start = reds(clouds)
    try await clouds.advance(to: 5)
    #expect(zip(start, reds(clouds)).contains { abs($0 - $1) > 0.3 })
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
    // Half way from white to red, green is half of red, and the grain scales both.
    #expect(color.red > 0.87 && abs(color.red - 2 * color.green) < 0.01)
  }

  @Test func reducedMotionStandsStillAndNoColoursGiveBlack() async throws {
    #expect(try await !stage(Aurora(), reducesMotion: true).isMoving)
    #expect(try await reds(stage(Aurora(Aurora.Palette([]), speed: .nan))).allSatisfy { $0 == 0 })
  }
}
