import BrioPicture
import BrioRenderer
import Fixtures
import Foundation
import Testing

private let ramp = [GradientPaint.Stop(offset: 0, color: .black), GradientPaint.Stop(offset: 1, color: .white)]

private func paint(_ paint: Paint, _ width: Int = 64, _ height: Int = 64, tier: CPUTier = .current) -> Bitmap {
  Picture(Drawing(Outline(rect: Rect(width: Double(width), height: Double(height))), paint: paint))
    .rendered(width, height, tier: tier)
}

/// Dither moves a pixel by less than one level.
private func rampError(
  _ geometry: GradientPaint.Geometry, spread: GradientPaint.Spread = .pad, tier: CPUTier, offset: (Point) -> Double?
) -> Double {
  paint(.gradient(GradientPaint(geometry, stops: ramp, spread: spread)), tier: tier).error { x, y in
    offset(Point(Double(x) + 0.5, Double(y) + 0.5)).map { SIMD4(SIMD3(repeating: 255 * $0.clampedToUnit), 255) }
  }
}

@Suite struct GradientTests {
  @Test(arguments: CPUTier.supported)
  func linearSpreads(tier: CPUTier) {
    let line = GradientPaint.Geometry.linear(start: Point(20.01, 10), end: Point(32.01, 26))
    func offset(_ p: Point) -> Double { ((p.x - 20.01) * 12 + (p.y - 10) * 16) / 400 }
    #expect(rampError(line, tier: tier, offset: offset) < 1)
    #expect(rampError(line, spread: .repeat, tier: tier) { offset($0) - floor(offset($0)) } < 1)
    #expect(rampError(line, spread: .reflect, tier: tier) { acos(cos(offset($0) * .pi)) / .pi } < 1)
  }

  /// The offset is the distance from the focus over the length of that ray to the circle.
  @Test(arguments: CPUTier.supported, [Point(30, 30), Point(42, 22)])
  func radialRunsFromFocusToCircle(tier: CPUTier, focus: Point) {
    let center = Point(30, 30)
    let error = rampError(.radial(center: center, radius: 25, focus: focus, focusRadius: 0), tier: tier) { point in
      let along = (point - focus).normalized!.dot(center - focus)
      return point.distance(to: focus) / (along + (along * along - (center - focus).lengthSquared + 625).squareRoot())
    }
    #expect(error < 1)
  }

  @Test(arguments: [(10.0, 30.0), (30, 10)])
  func radialRunsBetweenTwoRadii(from: Double, to: Double) {
    let center = Point(32, 32)
    let rings = GradientPaint.Geometry.radial(center: center, radius: to, focus: center, focusRadius: from)
    #expect(rampError(rings, tier: .current) { ($0.distance(to: center) - from) / (to - from) } < 1)
  }

  @Test func focusOutsideTheCircleLightsOnlyACone() {
    let cone = GradientPaint.Geometry.radial(center: Point(40, 32), radius: 10, focus: Point(20, 32), focusRadius: 0)
    let bitmap = paint(.gradient(GradientPaint(cone, stops: ramp)))
    #expect([(10, 32), (30, 5), (24, 32), (60, 32)].map { bitmap[$0, $1].alpha } == [0, 0, 1, 1])
  }

  @Test(arguments: CPUTier.supported)
  func angularSweepsClockwise(tier: CPUTier) {
    let error = rampError(.angular(center: Point(32, 32), startAngle: 1, endAngle: 1 + 2 * .pi), tier: tier) {
      let turns = (atan2($0.y - 32, $0.x - 32) - 1) / (2 * .pi)
      return turns - floor(turns)
    }
    #expect(error < 1)
  }

  @Test(arguments: CPUTier.supported)
  func manyStopsAndHardEdges(tier: CPUTier) {
    let stops = [(0.25, 0.0), (0.5, 1), (0.5, 0.2), (0.53125, 0.6), (1, 0.6)].map {
      GradientPaint.Stop(offset: $0, color: RGBA(red: $1, green: 0, blue: 0))
    }
    let gradient = GradientPaint(.linear(start: Point(-2, 0), end: Point(62, 0)), stops: stops)
    let error = paint(.gradient(gradient), tier: tier).error { x, _ in
      let t = (Double(x) + 2.5) / 64
      return SIMD4(t < 0.5 ? max(t - 0.25, 0) * 4 : min(0.2 + (t - 0.5) * 12.8, 0.6), 0, 0, 1) * 255
    }
    #expect(error < 1)
  }

  @Test(arguments: [false, true])
  func fadeToClearMixesAsAsked(premultiplied: Bool) {
    let stops = [GradientPaint.Stop(offset: 0, color: .clear), GradientPaint.Stop(offset: 1, color: .red)]
    let fade = GradientPaint(.linear(start: .zero, end: Point(64, 0)), stops: stops, mixesPremultiplied: premultiplied)
    let error = paint(.gradient(fade)).error { x, _ in
      let t = (Double(x) + 0.5) / 64
      return SIMD4(premultiplied ? t : t * t, 0, 0, t) * 255
    }
    #expect(error < 1)
  }

