import BrioGeometry
import Foundation
import Testing

private func line(_ points: Point...) -> BezierPath {
  var path = BezierPath()
  path.move(to: points[0])
  for point in points.dropFirst() { path.addLine(to: point) }
  return path
}

private func stroke(_ path: BezierPath, _ pen: Pen) -> Polygons {
  var stroker = Stroker()
  var polygons = Polygons()
  stroker.stroke(path, with: pen, tolerance: 0.01, into: &polygons)
  return polygons
}

extension Polygons {
  var edges: [(Point, Point)] {
    zip([0] + ends, ends).flatMap { start, end in
      (start..<end).map { (points[$0], points[$0 + 1 == end ? start : $0 + 1]) }
    }
  }

  var area: Double { abs(edges.reduce(0) { $0 + $1.0.cross($1.1) }) / 2 }

  func covers(_ x: Double, _ y: Double) -> Bool {
    edges.reduce(0) { winding, edge in
      let (a, b) = edge
      guard (a.y <= y) != (b.y <= y), a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x) < x else { return winding }
      return winding + (a.y < b.y ? 1 : -1)
    } != 0
  }
}

@Suite struct StrokeTests {
  @Test(arguments: [(Pen.Cap.butt, 1000.0), (.square, 1100), (.round, 1000 + 25 * .pi)])
  func capsAddTheirArea(cap: Pen.Cap, area: Double) {
    #expect(abs(stroke(line(Point(0, 0), Point(60, 80)), Pen(width: 10, cap: cap)).area - area) < 0.02)
  }

  @Test func joinsReachAsFarAsTheirShape() {
    let corner = line(Point(0, 0), Point(100, 0), Point(100, 100))
    for (join, reach) in [(Pen.Join.miter, 10.0), (.round, 10 / 2.0.squareRoot()), (.bevel, 5)] {
      let ink = stroke(corner, Pen(width: 20, join: join))
      #expect(ink.covers(100 + reach - 0.1, -reach + 0.1))
      #expect(!ink.covers(100 + reach + 0.1, -reach - 0.1))
      #expect(ink.covers(95, 5) && !ink.covers(89, 11))
    }
  }

  /// A right angle's miter is √2 widths long.
  @Test func miterPastItsLimitBecomesABevel() {
    let corner = line(Point(0, 0), Point(100, 0), Point(100, -100))
    #expect(stroke(corner, Pen(width: 20, miterLimit: 1.42)).covers(109, 9))
    #expect(!stroke(corner, Pen(width: 20, miterLimit: 1.41)).covers(109, 9))
  }

  @Test func strokedCircleIsARing() {
    let ring = stroke(BezierPath(ellipseIn: Rect(x: -50, y: -50, width: 100, height: 100)), Pen(width: 10))
    #expect(abs(ring.area / (2 * .pi * 50 * 10) - 1) < 0.001)
    #expect(!ring.covers(0.1, 0.1) && ring.covers(50, 0.1))
  }

  @Test func strokeWiderThanItsCurveHasNoHole() {
    let disc = stroke(BezierPath(ellipseIn: Rect(x: -10, y: -10, width: 20, height: 20)), Pen(width: 100))
    for radius in stride(from: 0.5, to: 60, by: 3) { #expect(disc.covers(radius * 0.6, radius * 0.8)) }
    #expect(!disc.covers(36.1, 48.2))
  }

  /// A quarter circle stroked with its own diameter is how pie charts are drawn.
  @Test func wideArcEndsSquareToItsTangent() {
    let circle = PathMeasure(BezierPath(ellipseIn: Rect(x: -100, y: -100, width: 200, height: 200)))
    let slice = stroke(circle.part(from: 0, to: circle.length / 4), Pen(width: 190))
    for x in [10.0, 100, 190] {
      #expect(slice.covers(x, 0.05) && !slice.covers(x, -0.05))
      #expect(slice.covers(0.05, x) && !slice.covers(-0.05, x))
    }
  }

  @Test func hugeJoinsAndCurvesStayWithinAFewMillionPoints() {
    let zigzag = BezierPath(polygon: (0..<100_000).map { Point(Double($0), Double($0 % 2) * 100) })
    #expect(stroke(zigzag, Pen(width: 1e6, join: .round)).points.count < 3_000_000)
    var loops = BezierPath()
    for _ in 0..<100_000 { loops.addCubic(control1: Point(1e8, 0), control2: Point(0, 1e8), to: .zero) }
    var polygons = Polygons()
    polygons.addFill(of: loops, tolerance: 0.1)
    #expect(polygons.points.count < 3_000_000)
  }

  @Test func lineOfNoLengthIsADotOnlyWithCaps() {
    let dot = line(Point(5, 5), Point(5, 5))
    #expect(abs(stroke(dot, Pen(width: 4, cap: .round)).area - 4 * .pi) < 0.01)
    #expect(stroke(dot, Pen(width: 4, cap: .square)).area == 16)
    #expect(stroke(dot, Pen(width: 4)).points.isEmpty)
  }

  @Test func dashesFollowPatternAndPhase() {
    let ink = stroke(line(Point(0, 0), Point(50, 0)), Pen(width: 2, dashes: [10, 5], dashPhase: 3))
    let covered = (0..<50).filter { ink.covers(Double($0) + 0.5, 0.1) }
    #expect(covered == Array(0..<7) + Array(12..<22) + Array(27..<37) + Array(42..<50))
  }

  @Test func oddPatternIsReadTwiceAndNegativePhaseWraps() {
    let ink = stroke(line(Point(0, 0), Point(12, 0)), Pen(width: 2, dashes: [3], dashPhase: -1))
    #expect((0..<12).filter { ink.covers(Double($0) + 0.5, 0.1) } == [1, 2, 3, 7, 8, 9])
  }

  @Test func dashesOfNoLengthAreDots() {
    let ink = stroke(line(Point(0, 0), Point(35, 0)), Pen(width: 4, cap: .round, dashes: [0, 10]))
    #expect(abs(ink.area - 4 * 4 * .pi) < 0.05)
  }

  @Test func dashAcrossTheSeamKeepsItsJoin() {
    let square = BezierPath(rect: Rect(width: 100, height: 100))
    #expect(stroke(square, Pen(width: 10, dashes: [60, 40], dashPhase: 30)).covers(-4.5, -4.5))
  }

  @Test(arguments: [[1e-9, 1e-9], [0, 0], [5, -1], [Double.nan, 1]])
  func unusablePatternDrawsSolid(pattern: [Double]) {
    #expect(stroke(line(Point(0, 0), Point(100, 0)), Pen(width: 2, dashes: pattern)).area == 200)
  }
}
