import BrioPicture
import BrioRenderer
import Glibc
import Testing

/// How much of a blurred square from 60 to 100 covers the middle of a pixel.
private func coverage(_ x: Int, _ y: Int, sigma: Double) -> Double {
  func along(_ place: Int) -> Double {
    let centre = Double(place) + 0.5
    return (erf((100 - centre) / sigma / 2.squareRoot()) - erf((60 - centre) / sigma / 2.squareRoot())) / 2
  }
  return along(x) * along(y)
}

private let square = Picture(box(60, 60, 40, 40))

@Test(arguments: [Blend.normal, .screen, .plusLighter])
func hundredBlursOverEachOtherFollowTheFormula(blend: Blend) {
  let layer = Layer(square, opacity: 0.5, blend: blend, filters: [.blur(sigmaX: 12, sigmaY: 12)])
  let stack = (0..<100).reduce(Picture()) { picture, _ in picture.adding(layer) }
  let error = stack.rendered(160, 160).error { x, y in
    let each = 0.5 * coverage(x, y, sigma: 12)
    // A sum is cut off at full, and that corner is rounded by a texel.
    if blend == .plusLighter, abs(100 * each - 1) < 0.4 { return nil }
    return SIMD4(repeating: 255 * (blend == .plusLighter ? min(100 * each, 1) : 1 - pow(1 - each, 100)))
  }
  #expect(error < 8)
}

@Test func hundredBlursInsideEachOtherAreOneOfTenTimesTheRadius() {
  let nest = (0..<100).reduce(square) { picture, _ in
    Picture(Layer(picture, filters: [.blur(sigmaX: 1.2, sigmaY: 1.2)]))
  }
  #expect(nest.rendered(160, 160).error { SIMD4(repeating: 255 * coverage($0, $1, sigma: 12)) } < 3)
}

@Test(arguments: [Blend.normal, .screen, .plusLighter], CPUTier.supported)
func fewWideBlursOverEachOtherFollowTheFormula(blend: Blend, tier: CPUTier) {
  let shifts = [(x: 0, y: 0), (x: 23, y: -9), (x: -14, y: 31)]
  let stack = shifts.reduce(Picture()) {
    let placement = Affine.translation(Double($1.x), Double($1.y))
    return $0.adding(Layer(square, transform: placement, blend: blend, filters: [.blur(sigmaX: 22, sigmaY: 22)]))
  }
  let error = stack.rendered(160, 160, tier: tier).error { x, y in
    let each = shifts.map { coverage(x - $0.x, y - $0.y, sigma: 22) }
    return SIMD4(repeating: 255 * each.reduce(0) { $0 + $1 * (blend == .plusLighter ? 1 : 1 - $0) })
  }
  #expect(error < 4)
}

@Test func touchingShapesAreAsBrightOverAnotherBlurAsAlone() {
  let wide: [Filter] = [.blur(sigmaX: 20, sigmaY: 20)]
  let bars = Layer(Picture((-30..<84).map { box(3 * Double($0), -90, 3, 340) }), filters: wide)
  let below = Picture(Layer(Picture(box(-90, -90, 340, 340, .black)), filters: wide))
  let alone = Picture(bars).rendered(160, 160).levels(80, 80).x
  #expect(abs(below.adding(bars).rendered(160, 160).levels(80, 80).x - alone) <= 1)
}
