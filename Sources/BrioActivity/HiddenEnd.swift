/// Finds where the hidden part at one end of a route stops.
///
/// The recorded length will not do: a receiver that drifts at the front door, or starts from a stale fix, runs up
/// hundreds of metres without leaving. So the way is measured in straight strides, which drift does not complete.
struct HiddenEnd {
  private static let strides: Double = 4
  /// A recorded step that is longer than a stride, and so many times the next, is a jump of the receiver.
  private static let jumpRatio: Double = 10

  let metres: Double
  /// False for a planned route, whose steps may be of any length.
  let isRecorded: Bool

  /// The route's distance at the cut, or nil if all is hidden.
  ///
  /// - Parameter points: In order from the end that is hidden.
  func cut(of points: some RandomAccessCollection<Route.Point>) -> Double? {
    guard var anchor: Coordinate = points.first?.coordinate else { return nil }
    let stride: Double = metres / Self.strides
    var covered: Double = 0
    let ahead: AnyIterator<Route.Point> = AnyIterator(points.dropFirst(2).makeIterator())
    for (from, to) in zip(points, points.dropFirst()) {
      let step: Double = abs(to.distance - from.distance)
      let nextStep: Double = ahead.next().map { abs($0.distance - to.distance) } ?? step
      let isGap: Bool = step == 0 && from.coordinate != to.coordinate
      if isGap || isRecorded && step > max(stride, Self.jumpRatio * nextStep) {
        covered += anchor.distance(to: from.coordinate)
        anchor = to.coordinate
        continue
      }
      let reach: Double = anchor.distance(to: to.coordinate)
      if covered + reach >= metres {
        return to.distance + min(covered + reach - metres, step) * (to.distance > from.distance ? -1 : 1)
      }
      if reach >= stride { (covered, anchor) = (covered + reach, to.coordinate) }
    }
    return nil
  }
}
