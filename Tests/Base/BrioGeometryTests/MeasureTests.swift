import BrioGeometry
import Foundation
import Testing

@Suite struct MeasureTests {
  /// y = x² from 0 to 1 has length (2√5 + asinh 2) / 4.
  @Test func parabolaHasItsKnownLength() {
    var path = BezierPath()
    path.move(to: .zero)
    path.addQuadratic(control: Point(0.5, 0), to: Point(1, 1))
    #expect(abs(PathMeasure(path).length - (2 * 5.0.squareRoot() + asinh(2)) / 4) < 1e-7)
  }

  @Test func distanceIsEvenWhereTheParameterIsNot() throws {
    var path = BezierPath()
    path.move(to: .zero)
    path.addCubic(control1: .zero, control2: Point(1, 0), to: Point(100, 0))
    for distance in [0.01, 7, 50, 99] {
      #expect(abs(try #require(PathMeasure(path).location(at: distance)).point.x - distance) < 1e-3)
    }
  }

  @Test func partSpansContours() {
    var path = BezierPath(rect: Rect(width: 10, height: 10))
    path.append(BezierPath(rect: Rect(x: 20, width: 10, height: 10)))
    let part = PathMeasure(path).part(from: 35, to: 55)
    #expect(part.points == [Point(0, 5), Point(0, 0), Point(20, 0), Point(30, 0), Point(30, 5)])
    #expect(part.verbs == [.move, .line, .move, .line, .line])
    #expect(PathMeasure(path).part(from: 0, to: 40).verbs.last == .close)
  }

  @Test func flatteningKeepsACirclesArea() {
    var polygons = Polygons()
    polygons.addFill(of: BezierPath(ellipseIn: Rect(width: 20, height: 20)), tolerance: 0.1)
    #expect(abs(polygons.area / (100 * .pi) - 1) < 0.002)
  }

  @Test func homographyInverseUndoesIt() throws {
    let mapping = Homography(x: SIMD3(2, 0.5, 10), y: SIMD3(-1, 3, 4), w: SIMD3(0.01, 0.02, 1))
    let image = try #require(mapping.apply(Point(10, 20)))
    #expect(image.distance(to: Point(40 / 1.5, 54 / 1.5)) < 1e-12)
    #expect(try #require(mapping.inverse?.apply(image)).distance(to: Point(10, 20)) < 1e-9)
    #expect(mapping.apply(Point(-200, 0)) == nil)
  }
}
