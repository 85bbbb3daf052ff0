/// A way to make one region of several.
package enum Combination: Sendable {
  case union, intersection
  /// The first without any of the others.
  case subtraction
  /// What an odd number of them cover.
  case exclusion
}

extension BezierPath {
  /// The outline of a combination of filled regions. Its contours do not cross, and run clockwise on screen, except
  /// around holes. Curves stay curves, and meet within about 1/10,000 of the size of all the regions together.
  ///
  /// Nil if a point is not finite, or if edges cross so often that the work would be out of all proportion to them.
  package init?(_ combination: Combination, of regions: [BezierPath], rule: FillRule = .nonZero) {
    guard regions.allSatisfy({ $0.points.allSatisfy(\.isFinite) }) else { return nil }
    let bounds: Rect = regions.reduce(.null) { $0.union($1.controlBounds) }
    guard max(bounds.width, bounds.height) > 1e-100 else {
      self.init()
      return
    }
    guard max(bounds.width, bounds.height) < 1e100 else { return nil }
    var lattice = Lattice(over: bounds)
    var arrangement = Arrangement(segments: regions.reduce(0) { $0 + $1.verbs.count })
    var edges: [Lattice.Edge] = []
    for (index, region) in regions.enumerated() {
      let own: [Lattice.Edge]? = arrangement.boundary(of: lattice.edges(of: region)) {
        rule == .nonZero ? $0.x != 0 : !$0.x.isMultiple(of: 2)
      }
      guard let own else { return nil }
      edges += own.map { edge in
        var edge: Lattice.Edge = edge
        if index > 0 { edge.winding = SIMD2(0, edge.winding.x) }
        return edge
      }
    }
    // Each region now winds once or not at all, so a winding number counts regions: the first, and the others.
    let outline: [Lattice.Edge]? = arrangement.boundary(of: edges) { count in
      switch combination {
      case .union: count.x + count.y > 0
      case .intersection: count.x + count.y == regions.count
      case .subtraction: count.x > 0 && count.y == 0
      case .exclusion: !(count.x + count.y).isMultiple(of: 2)
      }
    }
    guard let outline else { return nil }
    self = lattice.path(along: outline)
  }

  /// The filled region, grown by a distance on every side, or shrunk by a negative one. The edge is made of short
  /// lines. Nil in the cases where combining is.
  package func grown(by distance: Double, join: Pen.Join, miterLimit: Double = 4) -> BezierPath? {
    guard let region = BezierPath(.union, of: [self]) else { return nil }
    let band = region.stroked(with: Pen(width: 2 * abs(distance), join: join, miterLimit: miterLimit))
    return BezierPath(distance > 0 ? .union : .subtraction, of: [region, band])
  }

  /// Polygons that fill as the stroke does, as exact as combining is.
  package func stroked(with pen: Pen) -> BezierPath {
    let size = max(controlBounds.width, controlBounds.height, 0) + pen.width
    var stroker = Stroker()
    var polygons = Polygons()
    stroker.stroke(self, with: pen, tolerance: size * Lattice.tolerance, into: &polygons)
    return BezierPath(polygons)
  }
}
