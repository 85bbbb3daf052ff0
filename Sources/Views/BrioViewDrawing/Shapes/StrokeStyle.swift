import BrioGeometry
@_spi(Engine) import BrioViewCore
import Foundation

/// How a path is stroked.
public struct StrokeStyle: Hashable, Animatable, Sendable {
  /// In points, half of it on each side of the path. It animates.
  public var lineWidth: CGFloat
  /// The shape of the ends of open subpaths, and of dashes.
  public var lineCap: CGLineCap
  /// The shape of the corners between segments.
  public var lineJoin: CGLineJoin
  /// The longest that a mitred corner may be, in line widths, before it is bevelled.
  public var miterLimit: CGFloat
  /// Lengths in points that are drawn and skipped in turn. Empty gives a solid line.
  public var dash: [CGFloat]
  /// How many points into the pattern the line starts. It animates.
  public var dashPhase: CGFloat

  /// By default a solid line of 1 point, with butt caps and mitred corners.
  public init(
    lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
    dash: [CGFloat] = [], dashPhase: CGFloat = 0
  ) {
    (self.lineWidth, self.lineCap, self.lineJoin) = (lineWidth, lineCap, lineJoin)
    (self.miterLimit, self.dash, self.dashPhase) = (miterLimit, dash, dashPhase)
  }

  public var animatableData: AnimatablePair<CGFloat, AnimatablePair<CGFloat, CGFloat>> {
    get { AnimatablePair(lineWidth, AnimatablePair(miterLimit, dashPhase)) }
    set { (lineWidth, miterLimit, dashPhase) = (newValue.first, newValue.second.first, newValue.second.second) }
  }

  var pen: Pen {
    Pen(
      width: lineWidth, cap: lineCap == .round ? .round : lineCap == .square ? .square : .butt,
      join: lineJoin == .round ? .round : lineJoin == .bevel ? .bevel : .miter, miterLimit: miterLimit,
      dashes: dash.map { Double($0) }, dashPhase: dashPhase)
  }
}
