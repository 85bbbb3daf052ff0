extension BezierPath {
  /// A pattern that would give more dashes than this is finer than any picture can show, and is drawn solid.
  package static var dashLimit: Double { 200_000 }

  /// The dashes of a pattern as contours of their own. Each contour starts the pattern afresh, `phase` into it.
  /// A pattern with a negative length, or with no length at all, leaves the path whole.
  package func dashed(_ lengths: [Double], phase: Double) -> BezierPath {
    let pattern = lengths.count.isMultiple(of: 2) ? lengths : lengths + lengths
    let period = pattern.reduce(0, +)
    guard period > 0, period.isFinite, phase.isFinite, pattern.allSatisfy({ $0 >= 0 }) else { return self }
    let measure = PathMeasure(self)
    let repeats = measure.length / period + Double(measure.contours.count)
    guard repeats * Double(pattern.count / 2) <= Self.dashLimit else { return self }
    let remainder = phase.truncatingRemainder(dividingBy: period)
    var result = BezierPath()
    for contour in measure.contours {
      measure.appendDashes(
        of: contour, pattern: pattern, phase: remainder < 0 ? remainder + period : remainder, to: &result)
    }
    return result
  }
}

extension PathMeasure {
  fileprivate func appendDashes(of contour: Contour, pattern: [Double], phase: Double, to path: inout BezierPath) {
    let length = contour.end - contour.start
    var dashes: [(start: Double, end: Double)] = []
    var position = -phase
    var index = 0
    while position < length {
      let end = position + pattern[index]
      if end > 0 || position == 0 { dashes.append((max(position, 0), min(end, length))) }
      position = end + pattern[index + 1]
      index = (index + 2) % pattern.count
    }
    // On a closed contour, the dashes on both sides of the seam are one dash, with a join and no caps.
    let wraps = contour.isClosed && dashes.count > 1 && dashes[0].start == 0 && dashes.last?.end == length
    for dash in dashes.dropFirst(wraps ? 1 : 0) {
      let start = contour.start + dash.start
      let end = dash.end == length ? contour.end : contour.start + dash.end
      if end > start {
        appendPart(of: contour, from: start, to: end, to: &path, continuing: false)
      } else if let dot = location(at: start) {
        // A sliver, so that square caps know which way to face.
        path.move(to: dot.point)
        path.addLine(to: dot.point + dot.tangent * (1e-7 * length))
      }
    }
    if wraps {
      appendPart(of: contour, from: contour.start, to: contour.start + dashes[0].end, to: &path, continuing: true)
    }
  }
}