  @Test func evenMeshIsBilinear() {
    let vertices = (0..<9).map { Point(Double($0 % 3) / 2, Double($0 / 3) / 2) }
      .map { MeshPaint.Vertex(position: $0, color: RGBA(red: $0.x, green: $0.y, blue: $0.x * $0.y)) }
    var mesh = MeshPaint(columns: 3, vertices: vertices)
    mesh.transform = .scale(64, 64)
    let error = paint(.mesh(mesh)).error { x, y in
      let (u, v) = ((Double(x) + 0.5) / 64, (Double(y) + 0.5) / 64)
      return min(u, v, 1 - u, 1 - v) < 0.03 ? nil : SIMD4(u, v, u * v, 1) * 255
    }
    #expect(error <= 2)
  }

  /// Two levels over 512 pixels. Without dither, the mean of a tile would be up to half a level off.
  @Test func slowGradientDoesNotBand() {
    let stops = [(0.0, 10.0), (1, 12)].map {
      GradientPaint.Stop(offset: $0, color: RGBA(red: $1 / 255, green: 0, blue: 0))
    }
    let bitmap = paint(.gradient(GradientPaint(.linear(start: .zero, end: Point(512, 0)), stops: stops)), 512, 4)
    for left in stride(from: 0, to: 512, by: 4) {
      let mean = (0..<16).reduce(0) { $0 + bitmap.levels(left + $1 % 4, $1 / 4).x } / 16
      #expect(abs(mean - (10 + Double(left + 2) / 256)) < 0.07)
    }
  }
}

@Suite struct ImageTests {
  private let noise: Bitmap

  init() {
    var random = SeededRandom(seed: 3)
    noise = Bitmap(width: 21, height: 17) { _, _ in random.color() }
  }

  private func bilinear(_ point: Point, repeats: Bool) -> SIMD4<Double> {
    func texel(_ x: Double, _ y: Double) -> SIMD4<Double> {
      func wrap(_ value: Double, _ size: Int) -> Int {
        repeats ? (Int(value) % size + size) % size : min(max(Int(value), 0), size - 1)
      }
      return noise.levels(wrap(x, noise.width), wrap(y, noise.height))
    }
    let (x, y) = (floor(point.x - 0.5), floor(point.y - 0.5))
    let (u, v) = (point.x - 0.5 - x, point.y - 0.5 - y)
    let top = texel(x, y) * (1 - u) + texel(x + 1, y) * u
    let bottom = texel(x, y + 1) * (1 - u) + texel(x + 1, y + 1) * u
    return top * (1 - v) + bottom * v
  }

  @Test(arguments: CPUTier.supported, [false, true])
  func enlargedAndTurnedImagesAreBilinear(tier: CPUTier, repeats: Bool) {
    let placements: [Affine] = [
      .translation(3, 2), .translation(3.3, 2.6), .scale(1.2, 0.9), .scale(1.7, 3), .scale(8, 8), .scale(-2, 2),
      Affine.scale(2, 2).then(.rotation(radians: 0.5)).then(.translation(20, 0)),
    ]
    for placement in placements {
      let error = paint(.image(ImagePaint(noise, transform: placement, repeats: repeats)), tier: tier).error {
        bilinear(placement.inverse!.apply(Point(Double($0) + 0.5, Double($1) + 0.5)), repeats: repeats)
      }
      #expect(error <= 2, "\(placement)")
    }
  }

  @Test(arguments: CPUTier.supported, [3.0, 5.3, 16])
  func shrunkCheckerboardIsGrey(tier: CPUTier, shrink: Double) {
    let board = Bitmap(width: 402, height: 402) { ($0 + $1) % 2 == 0 ? .white : .black }
    let bitmap = paint(.image(ImagePaint(board, transform: .scale(1 / shrink, 1 / shrink))), 24, 24, tier: tier)
    #expect(bitmap.error { _, _ in SIMD4(127.5, 127.5, 127.5, 255) } <= 1)
  }

  @Test func shrunkRampKeepsItsPosition() {
    let ramp = Bitmap(width: 256, height: 64) { x, _ in RGBA(red: Double(x) / 255, green: 0, blue: 0) }
    let error = paint(.image(ImagePaint(ramp, transform: .scale(0.125, 0.125))), 32, 8).error { x, _ in
      SIMD4(8 * Double(x) + 3.5, 0, 0, 255)
    }
    #expect(error <= 1.5)
  }

  @Test func nearestFilterKeepsHardPixels() {
    let bitmap = paint(.image(ImagePaint(noise, transform: .scale(3, 3), isSmooth: false)), 63, 51)
    #expect(bitmap.error { noise.levels($0 / 3, $1 / 3) } == 0)
  }
}
