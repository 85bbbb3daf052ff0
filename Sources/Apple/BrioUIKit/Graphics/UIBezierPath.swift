@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Corners of a rectangle.
public struct UIRectCorner: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The corner with the least x and y.
  public static let topLeft: UIRectCorner = .init(rawValue: 1)
  /// The corner with the greatest x and the least y.
  public static let topRight: UIRectCorner = .init(rawValue: 2)
  /// The corner with the least x and the greatest y.
  public static let bottomLeft: UIRectCorner = .init(rawValue: 4)
  /// The corner with the greatest x and y.
  public static let bottomRight: UIRectCorner = .init(rawValue: 8)
  /// The four corners.
  public static let allCorners: UIRectCorner = .init(rawValue: 15)
}

/// UIKit's path.
public final class UIBezierPath {
  private var path: Path
  var style = StrokeStyle()
  public var usesEvenOddFillRule: Bool = false
  public var lineWidth: CGFloat {
    get { style.lineWidth }
    set { style.lineWidth = newValue }
  }
  public var lineCapStyle: CGLineCap {
    get { style.lineCap }
    set { style.lineCap = newValue }
  }
  public var lineJoinStyle: CGLineJoin {
    get { style.lineJoin }
    set { style.lineJoin = newValue }
  }

  /// A path with nothing in it, and no current point.
  public init() { path = Path() }
  /// Starts as a copy of a path.
  public init(cgPath: CGPath) { path = cgPath.path }
  /// A closed rectangle, clockwise from its top left.
  public init(rect: CGRect) { path = Path(rect) }
  /// The ellipse that fills a rectangle, clockwise from three o'clock.
  public init(ovalIn rect: CGRect) { path = Path(ellipseIn: rect) }
  /// A rectangle with continuous corners, whose radius is at most half the shorter side.
  public init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
    path = Path(roundedRect: rect, cornerRadius: cornerRadius)
  }

  /// As in UIKit, only the width of the radii counts.
  public init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
    func radius(_ corner: UIRectCorner) -> CGFloat { corners.contains(corner) ? cornerRadii.width : 0 }
    let radii = RectangleCornerRadii(
      topLeading: radius(.topLeft), bottomLeading: radius(.bottomLeft), bottomTrailing: radius(.bottomRight),
      topTrailing: radius(.topRight))
    path = Path(roundedRect: rect, cornerRadii: radii)
  }

  /// An open arc. Angles are in radians from three o'clock, and a clockwise arc is clockwise on screen.
  public convenience init(
    arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    self.init()
    addArc(withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
  }

  /// A copy of the outline as it is now.
  public var cgPath: CGPath { path.cgPath }
  /// The smallest rectangle around the outline, which control points may lie outside.
  public var bounds: CGRect { path.boundingRect }
  /// Whether nothing has been added to it.
  public var isEmpty: Bool { path.isEmpty }
  /// Where the next segment starts, or zero if the path is empty.
  public var currentPoint: CGPoint { path.currentPoint ?? .zero }

  /// Whether filling the path by the non-zero rule covers a point.
  public func contains(_ point: CGPoint) -> Bool { path.contains(point) }
  /// Starts a new subpath, and leaves the last one as it is.
  public func move(to point: CGPoint) { path.move(to: point) }
  /// Adds a straight line from the current point.
  public func addLine(to point: CGPoint) { path.addLine(to: point) }
  /// Adds a quadratic Bézier curve from the current point. It is kept as the cubic one that traces it.
  public func addQuadCurve(to endPoint: CGPoint, controlPoint: CGPoint) {
    path.addQuadCurve(to: endPoint, control: controlPoint)
  }

  /// Adds a cubic Bézier curve from the current point.
  public func addCurve(to endPoint: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
    path.addCurve(to: endPoint, control1: controlPoint1, control2: controlPoint2)
  }

  /// Unlike a `Path`'s, a clockwise arc is clockwise on the screen.
  public func addArc(
    withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    path.addArc(
      center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
      clockwise: !clockwise)
  }

  /// Joins the current point to the start of its subpath, with a line and a corner.
  public func close() { path.closeSubpath() }
  /// Adds the subpaths of another, without joining them to this one's.
  public func append(_ bezierPath: UIBezierPath) { path.addPath(bezierPath.path) }
  /// Removes all that has been added.
  public func removeAllPoints() { path = Path() }

  /// Transforms every point that has been added so far.
  public func apply(_ transform: CGAffineTransform) { path = path.applying(transform) }
}
