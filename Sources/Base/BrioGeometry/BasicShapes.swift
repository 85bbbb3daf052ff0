extension BezierPath {
  /// Clockwise on screen from the top left.
  package init(rect: Rect) {
    self.init(polygon: rect.corners)
  }

  package init(polygon: [Point]) {
    self.init()
    guard let first = polygon.first else { return }
    move(to: first)
    for point in polygon.dropFirst() { addLine(to: point) }
    close()
  }

  /// Clockwise on screen from three o'clock.
  package init(ellipseIn rect: Rect) {
    let (center, right, down) = (rect.center, Point(rect.width / 2, 0), Point(0, rect.height / 2))
    func handle(_ spoke: Point, toward next: Point) -> Point { center + spoke + next * Self.circleHandle }
    self.init(
      verbs: Self.ellipseVerbs,
      points: [
        center + right, handle(right, toward: down), handle(down, toward: right),
        center + down, handle(down, toward: -right), handle(-right, toward: down),
        center - right, handle(-right, toward: -down), handle(-down, toward: -right),
        center - down, handle(-down, toward: right), handle(right, toward: -down), center + right,
      ])
  }

  private static let ellipseVerbs: [Verb] = [.move, .cubic, .cubic, .cubic, .cubic, .close]

  /// The handle length, in radii, of a cubic that follows a quarter circle to within 0.03% of the radius.
  package static var circleHandle: Double { 0.5522847498307936 }

  /// The centre and two conjugate radii, if the path is an ellipse of four cubics, to within a thousandth of its size.
  package var asEllipse: (center: Point, first: Point, second: Point)? {
    guard points.count == 13, verbs.count <= 6, verbs.dropFirst().prefix(4).allSatisfy({ $0 == .cubic }) else {
      return nil
    }
    return points.withUnsafeBufferPointer { points in
      let center = (points[0] + points[6]) * 0.5
      var (from, to, error) = (points[0] - center, points[3] - center, 0.0)
      for start in stride(from: 0, to: 12, by: 3) {
        error += (center + from + to * Self.circleHandle - points[start + 1]).lengthSquared
        error += (center + to + from * Self.circleHandle - points[start + 2]).lengthSquared
        error += (center + to - points[start + 3]).lengthSquared
        (from, to) = (to, -from)
      }
      return error < 4e-6 * min(from.lengthSquared, to.lengthSquared) ? (center, from, to) : nil
    }
  }

  /// The same for a path that is one parallelogram, with the ways from its centre to the middles of two sides.
  package var asParallelogram: (center: Point, first: Point, second: Point)? {
    guard isQuadrilateral else { return nil }
    let (first, second) = ((points[1] - points[0]) * 0.5, (points[3] - points[0]) * 0.5)
    let center = points[0] + first + second
    let error = (center + first + second - points[2]).lengthSquared
    return error < 1e-6 * min(first.lengthSquared, second.lengthSquared) ? (center, first, second) : nil
  }

  /// The rectangle that this path fills, if it is one axis-aligned rectangle.
  package var asRect: Rect? {
    guard isQuadrilateral else { return nil }
    let (p, q, r, s) = (points[0], points[1], points[2], points[3])
    let startsAcross = p.y == q.y && q.x == r.x && r.y == s.y && s.x == p.x
    let startsDown = p.x == q.x && q.y == r.y && r.x == s.x && s.y == p.y
    return startsAcross || startsDown ? controlBounds : nil
  }

  private var isQuadrilateral: Bool {
    (points.count == 4 || (points.count == 5 && points[4] == points[0]))
      && verbs.dropFirst().allSatisfy { $0 == .line || $0 == .close }
  }
}
