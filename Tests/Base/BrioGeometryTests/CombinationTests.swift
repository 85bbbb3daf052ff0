import BrioGeometry
import Fixtures
import Foundation
import Testing

private func polygons(_ path: BezierPath) -> Polygons {
  var polygons = Polygons()
  polygons.addFill(of: path, tolerance: 0.001)
  return polygons
}

/// Positive where contours run clockwise on screen.
private func area(_ path: BezierPath?) throws -> Double {
  let flat = polygons(try #require(path))
  return zip([0] + flat.ends, flat.ends).reduce(0) { sum, range in
    let ring = flat.points[range.0..<range.1]
    return sum + zip(ring, ring.dropFirst() + ring.prefix(1)).reduce(0) { $0 + $1.0.cross($1.1) / 2 }
  }
}

private func box(_ x: Double, _ y: Double, _ side: Double) -> BezierPath {
  BezierPath(rect: Rect(x: x, y: y, width: side, height: side))
}

private func circle(_ x: Double, radius: Double = 10) -> BezierPath {
  BezierPath(ellipseIn: Rect(x: x - radius, y: -radius, width: 2 * radius, height: 2 * radius))
}

@Test(arguments: [(Combination.union, 175.0), (.intersection, 25), (.subtraction, 75), (.exclusion, 150)])
func overlappingSquaresCombineByArea(combination: Combination, expected: Double) throws {
  #expect(try area(BezierPath(combination, of: [box(0, 0, 10), box(5, 5, 10)])) == expected)
}

@Test func lensOfTwoCirclesIsMadeOfCurves() throws {
  let lens = try #require(BezierPath(.intersection, of: [circle(0), circle(10)]))
  #expect(abs(try area(lens) - 100 * (2 * .pi / 3 - sqrt(3) / 2)) < 0.1)
  #expect(lens.verbs == [.move, .cubic, .cubic, .cubic, .cubic, .close])
}

@Test func coincidingEdgesLeaveNoSeam() throws {
  #expect(BezierPath(.subtraction, of: [circle(0), circle(0)])?.isEmpty == true)
  let joined = try #require(BezierPath(.union, of: [box(0, 0, 10), box(10, 0, 10)]))
  #expect(PathMeasure(joined).length == 60)
  #expect(BezierPath(.union, of: [box(0, 0, 10), box(10, 10, 10)]).map { PathMeasure($0).contours.count } == 2)
}

@Test func fillRuleDecidesWhatARegionIs() throws {
  var nested = box(0, 0, 10)
  nested.append(box(2, 2, 5))
  #expect(try area(BezierPath(.union, of: [nested])) == 100)
  #expect(try area(BezierPath(.union, of: [nested], rule: .evenOdd)) == 75)
}

/// Vertices on a coarse grid make many edges coincide or meet in a point, and the jitter makes them nearly do so.
@Test(arguments: [0, 1e-7, 1]) func tangledPolygonsAgreeWithTheirWindingNumbers(jitter: Double) throws {
  var generator = SeededRandom(seed: 7)
  func random() -> Double { generator.number() }
  func coordinate() -> Double { (random() * 5).rounded(.down) + random() * jitter }
  for _ in 0..<60 {
    let regions = (0..<2).map { _ in BezierPath(polygon: (0..<14).map { _ in Point(coordinate(), coordinate()) }) }
    let result = polygons(try #require(BezierPath(.subtraction, of: regions)))
    let (first, second) = (polygons(regions[0]), polygons(regions[1]))
    let wrong = (0..<60).map { _ in Point(random() * 5, random() * 5) }.filter {
      result.winding(around: $0) != (first.winding(around: $0) != 0 && second.winding(around: $0) == 0 ? 1 : 0)
    }
    #expect(wrong.isEmpty)
  }
}

@Test func degenerateRegionsAreEmptyOrRefused() {
  #expect(BezierPath(.union, of: [])?.isEmpty == true)
  #expect(BezierPath(.union, of: [BezierPath(polygon: [.zero, Point(5, 5)]), box(1, 1, 0)])?.isEmpty == true)
  #expect(BezierPath(.union, of: [box(0, 0, .nan)]) == nil)
  #expect(BezierPath(.union, of: [box(0, 0, 1e300)]) == nil)
  let scribble = (0..<20_001).map { Point(cos(Double($0) * 3.1), sin(Double($0) * 3.1)) }
  #expect(BezierPath(.union, of: [BezierPath(polygon: scribble)]) == nil)
}

@Test func growingFollowsTheJoin() throws {
  #expect(abs(try area(box(0, 0, 10).grown(by: 2, join: .miter)) - 196) < 1e-3)
  #expect(abs(try area(box(0, 0, 10).grown(by: 2, join: .bevel)) - 188) < 1e-3)
  #expect(abs(try area(box(0, 0, 10).grown(by: 2, join: .round)) - (180 + 4 * .pi)) < 0.05)
  #expect(abs(try area(circle(0).grown(by: -4, join: .round)) - 36 * .pi) < 0.2)
  #expect(try area(circle(0).grown(by: -14, join: .round)) < 0.01)
}
