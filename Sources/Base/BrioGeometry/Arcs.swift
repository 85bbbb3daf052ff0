import Glibc

extension BezierPath {
  /// Adds an arc of the unit circle, as a transform places it, joined to the current point by a line. Each quarter turn
  /// or less is one cubic. A sweep of more than 64 turns is cut to that.
  package mutating func addArc(of placement: Affine, from start: Double, by sweep: Double) {
    guard start.isFinite, !sweep.isNaN else { return }
    let total = min(max(sweep, -128 * .pi), 128 * .pi)
    let count = Int((abs(total) / (.pi / 2) - 1e-9).rounded(.up))
    var from = Point(cos(start), sin(start))
    let first = placement.apply(from)
    if isEmpty { move(to: first) } else if currentPoint != first { addLine(to: first) }
    guard count > 0 else { return }
    let handle = 4 / 3 * tan(total / Double(4 * count))
    for index in 1...count {
      let angle = start + total * Double(index) / Double(count)
      let to = Point(cos(angle), sin(angle))
      addCubic(
        control1: placement.apply(from + from.perpendicular * handle),
        control2: placement.apply(to - to.perpendicular * handle), to: placement.apply(to))
      from = to
    }
  }
}
