import Foundation

/// An outline that adapts to a frame. As a view it is filled with the foreground style.
public nonisolated protocol Shape: Animatable, View, Sendable {
  /// The outline in a frame.
  func path(in rect: CGRect) -> Path
  /// The size that the shape chooses. By default it takes all that is offered.
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
}

extension Shape {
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
  public var lineWidth: CGFloat
  public var lineCap: CGLineCap
  public var lineJoin: CGLineJoin
  public var miterLimit: CGFloat
  public var dash: [CGFloat]
  public var dashPhase: CGFloat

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

  public init(_ shape: some Shape) { base = (shape as? AnyShape)?.base ?? shape }
  public func path(in rect: CGRect) -> Path { base.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}
