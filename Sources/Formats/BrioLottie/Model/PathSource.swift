import BrioGeometry

/// A shape item that makes a path.
struct PathSource: Sendable {
  enum Form: Sendable {
    case freeform(Property<Spline>)
    case rectangle(center: Property<Vector>, size: Property<Vector>, cornerRadius: Property<Double>)
    case ellipse(center: Property<Vector>, size: Property<Vector>)
    case star(center: Property<Vector>, points: Property<Double>, rotation: Property<Double>, rings: [Ring])
  }

  /// A circle on which a star's or a polygon's vertices lie.
  struct Ring: Sendable {
    var radius: Property<Double>
    var roundness: Property<Double>
  }

  var form: Form
  var isReversed: Bool

  /// The path at its largest keyframe.
  var cost: Cost {
    switch form {
    case .freeform(let spline):
      return Cost(vertices: spline.mostVertices, length: spline.keyValues.reduce(0) { max($0, $1.lengthBound) })
    case .rectangle(_, let size, _), .ellipse(_, let size):
      return Cost(vertices: 8, length: size.keyValues.reduce(0) { max($0, 2 * (abs($1.x) + abs($1.y))) })
    case .star(_, let points, _, let rings):
      // Each edge may cross half the star, so it counts as a drawing of its own.
      let edges = max(points.upperBound, 0) * Double(rings.count)
      return Cost(vertices: edges * Cost.item, length: 2 * .pi * abs(rings[0].radius.upperBound))
    }
  }

  func path(at moment: inout Moment) -> BezierPath {
    let spline = spline(at: &moment)
    return (isReversed ? spline.reversed : spline).path
  }

  private func spline(at moment: inout Moment) -> Spline {
    switch form {
    case .freeform(let spline):
      spline.value(at: &moment)
    case .rectangle(let center, let size, let cornerRadius):
      Spline(
        rectangleAt: center.value(at: &moment).point, size: size.value(at: &moment).point,
        cornerRadius: cornerRadius.value(at: &moment))
    case .ellipse(let center, let size):
      Spline(ellipseAt: center.value(at: &moment).point, size: size.value(at: &moment).point)
    case .star(let center, let points, let rotation, let rings):
      Spline(
        starAt: center.value(at: &moment).point, points: Int(max(0, points.value(at: &moment))),
        rotation: rotation.value(at: &moment).degreesInRadians,
        rings: rings.map { ($0.radius.value(at: &moment), $0.roundness.value(at: &moment) / 100) })
    }
  }
}
