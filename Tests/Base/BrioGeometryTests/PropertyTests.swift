import BrioGeometry
import Fixtures
import Foundation
import Testing

extension SeededRandom {
  fileprivate mutating func point() -> Point { Point(number(-100, 100), number(-100, 100)) }

  fileprivate mutating func path() -> BezierPath {
    var path = BezierPath()
    path.move(to: point())
    for _ in 0..<4 {
      if chance(0.4) {
        path.addLine(to: point())
      } else {
        path.addCubic(control1: point(), control2: point(), to: point())
      }
    }
    return path
  }
}

private func winds(_ path: BezierPath) -> (Point) -> Bool {
  var polygons = Polygons()
  polygons.addFill(of: path, tolerance: 0.01)
  return { polygons.winding(around: $0) != 0 }
}

@Suite struct PropertyTests {
  static let seeds = 1...40

  @Test(arguments: seeds) func inverseUndoesATransform(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let transform = Affine.scale(random.number(0.1, 9), random.number(-9, -0.1))
      .then(.rotation(radians: random.number(0, 7))).then(.translation(random.number(-99, 99), random.number(-99, 99)))
    let point = random.point()
    #expect(try #require(transform.inverse).apply(transform.apply(point)).distance(to: point) < 1e-9)
  }

  @Test(arguments: seeds) func lengthFollowsScaleAndPartsAddUp(seed: Int) {
    var random = SeededRandom(seed: seed)
    let path = random.path()
    let (measure, scale) = (PathMeasure(path), random.number(0.1, 10))
    let moved = path.applying(Affine.scale(scale, scale).then(.rotation(radians: random.number(0, 7))))
    #expect(abs(PathMeasure(moved).length / measure.length / scale - 1) < 2e-3)
    let cut = random.number(0.05, 0.95) * measure.length
    #expect(abs(PathMeasure(measure.part(from: 0, to: cut)).length - cut) < 2e-3 * measure.length)
    #expect(
      abs(PathMeasure(measure.part(from: cut, to: measure.length)).length + cut - measure.length) < 2e-3
        * measure.length)
  }

  @Test(arguments: seeds) func dashesCoverTheirShare(seed: Int) {
    var random = SeededRandom(seed: seed)
    let (path, dash, gap) = (random.path(), random.number(1, 9), random.number(1, 9))
    let length = PathMeasure(path).length
    let covered = PathMeasure(path.dashed([dash, gap], phase: random.number(-20, 20))).length
    #expect(abs(covered - length * dash / (dash + gap)) < dash + 5e-3 * length)
  }

  @Test(arguments: seeds) func roundStrokeHoldsWhatIsWithinItsRadius(seed: Int) {
    var random = SeededRandom(seed: seed)
    let (path, radius) = (random.path(), random.number(3, 25))
    let isInk = winds(path.stroked(with: Pen(width: 2 * radius, cap: .round, join: .round)))
    let measure = PathMeasure(path)
    let spine = (0...2000).compactMap { measure.location(at: Double($0) / 2000 * measure.length)?.point }
    for point in (0..<50).map({ _ in random.point() }) {
      let distance = spine.map(point.distance).min() ?? 0
      if abs(distance - radius) > 0.5 { #expect(isInk(point) == (distance < radius), "\(point)") }
    }
  }

  @Test(arguments: seeds) func intersectionHoldsWhatBothHold(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let paths = [random.path(), random.path()]
    let (isInBoth, isInFirst, isInSecond) = (
      winds(try #require(BezierPath(.intersection, of: paths))), winds(paths[0]), winds(paths[1])
    )
    // A point within the flattening tolerance of an edge may fall on either side.
    #expect((0..<200).map { _ in random.point() }.count { isInBoth($0) != (isInFirst($0) && isInSecond($0)) } <= 1)
  }
}
