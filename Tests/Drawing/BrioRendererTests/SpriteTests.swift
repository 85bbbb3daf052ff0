import BrioPicture
import BrioRenderer
import Fixtures
import Foundation
import Testing

@Suite struct SpriteTests {
  private func picture(
    _ look: SpriteBatch.Look, _ sprites: [(axes: SIMD4<Float>, centre: SIMD2<Float>, color: SIMD4<Float>)],
    additive: Bool = false
  ) -> Picture {
    let list = sprites.map { SpriteBatch.Sprite(axes: $0.axes, centre: $0.centre, color: $0.color, look: 0) }
    return Picture(Drawing(SpriteBatch(looks: [look], sprites: list, isAdditive: additive)))
  }

  private func ink(_ bitmap: Bitmap) -> Double { bitmap.withPixels { $0.reduce(0) { $0 + Double($1 >> 24) / 255 } } }

  @Test(arguments: CPUTier.supported)
  func glowFollowsItsFormula(tier: CPUTier) {
    let bitmap = picture(.glow, [(SIMD4(40, 0, 0, 40), SIMD2(30, 33), SIMD4(1, 0.5, 0, 1))]).rendered(
      64, 64, tier: tier)
    let error = bitmap.error { x, y in
      SIMD4(255, 127.5, 0, 255) * pow(max(1 - (pow(Double(x) - 29.5, 2) + pow(Double(y) - 32.5, 2)) / 400, 0), 3)
    }
    #expect(error <= 1)
  }

  /// However a sprite is turned, squeezed or placed, it has the ink of its area.
  @Test(arguments: [SIMD4<Float>(24, 10, -5, 12), SIMD4(30, 3, 0, 0.3), SIMD4(20, 20, 19.6, 20), SIMD4(0.8, 0, 0, 0.8)])
  func inkIsTheArea(axes: SIMD4<Float>) {
    let area = Double(abs(axes.x * axes.w - axes.y * axes.z))
    let looks: [(SpriteBatch.Look, Double)] = [
      (.square, 1), (.disc, .pi / 4), (.picture(Picture(box(-0.5, -0.5, 1, 0.5))), 0.5),
    ]
    for (look, share) in looks {
      for shift: Float in [0, 0.3, 0.5] {
        let found = ink(picture(look, [(axes, SIMD2(repeating: 32 + shift), .one)]).rendered(64, 64))
        #expect(abs(found - area * share) <= (area > 100 ? 0.02 : 0.45) * area * share)
      }
    }
  }

  @Test func laterSpritesCoverOrAddToEarlierOnes() {
    let sprites = [SIMD4<Float>(0.6, 0, 0, 0.6), SIMD4(0.2, 0, 0.2, 0.2)].map {
      (SIMD4<Float>(8, 0, 0, 8), SIMD2<Float>(4, 4), $0)
    }
    #expect(
      picture(.square, sprites).rendered(8, 8).error { _, _ in SIMD4(51 + 153 * 0.8, 0, 51, 51 + 153 * 0.8) } <= 1)
    #expect(picture(.square, sprites, additive: true).rendered(8, 8).error { _, _ in SIMD4(204, 0, 51, 204) } <= 1)
  }

  @Test func absurdSpritesAreLeftOutAndThreadsChangeNothing() {
    var random = SeededRandom(seed: 5)
    var sprites = (0..<3000).map { _ in
      (
        SIMD4((0..<4).map { _ in Float(random.number(-30, 30)) }),
        SIMD2((0..<2).map { _ in Float(random.number(-50, 850)) }), SIMD4<Float>(0.1, 0.2, 0.3, 0.4)
      )
    }
    let clean = picture(.disc, sprites).rendered(800, 800)
    sprites += [Float.nan, .infinity, 1e30].flatMap {
      [(SIMD4($0, 0, 0, $0), SIMD2(9, 9), .one), (SIMD4(9, 0, 0, 9), SIMD2($0, 9), .one)]
    }
    #expect(CPURenderer(threads: 4).render(picture(.disc, sprites), width: 800, height: 800) == clean)
  }
}
