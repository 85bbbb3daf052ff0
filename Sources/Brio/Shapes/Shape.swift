import Foundation

/// An outline that adapts to a frame. As a view it is filled with the foreground style.
public nonisolated protocol Shape: Animatable, View, Sendable {
  /// The outline in a frame.
  func path(in rect: CGRect) -> Path
  /// The size that the shape chooses. By default it takes all that is offered.
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
}

extension Shape {
  /// All that is offered, or 10 points where nothing is.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

  @MainActor @preconcurrency
  public var body: some View { ElementView(ShapeElement.self, (self, AnyShapeStyle(ForegroundStyle()), FillStyle())) }
}

/// A shape that can be shrunk evenly, so that a border can be drawn inside it.
public nonisolated protocol InsettableShape: Shape {
  /// The type of the shrunken shape.
  associatedtype InsetShape: InsettableShape
  /// The shape with every edge moved inward.
  func inset(by amount: CGFloat) -> InsetShape
}

/// Which regions of a path are filled.
public struct FillStyle: Hashable, Sendable {
  /// Whether the even-odd rule applies, in place of the non-zero rule.
  public var isEOFilled: Bool
  /// Brio always antialiases, and warns if this is false.
  public var isAntialiased: Bool

  /// By default the non-zero rule applies, so overlapping subpaths of one direction leave no hole.
  public init(eoFill: Bool = false, antialiased: Bool = true) {
    isEOFilled = eoFill
    isAntialiased = antialiased
  }

  @MainActor
  func rule(in graph: ViewGraph?) -> FillRule {
    if !isAntialiased { graph?.warn("Edges are always antialiased; 'antialiased: false' is not applied.") }
    return isEOFilled ? .evenOdd : .nonZero
  }
}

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

/// Any shape. It animates as long as the type inside stays the same.
public struct AnyShape: Shape {
  let base: any Shape

  /// Hides the type of a shape, so that a condition can choose between two.
  public init(_ shape: some Shape) { base = (shape as? AnyShape)?.base ?? shape }
  public func path(in rect: CGRect) -> Path { base.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}
