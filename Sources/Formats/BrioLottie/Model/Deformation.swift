import BrioGeometry

/// A modifier that reshapes each path by itself.
enum Deformation: Sendable {
  case roundCorners(radius: Property<Double>)
  case offset(distance: Property<Double>, join: Pen.Join, miterLimit: Property<Double>, Findings)
  /// In percent. Negative puckers.
  case bloat(Property<Double>)
  /// `pointType` is 1 for corners and 2 for waves. No more than `mostRidges` are made, as the cost allows for.
  case zigZag(size: Property<Double>, ridges: Property<Double>, mostRidges: Double, pointType: Property<Double>)
  case twist(degrees: Property<Double>, center: Property<Vector>)

  /// The most by which it multiplies vertices.
  var growth: Double {
    switch self {
    case .roundCorners: 2
    case .offset: Cost.flattening
    case .bloat: 1
    case .zigZag(_, _, let mostRidges, _): mostRidges + 1
    case .twist: Double(Spline.twistPieces)
    }
  }

  func apply(to path: BezierPath, at moment: inout Moment) -> BezierPath {
    switch self {
    case .roundCorners(let property):
      let radius = property.value(at: &moment)
      return radius > 0 ? path.mappingContours { $0.roundingCorners(radius: radius) } : path
    case .offset(let property, let join, let miterLimit, let findings):
      let distance = property.value(at: &moment)
      guard distance != 0 else { return path }
      return path.offset(by: distance, join: join, miterLimit: max(miterLimit.value(at: &moment), 1))
        ?? findings.tooTangled(leaving: path)
    case .bloat(let property):
      let share = property.value(at: &moment) / 100
      return share == 0 ? path : path.mappingContours { $0.bloated(by: share) }
    case .zigZag(let property, let ridges, let mostRidges, let pointType):
      let size = property.value(at: &moment)
      let count = Int(min(mostRidges, max(0, ridges.value(at: &moment).rounded())))
      let isSmooth = pointType.value(at: &moment) == 2
      return size == 0 ? path : path.mappingContours { $0.zigZagging(size: size, ridges: count, isSmooth: isSmooth) }
    case .twist(let degrees, let property):
      let angle = degrees.value(at: &moment).degreesInRadians
      guard angle != 0 else { return path }
      let center = property.value(at: &moment).point
      let radius = Spline.contours(of: path).reduce(0) { max($0, $1.reach(from: center)) }
      return path.mappingContours { $0.twisted(by: angle, around: center, radius: radius) }
    }
  }
}
