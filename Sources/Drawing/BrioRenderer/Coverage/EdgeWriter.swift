import BrioKernelInterface

/// Turns polygons into edges, in memory that has room for them: one for each point, or two if they are clipped.
struct EdgeWriter {
  private let edges: UnsafeMutablePointer<Edge>
  private(set) var count: Int = 0
  /// How far all the edges go across and down.
  private(set) var travel: Point = .zero

  init(edges: UnsafeMutablePointer<Edge>) { self.edges = edges }

  @inline(__always)
  mutating func add(_ polygons: Polygons, in box: Rect, needsClipping: Bool) {
    let (origin, size) = (Point(box.minX, box.minY), Point(box.width, box.height))
    polygons.points.withUnsafeBufferPointer { points in
      var start = 0
      for end in polygons.ends {
        var from = points[end - 1] - origin
        for index in start..<end {
          let to = points[index] - origin
          if needsClipping { addClipped(from, to, size: size) } else { add(from, to) }
          from = to
        }
        start = end
      }
    }
  }

  @inline(__always)
  private mutating func add(_ from: Point, _ to: Point) {
    let edge = Edge(Float(from.x), Float(from.y), Float(to.x), Float(to.y))
    let (run, rise) = (abs(edge.z - edge.x), abs(edge.w - edge.y))
    // A level edge covers nothing. The test also drops any edge with a NaN.
    guard rise + run * 0 > 1e-7 else { return }
    edges[count] = edge
    count &+= 1
    travel = travel + Point(Double(run), Double(rise))
  }

  /// What lies left of the box still winds around it, and is moved onto its side. The rest cannot matter.
  private mutating func addClipped(_ from: Point, _ to: Point, size: Point) {
    guard max(from.y, to.y) > 0, min(from.y, to.y) < size.y, min(from.x, to.x) < size.x, from.y != to.y else { return }
    func withinRows(_ point: Point) -> Point {
      let y = min(max(point.y, 0), size.y)
      return y == point.y ? point : Point(from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)), y)
    }
    let first = withinRows(from)
    let last = withinRows(to)
    func withinColumns(_ point: Point) -> Point {
      let x = min(max(point.x, 0), size.x)
      guard x != point.x else { return point }
      return Point(x, first.y + (last.y - first.y) * ((x - first.x) / (last.x - first.x)).clampedToUnit)
    }
    guard max(first.x, last.x) > 0 else { return add(Point(0, first.y), Point(0, last.y)) }
    guard min(first.x, last.x) < size.x else { return }
    let entry = withinColumns(first)
    let exit = withinColumns(last)
    add(entry, exit)
    if first.x < 0 { add(Point(0, first.y), entry) } else if last.x < 0 { add(exit, Point(0, last.y)) }
  }
}
