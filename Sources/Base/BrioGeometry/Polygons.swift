/// Closed polygons in one flat list. Reuse a value to reuse its memory.
package struct Polygons: Sendable {
  package private(set) var points: [Point] = []
  /// Where each polygon ends in `points`.
  package private(set) var ends: [Int] = []

  /// Flattening and stroking stop soon after there are more points than this.
  package var mostPoints: Int = .max

  package init() {}

  package mutating func removeAll() {
    points.removeAll(keepingCapacity: true)
    ends.removeAll(keepingCapacity: true)
  }

  package var bounds: Rect {
    var bounds: Rect = .null
    for point in points { bounds.include(point) }
    return bounds
  }

  /// How many times the polygons run around a point, counting the two directions against each other.
  package func winding(around point: Point) -> Int {
    var winding = 0
    var start = 0
    for end in ends {
      var from = points[end - 1]
      for to in points[start..<end] {
        let direction = from.y < to.y ? 1 : -1
        let crossesRow = (from.y <= point.y) != (to.y <= point.y)
        if crossesRow, (to - from).cross(point - from) * Double(direction) > 0 { winding += direction }
        from = to
      }
      start = end
    }
    return winding
  }

  package mutating func apply(_ transform: Affine) {
    points.withUnsafeMutableBufferPointer { points in
      for index in points.indices { points[index] = transform.apply(points[index]) }
    }
  }

  /// Returns false, and is left part done, if a point lies behind the viewer.
  package mutating func project(by projection: Homography) -> Bool {
    for index in points.indices {
      guard let point = projection.apply(points[index]), point.isFinite else { return false }
      points[index] = point
    }
    return true
  }

  mutating func add(_ point: Point) { points.append(point) }
  mutating func add(_ run: [Point]) { points.append(contentsOf: run) }

  mutating func addReversed(_ run: [Point]) {
    let first = points.count
    points.append(contentsOf: run)
    points.withUnsafeMutableBufferPointer { $0[first...].reverse() }
  }

  mutating func closePolygon() {
    if points.count > ends.last ?? 0 { ends.append(points.count) }
  }

  /// Adds the transformed contours of a path, within `tolerance` of its curves. A curve that lies wholly outside
  /// `window` becomes one line, which changes no winding number inside.
  package mutating func addFill(
    of path: BezierPath, transform: Affine = .identity, tolerance: Double, window: Rect = .everything
  ) {
    let limit = path.pointsPerSegment
    path.forEachSegment { segment in
      guard points.count <= mostPoints else { return }
      switch segment {
      case .move(let point):
        closePolygon()
        add(transform.apply(point))
      case .line(_, let end):
        add(transform.apply(end))
      case .cubic(let curve):
        let placed = Cubic(
          transform.apply(curve.start), transform.apply(curve.control1), transform.apply(curve.control2),
          transform.apply(curve.end))
        add(placed, tolerance: tolerance, window: window, limit: limit)
      case .close:
        break
      }
    }
    closePolygon()
  }

  /// A long curve is halved first, since most of it may lie outside the window.
  private mutating func add(_ curve: Cubic, tolerance: Double, window: Rect, limit: Int) {
    let bounds = curve.controlBounds
    if bounds.intersects(window) {
      let steps = curve.stepCount(tolerance: tolerance, limit: limit)
      if steps > 32, !window.contains(bounds) {
        add(curve.part(from: 0, to: 0.5), tolerance: tolerance, window: window, limit: limit / 2)
        return add(curve.part(from: 0.5, to: 1), tolerance: tolerance, window: window, limit: limit / 2)
      }
      if steps > 1 { addInterior(of: curve, steps: steps) }
    }
    add(curve.end)
  }

  /// Chords between points on a curve all cut inside it, and shapes would shrink. So each point moves outward by the
  /// mean gap, the second derivative times step² / 12, which keeps the area.
  private mutating func addInterior(of curve: Cubic, steps: Int) {
    let step = 1 / Double(steps)
    let cubed = curve.end - curve.start + (curve.control1 - curve.control2) * 3
    let squared = (curve.start - curve.control1 * 2 + curve.control2) * 3
    let gap = step / (12 * Double(steps - 1))
    let linear = (curve.control1 - curve.start) * 3 - cubed * (6 * gap)
    let constant = curve.start - squared * (2 * gap)
    for index in 1..<steps {
      let t = Double(index) * step
      add(((cubed * t + squared) * t + linear) * t + constant)
    }
  }
}

extension BezierPath {
  package init(_ polygons: Polygons) {
    self.init()
    var start = 0
    for end in polygons.ends {
      append(BezierPath(polygon: Array(polygons.points[start..<end])))
      start = end
    }
  }
}
