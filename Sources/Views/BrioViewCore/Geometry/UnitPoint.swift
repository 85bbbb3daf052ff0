import Foundation

/// A point in a view, from (0, 0) at its top left to (1, 1) at its bottom right.
public struct UnitPoint: Hashable, Animatable, Sendable {
  /// A share of the width, from the left. It may lie outside 0 to 1.
  public var x: CGFloat
  /// A share of the height, from the top. It may lie outside 0 to 1.
  public var y: CGFloat

  /// The top left corner, (0, 0).
  public init() { self.init(x: 0, y: 0) }

  /// Takes shares of the width and the height, which are not clamped.
  public init(x: CGFloat, y: CGFloat) {
    self.x = x
    self.y = y
  }

  /// The top left corner, (0, 0).
  public static let zero: UnitPoint = .init()
  /// The top left corner, (0, 0).
  public static let topLeading: UnitPoint = .init(x: 0, y: 0)
  /// The middle of the top edge, (0.5, 0).
  public static let top: UnitPoint = .init(x: 0.5, y: 0)
  /// The top right corner, (1, 0).
  public static let topTrailing: UnitPoint = .init(x: 1, y: 0)
  /// The middle of the left edge, (0, 0.5).
  public static let leading: UnitPoint = .init(x: 0, y: 0.5)
  /// The middle of the view, (0.5, 0.5).
  public static let center: UnitPoint = .init(x: 0.5, y: 0.5)
  /// The middle of the right edge, (1, 0.5).
  public static let trailing: UnitPoint = .init(x: 1, y: 0.5)
  /// The bottom left corner, (0, 1).
  public static let bottomLeading: UnitPoint = .init(x: 0, y: 1)
  /// The middle of the bottom edge, (0.5, 1).
  public static let bottom: UnitPoint = .init(x: 0.5, y: 1)
  /// The bottom right corner, (1, 1).
  public static let bottomTrailing: UnitPoint = .init(x: 1, y: 1)

  public var animatableData: AnimatablePair<CGFloat, CGFloat> {
    get { AnimatablePair(x, y) }
    set { (x, y) = (newValue.first, newValue.second) }
  }

  package func point(in rect: CGRect) -> CGPoint {
    CGPoint(x: rect.minX + x * rect.width, y: rect.minY + y * rect.height)
  }

  /// The top left of a view of some size, of which this point lies at `pin`.
  package func origin(of size: CGSize, pinnedAt pin: CGPoint) -> CGPoint {
    CGPoint(x: pin.x - x * size.finite.width, y: pin.y - y * size.finite.height)
  }
}
