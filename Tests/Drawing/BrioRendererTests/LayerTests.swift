import BrioPicture
import BrioRenderer
import Foundation
import Testing

@Suite struct LayerTests {
  private let overlapping = Picture([box(0, 0, 20, 32, .red), box(10, 0, 22, 32, .blue)])

  @Test func groupOpacityDoesNotShowOverlaps() {
    let bitmap = Picture(Layer(overlapping, opacity: 0.4)).rendered(32, 32)
    #expect(bitmap.error { x, _ in x < 10 ? SIMD4(102, 0, 0, 102) : SIMD4(0, 0, 102, 102) } == 0)
  }

  @Test(arguments: CPUTier.supported, [false, true])
  func clipCutsOverlappingContentOnce(tier: CPUTier, isInverted: Bool) {
    let clip = Layer.Clip(Outline(rect: Rect(minX: 12.4, minY: 5, maxX: 27, maxY: 22)), isInverted: isInverted)
    let error = Picture(Layer(overlapping, clip: clip)).rendered(32, 32, tier: tier).error { x, y in
      let inside = (5..<22).contains(y) ? (x == 12 ? 0.6 : (13..<27).contains(x) ? 1 : 0) : 0
      return (x < 10 ? SIMD4(255, 0, 0, 255) : SIMD4(0, 0, 255, 255)) * (isInverted ? 1 - inside : inside)
    }
    #expect(error <= 0.5)
  }

  @Test func blendModesReachThroughAClipButNotIsolation() {
    let below = Picture(box(0, 0, 16, 16, .red))
    let content = Picture(box(0, 0, 16, 16, .blue, blend: .plusLighter))
    let clip = Layer.Clip(Outline(BezierPath(ellipseIn: Rect(width: 16, height: 16))))
    #expect(below.adding(Layer(content, clip: clip)).rendered(16, 16)[8, 8] == RGBA(red: 1, green: 0, blue: 1))
    #expect(below.adding(Layer(content, clip: clip, isIsolated: true)).rendered(16, 16)[8, 8] == .blue)
  }

  @Test(arguments: CPUTier.supported, [Layer.Mask.Channel.alpha, .luminance])
  func maskMultipliesByItsChannel(tier: CPUTier, channel: Layer.Mask.Channel) {
    let stencil = Picture(box(3, 9, 20, 14, RGBA(red: 1, green: 0.5, blue: 0.25, alpha: 0.8)))
    let level = channel == .alpha ? 0.8 : 0.8 * (0.2126 + 0.7152 * 0.5 + 0.0722 * 0.25)
    for isInverted in [false, true] {
      let mask = Layer.Mask(stencil, channel: channel, isInverted: isInverted)
      let error = Picture(Layer(overlapping, mask: mask)).rendered(32, 32, tier: tier).error { x, y in
        let value = (3..<23).contains(x) && (9..<23).contains(y) ? level : 0
        return (x < 10 ? SIMD4(255, 0, 0, 255) : SIMD4(0, 0, 255, 255)) * (isInverted ? 1 - value : value)
      }
      #expect(error <= 0.6)
    }
  }

  @Test(arguments: CPUTier.supported)
  func colorMatrixWorksOnStraightColours(tier: CPUTier) {
    let matrix = ColorTransform(
      red: SIMD4(0, 1, 0, 0), green: SIMD4(0.5, 0, 0.5, 0), blue: SIMD4(0, 0, -1, 0), alpha: SIMD4(0, 0, 0, 0.5),
      bias: SIMD4(0, 0, 1, 0.2))
    let content = Picture(box(0, 0, 6, 8, RGBA(red: 1, green: 0.5, blue: 0.25, alpha: 0.8)))
    let error = Picture(Layer(content, filters: [.colorMatrix(matrix)])).rendered(8, 8, tier: tier).error { x, _ in
      x < 6 ? SIMD4(0.5, 0.625, 0.75, 1) * 0.6 * 255 : .zero
    }
    #expect(error <= 0.6)
  }

  @Test(arguments: CPUTier.supported)
  func perspectiveMapsEachPointExactly(tier: CPUTier) {
    let projection = Homography(x: SIMD3(1, 0.3, 4), y: SIMD3(0, 1.4, 3), w: SIMD3(0.002, 0.006, 1))
    let stops = [GradientPaint.Stop(offset: 0, color: .black), GradientPaint.Stop(offset: 1, color: .red)]
    let ramp = GradientPaint(.linear(start: .zero, end: Point(0, 100)), stops: stops)
    let card = Picture(Drawing(Outline(rect: Rect(width: 100, height: 100)), paint: .gradient(ramp)))
    let error = Picture(Layer(card, projection: projection)).rendered(100, 100, tier: tier).error { x, y in
      let point = projection.inverse!.apply(Point(Double(x) + 0.5, Double(y) + 0.5))!
      let inset = min(point.x, point.y, 100 - point.x, 100 - point.y)
      return inset > 3 ? SIMD4(2.55 * point.y, 0, 0, 255) : inset < -3 ? .zero : nil
    }
    #expect(error <= 2)
  }

  /// The plane runs from behind the viewer to the horizon, which is at y = 20.
  @Test func planeThroughTheViewerIsCutThere() {
    let projection = Homography(x: SIMD3(1, 32, 0), y: SIMD3(0, 20, 500), w: SIMD3(0, 1, 0))
    let floor = Picture(Layer(Picture(box(-9000, -50, 18000, 150, .red)), projection: projection)).rendered(64, 64)
    #expect(floor.error { _, y in y < 25 ? .zero : SIMD4(255, 0, 0, 255) } <= 1)
  }
}

