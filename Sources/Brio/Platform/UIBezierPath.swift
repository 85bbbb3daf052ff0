import Foundation

/// Corners of a rectangle.
public struct UIRectCorner: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let topLeft: UIRectCorner = UIRectCorner(rawValue: 1)
  public static let topRight: UIRectCorner = UIRectCorner(rawValue: 2)
  public static let bottomLeft: UIRectCorner = UIRectCorner(rawValue: 4)
  public static let bottomRight: UIRectCorner = UIRectCorner(rawValue: 8)
  public static let allCorners: UIRectCorner = UIRectCorner(rawValue: 15)
}

/// Core Graphics' path, as far as SwiftUI code uses it: to carry a `UIBezierPath` to a `Path`.
public struct CGPath: Equatable, Sendable {
  fileprivate let path: Path

  /// The smallest rectangle that holds it.
  public var boundingBoxOfPath: CGRect { path.boundingRect }
}

extension Path {
  public init(_ path: CGPath) { self = path.path }

  /// The same path, as Core Graphics has it.
  public var cgPath: CGPath { CGPath(path: self) }
}

/// UIKit's path, for building. It does not draw.
public final class UIBezierPath {
  private var path: Path

  public init() { path = Path() }
  public init(cgPath: CGPath) { path = cgPath.path }
  public init(rect: CGRect) { path = Path(rect) }
  public init(ovalIn rect: CGRect) { path = Path(ellipseIn: rect) }
  public init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
    path = Path(roundedRect: rect, cornerRadius: cornerRadius)
  }

  /// As in UIKit, only the width of the radii counts.
  public init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
    func radius(_ corner: UIRectCorner) -> CGFloat { corners.contains(corner) ? cornerRadii.width : 0 }
    let radii: RectangleCornerRadii = RectangleCornerRadii(
      topLeading: radius(.topLeft), bottomLeading: radius(.bottomLeft), bottomTrailing: radius(.bottomRight),
      topTrailing: radius(.topRight))
    path = Path(roundedRect: rect, cornerRadii: radii)
  }

  public convenience init(
    arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    self.init()
    addArc(withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
  }

  public var cgPath: CGPath { path.cgPath }
  public var bounds: CGRect { path.boundingRect }
  public var isEmpty: Bool { path.isEmpty }
  public var currentPoint: CGPoint { path.currentPoint ?? .zero }

  public func contains(_ point: CGPoint) -> Bool { path.contains(point) }
  public func move(to point: CGPoint) { path.move(to: point) }
  public func addLine(to point: CGPoint) { path.addLine(to: point) }
  public func addQuadCurve(to endPoint: CGPoint, controlPoint: CGPoint) {
    path.addQuadCurve(to: endPoint, control: controlPoint)
  }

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

  public func close() { path.closeSubpath() }
  public func append(_ bezierPath: UIBezierPath) { path.addPath(bezierPath.path) }
  public func apply(_ transform: CGAffineTransform) { path = path.applying(transform) }
}
