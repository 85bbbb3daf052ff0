import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct ConfettiTests {
  @Observable final class Model { var isActive = true }

  /// The rows that have any flake in them.
  private func inkedRows(_ stage: TestStage) -> [Int] {
    let bitmap = stage.bitmap()
    return (0..<bitmap.height).filter { y in (0..<bitmap.width).contains { bitmap[$0, y] != .white } }
  }

  @Test func presetHasTheFigures() {
    let system = ParticleSystem.confetti(colors: [.red, .blue], intensity: 1)
    #expect(
      system.emissions == [.rate(24)] && system.life == 14...14 && system.speed == 310...390 && system.spin == 1.5...5.5
    )
    #expect(
      system.scale == 0.5...1.5 && system.growth == -0.1 && system.angle == .zero ... .degrees(180)
        && system.offset.height == -10)
    #expect(
      ParticleSystem.confetti(colors: [.red], style: .large, intensity: 1).emissions == [
        .rate(48, until: 2), .rate(0.6 * 12, from: 2),
      ])
    let small = ParticleSystem.confetti(colors: [.red], style: .small, intensity: 1)
    #expect(
      small.emissions == [.rate(0.35 * 12)] && small.speed == 60...80
        && small.sprite == .rectangle(width: 6.5, height: 4))
  }

  /// The fastest flakes fall at 312 points a second, from 10 above the top.
  @Test func flakesFallAtTheirSpeedAndFinishAfterItStops() async throws {
    let model = Model()
    struct Screen: View {
      let model: Model
      var body: some View { Confetti(isActive: model.isActive, style: .large) }
    }
    let stage = try await TestStage(frameRate: 2) { Screen(model: model) }
    try await stage.advance(to: 1)
    #expect((250...314).contains(inkedRows(stage).last ?? 0))
    try await stage.change { model.isActive = false }
    try await stage.advance(to: 2)
    #expect(inkedRows(stage).last ?? 0 > 500)
    try await stage.advance(to: 12.3)
    #expect(inkedRows(stage).isEmpty && !stage.isMoving)
  }

  @Test func reducedMotionScattersFlakesThatLieStill() async throws {
    let stage = try await TestStage(settings: StageSettings(reducesMotion: true)) { Confetti() }
    try await stage.advance(to: 0.7)
    let before = inkedRows(stage)
    try await stage.advance(to: 1.2)
    #expect(before.last ?? 0 > 600 && Set(before).isSubset(of: inkedRows(stage)))
  }

  @Test(arguments: [0, -1, Double.nan]) func noIntensityOrNoColoursGiveNothing(intensity: Double) async throws {
    let stage = try await TestStage {
      ZStack {
        Confetti(intensity: intensity)
        Confetti(colors: [])
      }
    }
    try await stage.advance(to: 0.5)
    #expect(inkedRows(stage).isEmpty)
  }
}