/// A Gaussian blur of the interval from `low` to `high`, at a pixel's centre.
private func blurredBar(_ low: Double, _ high: Double, sigma: Double, at pixel: Int) -> Double {
  let scale = 1 / (max(sigma, 1e-9) * 2.0.squareRoot())
  return (erf((high - Double(pixel) - 0.5) * scale) - erf((low - Double(pixel) - 0.5) * scale)) / 2
}

@Suite struct BlurTests {
  private func blurError(sigmaX: Double, sigmaY: Double, tier: CPUTier = .current) -> Double {
    let content = Picture(box(41, -500, 659, 590))
    let layer = Layer(content, filters: [.blur(sigmaX: sigmaX, sigmaY: sigmaY)])
    return Picture(layer).rendered(150, 150, tier: tier).error {
      SIMD4(repeating: 255 * blurredBar(41, 700, sigma: sigmaX, at: $0) * blurredBar(-500, 90, sigma: sigmaY, at: $1))
    }
  }

  @Test(arguments: CPUTier.supported, [2, 4.7, 4.9, 9.5, 9.7, 19, 20, 77, 300, 5000])
  func blurIsGaussianAtAnyRadius(tier: CPUTier, sigma: Double) {
    #expect(blurError(sigmaX: sigma, sigmaY: sigma, tier: tier) <= 3)
  }

  @Test(arguments: [5, 9.7, 19.3, 40])
  func abuttingShapesOpenNoSeam(sigma: Double) {
    let halves = Picture([box(-500, -500, 571, 1000), box(71, -500, 600, 1000)])
    let bitmap = Picture(Layer(halves, filters: [.blur(sigmaX: sigma, sigmaY: sigma)])).rendered(150, 8)
    #expect(bitmap.error { _, _ in SIMD4(repeating: 255) } <= 3)
  }

  @Test(arguments: [RGBA.black, .clear])
  func backdropIsBlurredOnlyBehindItsShape(background: RGBA) {
    let glass = Drawing(
      Outline(rect: Rect(x: 40, y: 20, width: 120, height: 30)), paint: .backdrop(BackdropPaint(sigma: 11)))
    let error = Picture([box(90, 0, 200, 80), glass]).rendered(200, 80, background: background).error { x, y in
      let isBehind = (40..<160).contains(x) && (20..<50).contains(y)
      let level = 255 * blurredBar(90, 1000, sigma: isBehind ? 11 : 0, at: x)
      return SIMD4(level, level, level, max(level, 255 * background.alpha))
    }
    #expect(error <= 2)
  }

  @Test func axesBlurApart() {
    #expect(blurError(sigmaX: 25, sigmaY: 0) <= 3)
    #expect(blurError(sigmaX: 3, sigmaY: 40) <= 3)
  }

  /// The spread of a blurred edge is its standard deviation. It must not jump where the resolution changes.
  @Test(arguments: [0.3, 0.59, 0.61, 1, 4.79, 4.81, 9.59, 9.61, 19.1, 19.3])
  func strengthFollowsTheRadius(sigma: Double) {
    let layer = Layer(Picture(box(100, -200, 400, 400)), filters: [.blur(sigmaX: sigma, sigmaY: sigma)])
    let bitmap = Picture(layer).rendered(200, 4)
    let variance = (1..<200).reduce(0.0) {
      $0 + (bitmap.levels($1, 0).w - bitmap.levels($1 - 1, 0).w) / 255 * pow(Double($1 - 100), 2)
    }
    #expect(abs(variance.squareRoot() / sigma - 1) < 0.025)
  }

  @Test func blurTurnsAndScalesWithItsLayer() {
    let transform = Affine.scale(2, 1).then(.rotation(radians: .pi / 2)).then(.translation(100, 0))
    let layer = Layer(Picture(box(20, 30, 15, 40)), transform: transform, filters: [.blur(sigmaX: 4, sigmaY: 3)])
    let error = Picture(layer).rendered(100, 100).error {
      SIMD4(repeating: 255 * blurredBar(30, 70, sigma: 3, at: $0) * blurredBar(40, 70, sigma: 8, at: $1))
    }
    #expect(error <= 3)
  }

  @Test(arguments: CPUTier.supported, [0.0, 3, 12])
  func shadowIsATintedShiftedBlurUnderTheContent(tier: CPUTier, sigma: Double) {
    let shadow = Filter.shadow(color: RGBA.blue.faded(by: 0.6), sigma: sigma, offset: Point(7, -5))
    let error = Picture(Layer(Picture(box(30, 30, 40, 40, .red)), filters: [shadow])).rendered(120, 120, tier: tier)
      .error { x, y in
        if (30..<70).contains(x), (30..<70).contains(y) { return SIMD4(255, 0, 0, 255) }
        return SIMD4(0, 0, 153, 153) * blurredBar(37, 77, sigma: sigma, at: x) * blurredBar(25, 65, sigma: sigma, at: y)
      }
    #expect(error <= 2)
  }

  /// Each shadow shifts all before it. Drawing them naively would take 2³⁰ copies.
  @Test func stackedShadowsDoNotMultiplyTheWork() {
    let shadows = Array(repeating: Filter.shadow(color: .blue, sigma: 0, offset: Point(2, 0)), count: 30)
    let bitmap = Picture(Layer(Picture(box(0, 0, 2, 4, .red)), filters: shadows)).rendered(70, 4)
    #expect(bitmap.error { x, _ in x < 2 ? SIMD4(255, 0, 0, 255) : x < 62 ? SIMD4(0, 0, 255, 255) : .zero } == 0)
  }
}
