/// Contours of lines and cubic curves. Every contour starts with a move, which the builder methods see to.
package struct BezierPath: Hashable, Sendable {
  package enum Verb: UInt8, Sendable {
    case move, line, cubic, close
  }

  package private(set) var verbs: [Verb] = []
  /// One point for a move or a line, three for a cubic, none for a close.
  package private(set) var points: [Point] = []
  private var contourStart: Int = 0

  package init() {}

  /// One contour, whose verbs start with a move and suit its points.
  init(verbs: [Verb], points: [Point]) { (self.verbs, self.points) = (verbs, points) }

  package var isEmpty: Bool { verbs.isEmpty }
  package var currentPoint: Point? { verbs.last == .close ? points[contourStart] : points.last }

  package mutating func reserveCapacity(segments: Int) {
    verbs.reserveCapacity(segments + 2)
    points.reserveCapacity(3 * segments + 1)
  }

  package mutating func move(to point: Point) {
    contourStart = points.count
    verbs.append(.move)
    points.append(point)
  }

  package mutating func addLine(to point: Point) {
    openContour(orStartAt: point)
    verbs.append(.line)
    points.append(point)
  }

  package mutating func addQuadratic(control: Point, to end: Point) {
    let cubic = Cubic(quadratic: currentPoint ?? control, control, end)
    addCubic(control1: cubic.control1, control2: cubic.control2, to: end)
  }

  package mutating func addCubic(control1: Point, control2: Point, to end: Point) {
    openContour(orStartAt: control1)
    verbs.append(.cubic)
    points.append(control1)
    points.append(control2)
    points.append(end)
  }

  package mutating func close() {
    if let last = verbs.last, last != .close { verbs.append(.close) }
  }

  package mutating func append(_ other: BezierPath) {
    guard !other.isEmpty else { return }
    contourStart = points.count + other.contourStart
    verbs.append(contentsOf: other.verbs)
    points.append(contentsOf: other.points)
  }

  package mutating func append(_ other: BezierPath, transform: Affine) {
    let first = points.count
    append(other)
    for index in first..<points.count { points[index] = transform.apply(points[index]) }
  }

  package func applying(_ transform: Affine) -> BezierPath {
    var path = self
    path.points = points.map { transform.apply($0) }
    return path
  }

  /// The most points that one curve or join may become. It falls only for paths far beyond any drawing, which are
  /// done more coarsely so that a few million points always suffice.
  var pointsPerSegment: Int { min(max(2_000_000 / (verbs.count + 1), 4), 4096) }

  /// The bounds of all points, handles included.
  package var controlBounds: Rect {
    var bounds: Rect = .null
    for point in points { bounds.include(point) }
    return bounds
  }

  private mutating func openContour(orStartAt point: Point) {
    if verbs.isEmpty {
      move(to: point)
    } else if verbs[verbs.count - 1] == .close {
      move(to: points[contourStart])
    }
  }
}

/// Which regions of a self-crossing path count as inside.
package enum FillRule: UInt8, Sendable {
  case nonZero, evenOdd
}
