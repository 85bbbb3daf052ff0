import Brio
import Testing

@MainActor @Suite struct StackingTests {
  @Test func innermostZIndexCounts() {
    let stage = LiveStage {
      ZStack {
        block(10, 10).zIndex(1)
        block(20, 20).zIndex(0.5).padding().zIndex(2)
      }
    }
    #expect(stage.frames.map { $0[2] } == [20, 10])
  }

  /// The difference from white is the complement.
  @Test func blendModeSeesTheBackgroundOfTheScene() async throws {
    let stage = Stage { Color(red: 1, green: 0, blue: 0).blendMode(.difference) }
    let frame = try await stage.bitmap(options: RenderOptions(size: CGSize(width: 4, height: 4), background: .white))
    #expect(frame[1, 1] == RGBA(red: 0, green: 1, blue: 1))
  }

  /// Turned about its horizontal axis, a stripe that runs down keeps its width and its full colour.
  @Test func steepRotationBlursOnlyAlongTheAxisThatItShortens() {
    let stage = LiveStage {
      HStack(spacing: 4) { ForEach(0..<11) { _ in block(4, 160) } }
        .rotation3DEffect(.degrees(82), axis: (x: 1, y: 0, z: 0), perspective: 0.05)
    }
    let pixels = stage.pixels()
    #expect(pixels[99, 100].alpha > 0.9 && pixels[103, 100].alpha < 0.1)
  }
}
