import BrioGeometry

/// A mask path that stands in for a text's baseline.
struct TextPath: Sendable {
  /// The path at one moment.
  struct Track {
    let measure: PathMeasure
    /// The distances between which lines are aligned.
    let start: Double
    let end: Double
    let turnsLetters: Bool
    /// Whether letters are spread from the start to the end.
    let isFilled: Bool

    /// From around a point on a straight baseline to the path. Past its ends, a closed path goes round again and an
    /// open one goes straight on.
    func placement(at point: Point) -> Affine {
      var distance = point.x
      if measure.contours.first?.isClosed == true {
        distance -= (distance / measure.length).rounded(.down) * measure.length
      }
      guard let (place, tangent): (Point, Point) = measure.location(at: distance) else {
        return .translation(point.x, point.y)
      }
      let beyond = distance - min(max(distance, 0), measure.length)
      let origin = place + tangent * beyond + tangent.perpendicular * point.y
      let across = turnsLetters ? tangent : Point(1, 0)
      return Affine(a: across.x, b: across.y, c: -across.y, d: across.x, tx: origin.x, ty: origin.y)
    }
  }

  var spline: Property<Spline>
  /// From the path's start and its end, both counted forward.
  var firstMargin: Property<Double>
  var lastMargin: Property<Double>
  /// These three are 0 or 1.
  var isReversed: Property<Double>
  var isPerpendicular: Property<Double>
  var fillsPath: Property<Double>

  func measure(at moment: inout Moment) -> PathMeasure {
    let contour = spline.value(at: &moment)
    return PathMeasure((isReversed.value(at: &moment) != 0 ? contour.reversed : contour).path)
  }

  func track(along measure: PathMeasure, at moment: inout Moment) -> Track {
    Track(
      measure: measure, start: firstMargin.value(at: &moment), end: measure.length + lastMargin.value(at: &moment),
      turnsLetters: isPerpendicular.value(at: &moment) != 0, isFilled: fillsPath.value(at: &moment) != 0)
  }
}
