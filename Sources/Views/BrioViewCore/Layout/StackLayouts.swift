import Foundation

/// The rule of `HStack`, as a value.
public struct HStackLayout: BuiltInLayout {
  /// The level line that the views share.
  public var alignment: VerticalAlignment
  /// The points between neighbours. Nil is 8, or none beside a spacer.
  public var spacing: CGFloat?

  /// Takes the arguments of the stack, without its content.
  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  /// Those of a horizontal stack.
  public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .horizontal) }

  package var arranger: any Arranger {
    LineArranger(direction: .horizontal, alignment: alignment.key, spacing: spacing)
  }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    arrangement(of: subviews, proposal: proposal).size
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    place(subviews, in: bounds, proposal: proposal)
  }
}

/// The rule of `VStack`, as a value.
public struct VStackLayout: BuiltInLayout {
  /// The upright line that the views share.
  public var alignment: HorizontalAlignment
  /// The points between neighbours. Nil is 8, or none beside a spacer or between two texts.
  public var spacing: CGFloat?

  /// Takes the arguments of the stack, without its content.
  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
    self.alignment = alignment
    self.spacing = spacing
  }

  /// Those of a vertical stack.
  public static var layoutProperties: LayoutProperties { LayoutProperties(stackOrientation: .vertical) }

  package var arranger: any Arranger { LineArranger(direction: .vertical, alignment: alignment.key, spacing: spacing) }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    arrangement(of: subviews, proposal: proposal).size
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    place(subviews, in: bounds, proposal: proposal)
  }
}

/// The rule of `ZStack`, as a value.
public struct ZStackLayout: BuiltInLayout {
  /// The point that the views share.
  public var alignment: Alignment

  /// Takes the arguments of the stack, without its content.
  public init(alignment: Alignment = .center) {
    self.alignment = alignment
  }

  package var arranger: any Arranger { OverlapArranger(alignment: alignment) }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    arrangement(of: subviews, proposal: proposal).size
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    place(subviews, in: bounds, proposal: proposal)
  }
}
