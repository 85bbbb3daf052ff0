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
  public static let zero: UnitPoint = UnitPoint()
  /// The top left corner, (0, 0).
  public static let topLeading: UnitPoint = UnitPoint(x: 0, y: 0)
  /// The middle of the top edge, (0.5, 0).
  public static let top: UnitPoint = UnitPoint(x: 0.5, y: 0)
  /// The top right corner, (1, 0).
  public static let topTrailing: UnitPoint = UnitPoint(x: 1, y: 0)
  /// The middle of the left edge, (0, 0.5).
  public static let leading: UnitPoint = UnitPoint(x: 0, y: 0.5)
  /// The middle of the view, (0.5, 0.5).
  public static let center: UnitPoint = UnitPoint(x: 0.5, y: 0.5)
  /// The middle of the right edge, (1, 0.5).
  public static let trailing: UnitPoint = UnitPoint(x: 1, y: 0.5)
  /// The bottom left corner, (0, 1).
  public static let bottomLeading: UnitPoint = UnitPoint(x: 0, y: 1)
  /// The middle of the bottom edge, (0.5, 1).
  public static let bottom: UnitPoint = UnitPoint(x: 0.5, y: 1)
  /// The bottom right corner, (1, 1).
  public static let bottomTrailing: UnitPoint = UnitPoint(x: 1, y: 1)

  public var animatableData: AnimatablePair<CGFloat, CGFloat> {
    get { AnimatablePair(x, y) }
    set { (x, y) = (newValue.first, newValue.second) }
  }

  func point(in rect: CGRect) -> CGPoint { CGPoint(x: rect.minX + x * rect.width, y: rect.minY + y * rect.height) }

  /// The top left of a view of some size, of which this point lies at `pin`.
  func origin(of size: CGSize, pinnedAt pin: CGPoint) -> CGPoint {
    CGPoint(x: pin.x - x * size.finite.width, y: pin.y - y * size.finite.height)
  }
}
