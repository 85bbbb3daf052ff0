@_spi(Engine) import BrioViewCore
import Foundation

/// An outline that adapts to a frame. As a view it is filled with the foreground style.
public nonisolated protocol Shape: Animatable, View, Sendable {
  /// The outline in a frame.
  func path(in rect: CGRect) -> Path
  /// The size that the shape chooses. By default it takes all that is offered.
  func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize
}

extension Shape {
  @_documentation(visibility: internal) public static var animatesWhileDrawn: Bool { true }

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

/// Any shape. It animates as long as the type inside stays the same.
public struct AnyShape: Shape {
  package let base: any Shape

  /// Hides the type of a shape, so that a condition can choose between two.
  public init(_ shape: some Shape) { base = (shape as? AnyShape)?.base ?? shape }
  public func path(in rect: CGRect) -> Path { base.path(in: rect) }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}
