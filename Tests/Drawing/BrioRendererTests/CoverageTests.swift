import BrioPicture
import BrioRenderer
import Fixtures
import Testing

/// The area of a simple polygon within one pixel, by clipping it to the pixel's sides.
private func exactArea(of polygon: [Point], x: Int, y: Int) -> Double {
  let sides: [(Point) -> Double] = [
    { $0.x - Double(x) }, { Double(x + 1) - $0.x }, { $0.y - Double(y) }, { Double(y + 1) - $0.y },
  ]
  let clipped = sides.reduce(polygon) { polygon, side in
    zip(polygon, polygon.dropFirst() + polygon.prefix(1)).flatMap { a, b in
      (side(a) >= 0 ? [a] : [])
        + ((side(a) >= 0) != (side(b) >= 0) ? [a.mixed(with: b, by: side(a) / (side(a) - side(b)))] : [])
    }
  }
  return abs(zip(clipped, clipped.dropFirst() + clipped.prefix(1)).reduce(0) { $0 + $1.0.cross($1.1) }) / 2
}

private func coverageError(_ polygon: [Point], width: Int, height: Int, tier: CPUTier) -> Double {
  Picture(Drawing(Outline(BezierPath(polygon: polygon)), paint: .color(.white))).rendered(width, height, tier: tier)
    .error { SIMD4(repeating: 255 * exactArea(of: polygon, x: $0, y: $1)) }
}

@Suite struct CoverageTests {
  @Test(arguments: CPUTier.supported)
  func trianglesCoverTheirExactArea(tier: CPUTier) {
    var random = SeededRandom(seed: 1)
    for _ in 0..<60 {
      // Many reach beyond the bitmap, whose size is no multiple of a tile.
      let triangle = (0..<3).map { _ in random.point(-25, 60) }
      #expect(coverageError(triangle, width: 37, height: 30, tier: tier) <= 0.52, "\(triangle)")
    }
  }

  @Test(arguments: CPUTier.supported)
  func nearlyLevelAndNearlyUprightEdgesAreExact(tier: CPUTier) {
    for tilt in [0, 1e-9, 1e-5, 1e-2] {
      for start in [4, 4.5, 7.999999] {
        let quad = [Point(start, start), Point(28, start + tilt), Point(28 + tilt, 24.25), Point(start - tilt, 24.25)]
        #expect(coverageError(quad, width: 32, height: 32, tier: tier) <= 0.52)
      }
    }
  }

  @Test(arguments: CPUTier.supported)
  func edgesThroughTheCornersOfPixelsAreExact(tier: CPUTier) {
    var random = SeededRandom(seed: 2)
    for _ in 0..<150 {
      let triangle = (0..<3).map { _ in Point(4 * random.number(0, 6).rounded(), 2 * random.number(0, 12).rounded()) }
      #expect(coverageError(triangle, width: 24, height: 24, tier: tier) <= 0.52, "\(triangle)")
    }
  }

  @Test func flatColourInPerspectiveCoversItsExactArea() {
    let projection = Homography(x: SIMD3(1, 0.3, 4), y: SIMD3(0, 1.4, 3), w: SIMD3(0.002, 0.006, 1))
    let triangle = [Point(10, 5), Point(90, 30), Point(25, 80)]
    let shape = Picture(Drawing(Outline(BezierPath(polygon: triangle)), paint: .color(.white)))
    let moved = Picture(Layer(shape, transform: .translation(3, 7)))
    let projected = triangle.compactMap { projection.apply($0 + Point(3, 7)) }
    let bitmap = Picture(Layer(moved, opacity: 0.5, projection: projection)).rendered(90, 90)
    #expect(bitmap.error { SIMD4(repeating: 127.5 * exactArea(of: projected, x: $0, y: $1)) } <= 1.25)
  }

  /// A job has 32 rows at this width, so only a sliver of the edge lies in the one below row 224.
  @Test(arguments: CPUTier.supported, [false, true])
  func edgeThatEndsJustInsideAJobStaysInItsCells(tier: CPUTier, isMirrored: Bool) {
    let corners = [
      Point(0, 0), Point(1024, 0), Point(699.25, 54.959999084472656), Point(1, 224.00001525878906), Point(0, 1020),
    ]
    let polygon = corners.map { isMirrored ? Point(1024 - $0.x, $0.y) : $0 }
    let shape = Picture(Drawing(Outline(BezierPath(polygon: polygon)), paint: .color(.white)))
    let error = shape.rendered(1024, 1024, tier: tier).error {
      (222..<226).contains($1) ? SIMD4(repeating: 255 * exactArea(of: polygon, x: $0, y: $1)) : nil
    }
    #expect(error <= 0.6)
  }

  @Test func shapeLargerThanOneJobIsExact() {
    let quad = [Point(3.3, 100.1), Point(390.7, 2.2), Point(398.1, 290.9), Point(150.5, 299.4)]
    #expect(coverageError(quad, width: 400, height: 300, tier: .current) <= 0.55)
  }

  @Test func hugeCoordinatesKeepTheirEdge() {
    let triangle = [Point(-1e9, -1e9), Point(1e9, 1e9), Point(-1e9, 1e9)]
    let bitmap = Picture(Drawing(Outline(BezierPath(polygon: triangle)), paint: .color(.white))).rendered(16, 16)
    #expect(bitmap.error { SIMD4(repeating: $0 < $1 ? 255 : $0 == $1 ? 127.5 : 0) } <= 0.51)
  }

  @Test(arguments: CPUTier.supported)
  func fillRulesDifferWhereContoursNest(tier: CPUTier) {
    var path = BezierPath(rect: Rect(width: 30, height: 30))
    path.append(BezierPath(rect: Rect(x: 10.25, y: 10, width: 10, height: 10)))
    let nonZero = Picture(Drawing(Outline(path, .fill(.nonZero)), paint: .color(.white))).rendered(30, 30, tier: tier)
    let evenOdd = Picture(Drawing(Outline(path, .fill(.evenOdd)), paint: .color(.white))).rendered(30, 30, tier: tier)
    #expect(nonZero.error { _, _ in SIMD4(repeating: 255) } == 0)
    #expect([9, 10, 15, 20, 21].map { evenOdd.levels($0, 15).w } == [255, 64, 0, 191, 255])
  }

  @Test(arguments: [1.5, 6, 40])
  func discHasItsArea(radius: Double) {
    let disc = Outline(BezierPath(ellipseIn: Rect(x: 3.3, y: 2.6, width: 2 * radius, height: 2 * radius)))
    let bitmap = Picture(Drawing(disc, paint: .color(.white))).rendered(90, 90)
    let area = bitmap.withPixels { $0.reduce(0) { $0 + Double($1 >> 24) } } / 255
    #expect(abs(area / (.pi * radius * radius) - 1) < 0.01)
  }

  @Test func strokeWidthFollowsTheTransform() {
    let frame = Outline(BezierPath(rect: Rect(x: 2, y: 4, width: 6, height: 8)), .stroke(Pen(width: 2)))
    let bitmap = Picture(Drawing(frame, paint: .color(.white), transform: .scale(4, 2))).rendered(40, 30)
    let error = bitmap.error { x, y in
      let isInk = (4..<36).contains(x) && (6..<26).contains(y) && !((12..<28).contains(x) && (10..<22).contains(y))
      return SIMD4(repeating: isInk ? 255 : 0)
    }
    #expect(error == 0)
  }
}
