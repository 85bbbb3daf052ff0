import Foundation

/// A point in a view, from (0, 0) at its top left to (1, 1) at its bottom right.
public struct UnitPoint: Hashable, Animatable, Sendable {
  public var x: CGFloat
  public var y: CGFloat

  public init() { self.init(x: 0, y: 0) }

  public init(x: CGFloat, y: CGFloat) {
    self.x = x
    self.y = y
  }

  public static let zero: UnitPoint = UnitPoint()
  public static let topLeading: UnitPoint = UnitPoint(x: 0, y: 0)
  public static let top: UnitPoint = UnitPoint(x: 0.5, y: 0)
  public static let topTrailing: UnitPoint = UnitPoint(x: 1, y: 0)
  public static let leading: UnitPoint = UnitPoint(x: 0, y: 0.5)
  public static let center: UnitPoint = UnitPoint(x: 0.5, y: 0.5)
  public static let trailing: UnitPoint = UnitPoint(x: 1, y: 0.5)
  public static let bottomLeading: UnitPoint = UnitPoint(x: 0, y: 1)
  public static let bottom: UnitPoint = UnitPoint(x: 0.5, y: 1)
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
