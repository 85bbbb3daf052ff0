/// A region to draw: a filled or stroked path, with its bounds and fingerprint worked out once.
///
/// Keep an outline for as long as its geometry stays the same: drawing it again then costs no pass over its points.
package final class Outline: Sendable {
  package enum Style: Sendable {
    case fill(FillRule)
    case stroke(Pen)
  }

  package let path: BezierPath
  package let style: Style
  /// Whether each pixel is wholly inside or outside, as its centre is. Regions that touch then leave no seam.
  package let isCrisp: Bool
  /// Contains all the ink. Null if there is none, as for a path with a point that is not finite.
  package let bounds: Rect
  package let fingerprint: Fingerprint

  package init(_ path: BezierPath, _ style: Style = .fill(.nonZero), isCrisp: Bool = false) {
    var fingerprint = Fingerprint()
    var bounds: Rect = .null
    var zeroIfFinite: Double = 0
    for point in path.points {
      fingerprint.add(point)
      bounds.include(point)
      zeroIfFinite += point.x * 0 + point.y * 0
    }
    var verbs: UInt64 = 1
    for verb in path.verbs {
      verbs = verbs << 2 | UInt64(verb.rawValue)
      if verbs >> 62 != 0 {
        fingerprint.add(bits: verbs)
        verbs = 1
      }
    }
    switch style {
    case .fill(let rule):
      fingerprint.add(bits: verbs, UInt64(rule.rawValue))
    case .stroke(let pen):
      fingerprint.add(bits: verbs, 2 + UInt64(pen.cap.rawValue) + 3 * UInt64(pen.join.rawValue))
      fingerprint.add(pen.width, pen.miterLimit)
      for dash in pen.dashes { fingerprint.add(dash, pen.dashPhase) }
      bounds = pen.width > 0 && pen.width.isFinite ? bounds.outset(by: min(pen.reach, 1e30)) : .null
    }
    if isCrisp { fingerprint.add(-1) }
    self.isCrisp = isCrisp
    self.path = path
    self.style = style
    self.bounds = zeroIfFinite == 0 ? bounds : .null
    self.fingerprint = fingerprint
  }

  package convenience init(rect: Rect) {
    self.init(BezierPath(rect: rect))
  }

  /// The region itself, if it is a filled axis-aligned rectangle.
  package var asRect: Rect? {
    if case .fill = style { path.asRect } else { nil }
  }
}
