import Foundation

/// The size that a parent offers a child. Zero, infinity and nil ask for its least, greatest and ideal size.
public struct ProposedViewSize: Equatable, Sendable {
  /// In points. Nil asks for the ideal width.
  public var width: CGFloat?
  /// In points. Nil asks for the ideal height.
  public var height: CGFloat?

  /// Nil leaves a dimension to the view.
  public init(width: CGFloat?, height: CGFloat?) {
    self.width = width
    self.height = height
  }

  /// Offers both dimensions of a size.
  public init(_ size: CGSize) { self.init(width: size.width, height: size.height) }

  /// Asks for the least size.
  public static let zero: ProposedViewSize = .init(width: 0, height: 0)
  /// Asks for the ideal size.
  public static let unspecified: ProposedViewSize = .init(width: nil, height: nil)
  /// Asks for the greatest size.
  public static let infinity: ProposedViewSize = .init(width: .infinity, height: .infinity)

  /// The size, with defaults for what is nil.
  public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
    CGSize(width: width ?? size.width, height: height ?? size.height)
  }

  package subscript(axis: Axis) -> CGFloat? { axis == .horizontal ? width : height }
}
