/// Paths as straight edges between points with whole coordinates, on which every test is exact.
/// Each edge remembers the curve that it stands for, so that the way back restores curves.
struct Lattice {
  typealias Node = SIMD2<Int>

  struct Edge {
    var start: Node
    var end: Node
    /// What two winding numbers gain from the left of the edge to its right.
    var winding: SIMD2<Int>
    var curve: Int
    /// The curve's parameters at the start and the end.
    var span: SIMD2<Double>

    var reversed: Edge {
      Edge(start: end, end: start, winding: .zero &- winding, curve: curve, span: SIMD2(span.y, span.x))
    }
  }

  /// How far an edge may stray from its curve, as a share of the lattice's size.
  static var tolerance: Double { 1e-4 }
  /// Small enough that products of doubled differences fit an integer.
  private static var side: Double { 0x1p26 }

  private let origin: Point
  private let scale: Double
  private var curves: [(curve: Cubic, isLine: Bool)] = []

  /// The scale is a power of two, so that round coordinates come back unchanged.
  init(over bounds: Rect) {
    scale = (Self.side / max(bounds.width, bounds.height)).binade
    origin = Point((bounds.minX * scale).rounded(.down), (bounds.minY * scale).rounded(.down)) * (1 / scale)
  }

  /// Open contours are closed.
  mutating func edges(of path: BezierPath) -> [Edge] {
    var edges: [Edge] = []
    var (first, last): (Point, Point) = (.zero, .zero)
    let limit = min(path.pointsPerSegment, 256)
    func add(_ curve: Cubic, isLine: Bool) {
      let steps = isLine ? 1 : curve.stepCount(tolerance: Self.side * Self.tolerance / scale, limit: limit)
      var start = node(at: curve.start)
      for step in 1...steps {
        let span = SIMD2(Double(step - 1), Double(step)) / Double(steps)
        let end = node(at: step == steps ? curve.end : curve.point(at: span.y))
        if end != start {
          edges.append(Edge(start: start, end: end, winding: SIMD2(1, 0), curve: curves.count, span: span))
        }
        start = end
      }
      curves.append((curve, isLine))
      last = curve.end
    }
    func close() {
      if last != first { add(Cubic(line: last, first), isLine: true) }
    }
    path.forEachSegment { segment in
      switch segment {
      case .move(let point):
        close()
        (first, last) = (point, point)
      case .line(let start, let end): add(Cubic(line: start, end), isLine: true)
      case .cubic(let curve): add(curve, isLine: false)
      case .close: close()
      }
    }
    close()
    return edges
  }

  /// Joins edges end to start. Each contour starts with what came first in the original paths.
  func path(along unordered: [Edge]) -> BezierPath {
    let edges = unordered.sorted { ($0.curve, $0.span.x) < ($1.curve, $1.span.x) }
    var leaving: [Node: [Int]] = Dictionary(grouping: edges.indices) { edges[$0].start }
    var isUsed = Array(repeating: false, count: edges.count)
    var path = BezierPath()
    for first in edges.indices where !isUsed[first] {
      var runs: [Edge] = []
      var next: Int? = first
      while let index = next {
        let edge = edges[index]
        isUsed[index] = true
        leaving[edge.start]?.removeAll { $0 == index }
        if let last = runs.last, last.curve == edge.curve, abs(last.span.y - edge.span.x) < 1e-5,
          (last.span.y > last.span.x) == (edge.span.y > edge.span.x)
        {
          (runs[runs.count - 1].end, runs[runs.count - 1].span.y) = (edge.end, edge.span.y)
        } else {
          runs.append(edge)
        }
        // Turning as far right as can be keeps apart two regions that only touch.
        next =
          edge.end == edges[first].start
          ? nil : leaving[edge.end]?.max { Self.turn(from: edge, to: edges[$0]) < Self.turn(from: edge, to: edges[$1]) }
      }
      append(runs, to: &path)
    }
    return path
  }

  private func append(_ runs: [Edge], to path: inout BezierPath) {
    path.move(to: point(at: runs[0].start))
    for (index, run) in runs.enumerated() {
      let (start, end) = (point(at: run.start), point(at: run.end))
      if !curves[run.curve].isLine {
        let part = curves[run.curve].curve.part(from: run.span.x, to: run.span.y)
        path.addCubic(control1: part.control1 - part.start + start, control2: part.control2 - part.end + end, to: end)
      } else if index < runs.count - 1 {
        path.addLine(to: end)
      }
    }
    path.close()
  }

  /// Grows with the clockwise angle, from -2 to 2.
  private static func turn(from: Edge, to: Edge) -> Double {
    let (before, after): (Node, Node) = (from.end &- from.start, to.end &- to.start)
    let (sine, cosine) = (Double(before.cross(after)), Double(before.dot(after)))
    return (1 - cosine / (abs(sine) + abs(cosine))) * (sine < 0 ? -1 : 1)
  }

  private func node(at point: Point) -> Node {
    func whole(_ offset: Double) -> Int { Int(min(max(offset * scale, 0), Self.side + 1).rounded()) }
    return Node(whole(point.x - origin.x), whole(point.y - origin.y))
  }

  private func point(at node: Node) -> Point { origin + Point(Double(node.x), Double(node.y)) * (1 / scale) }
}

extension SIMD2<Int> {
  func dot(_ other: Self) -> Int { x * other.x + y * other.y }
  func cross(_ other: Self) -> Int { x * other.y - y * other.x }
}
