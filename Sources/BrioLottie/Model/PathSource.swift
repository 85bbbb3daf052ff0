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

  var mostVertices: Double {
    switch form {
    case .freeform(let spline): spline.mostVertices
    case .rectangle: 8
    case .ellipse: 4
    case .star(_, let points, _, let rings): max(points.upperBound, 0) * Double(rings.count)
    }
  }

  func path(at moment: inout Moment) -> BezierPath {
    let spline: Spline = spline(at: &moment)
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
