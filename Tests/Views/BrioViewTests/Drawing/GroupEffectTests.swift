import Brio
import Testing

@MainActor @Suite struct GroupEffectTests {
  @Test func transformEffectWorksFromTheTopLeftCornerAndLeavesTheLayout() {
    let transform = CGAffineTransform(scaleX: 2, y: 3).concatenating(CGAffineTransform(translationX: 5, y: 1))
    let stage = LiveStage(20, 10) {
      HStack(spacing: 0) {
        block(10, 10).transformEffect(transform)
        block(10, 10)
      }
    }
    #expect(stage.frames == [[5, 1, 20, 30], [10, 0, 10, 10]])
  }

  @Test func drawingGroupFadesAsOneImage() {
    let stage = LiveStage(10, 10) {
      ZStack {
        Color.black
        Color.black
      }
      .drawingGroup().opacity(0.5)
    }
    #expect(isClose(stage.pixels(10, 10)[5, 5].alpha, 0.5, within: 0.01))
  }

  /// The middle of a side lies half-way between its two corners, whatever the curves between them.
  @Test func meshGradientPassesThroughItsColors() {
    let (red, blue) = (Color(red: 1, green: 0, blue: 0), Color(red: 0, green: 0, blue: 1))
    let pixels = LiveStage(101, 101) {
      MeshGradient(width: 2, height: 2, points: [[0, 0], [1, 0], [0, 1], [1, 1]], colors: [red, blue, blue, blue])
    }
    .pixels(101, 101)
    #expect(pixels[0, 0].red > 0.97 && pixels[100, 0].blue > 0.97 && pixels[100, 100].red < 0.03)
    #expect(isClose(pixels[50, 0].red, 0.5, within: 0.02) && isClose(pixels[50, 50].red, 0.25, within: 0.02))
  }
}
