import BrioGeometry
import Foundation

/// A displacement.
public struct CGVector: Hashable, Sendable {
  /// Positive to the right.
  public var dx: CGFloat
  /// Positive downward.
  public var dy: CGFloat

  /// A component that is left out is 0.
  public init(dx: CGFloat = 0, dy: CGFloat = 0) {
    self.dx = dx
    self.dy = dy
  }

  /// No displacement.
  public static var zero: CGVector { CGVector() }
}

/// The shape of a stroke's ends.
public enum CGLineCap: Int32, Hashable, Sendable {
  /// Cut off at the end point.
  case butt
  /// A half circle beyond the end point.
  case round
  /// Half a square beyond the end point.
  case square
}

/// The shape of a stroke's corners.
public enum CGLineJoin: Int32, Hashable, Sendable {
  /// Pointed, or bevelled where that would pass the miter limit.
  case miter
  /// An arc about the corner.
  case round
  /// Cut straight across.
  case bevel
}

extension CGPoint {
  package init(_ point: Point) { self.init(x: point.x, y: point.y) }

  package subscript(axis: Axis) -> CGFloat { axis == .horizontal ? x : y }
  package var finite: CGPoint { CGPoint(x: x.finite, y: y.finite) }

  /// The transformed point.
  public func applying(_ transform: CGAffineTransform) -> CGPoint { CGPoint(Affine(transform).apply(Point(self))) }
}

extension CGSize {
  package subscript(axis: Axis) -> CGFloat { axis == .horizontal ? width : height }
  package var finite: CGSize { CGSize(width: width.finite, height: height.finite) }

  /// The size transformed as a displacement.
  public func applying(_ transform: CGAffineTransform) -> CGSize {
    let vector = Affine(transform).applyToVector(Point(width, height))
    return CGSize(width: vector.x, height: vector.y)
  }
}

extension CGRect {
  package init(_ rect: Rect) {
    self = rect.isNull ? .null : CGRect(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height)
  }

  package init(size: CGSize) { self.init(origin: .zero, size: size) }

  /// The bounds of the transformed rectangle.
  public func applying(_ transform: CGAffineTransform) -> CGRect { CGRect(Affine(transform).apply(Rect(self))) }
}

extension CGFloat {
  /// For places and sizes on the stage: NaN becomes 0, and infinity something far away that can still be added to.
  package var finite: CGFloat { isNaN ? 0 : Swift.min(Swift.max(self, -1e9), 1e9) }
}

extension Point {
  package init(_ point: CGPoint) { self.init(point.x, point.y) }
}

extension Rect {
  package init(_ rect: CGRect) { self.init(minX: rect.minX, minY: rect.minY, maxX: rect.maxX, maxY: rect.maxY) }
}

extension CGRect {
  /// With each edge on a pixel, unless that would leave nothing between two.
  func rounded(toPixelsPerPoint scale: CGFloat) -> CGRect {
    func span(_ start: CGFloat, _ length: CGFloat) -> (start: CGFloat, length: CGFloat) {
      let (low, high) = ((start * scale).rounded() / scale, ((start + length) * scale).rounded() / scale)
      return (low, high > low ? high - low : length)
    }
    let (x, y) = (span(minX, width), span(minY, height))
    return CGRect(x: x.start, y: y.start, width: x.length, height: y.length)
  }
}
