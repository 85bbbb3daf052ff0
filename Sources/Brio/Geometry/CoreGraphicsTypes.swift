import Foundation

/// A displacement.
public struct CGVector: Hashable, Sendable {
  public var dx: CGFloat
  public var dy: CGFloat

  public init(dx: CGFloat = 0, dy: CGFloat = 0) {
    self.dx = dx
    self.dy = dy
  }

  public static var zero: CGVector { CGVector() }
}

/// The shape of a stroke's ends.
public enum CGLineCap: Int32, Hashable, Sendable {
  case butt, round, square
}

/// The shape of a stroke's corners.
public enum CGLineJoin: Int32, Hashable, Sendable {
  case miter, round, bevel
}

extension CGPoint {
  init(_ point: Point) { self.init(x: point.x, y: point.y) }

  subscript(axis: Axis) -> CGFloat { axis == .horizontal ? x : y }
  var finite: CGPoint { CGPoint(x: x.finite, y: y.finite) }

  /// The transformed point.
  public func applying(_ transform: CGAffineTransform) -> CGPoint { CGPoint(Affine(transform).apply(Point(self))) }
}

extension CGSize {
  subscript(axis: Axis) -> CGFloat { axis == .horizontal ? width : height }
  var finite: CGSize { CGSize(width: width.finite, height: height.finite) }

  /// The size transformed as a displacement.
  public func applying(_ transform: CGAffineTransform) -> CGSize {
    let vector: Point = Affine(transform).applyToVector(Point(width, height))
    return CGSize(width: vector.x, height: vector.y)
  }
}

extension CGRect {
  init(_ rect: Rect) {
    self = rect.isNull ? .null : CGRect(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height)
  }

  init(size: CGSize) { self.init(origin: .zero, size: size) }

  /// The bounds of the transformed rectangle.
  public func applying(_ transform: CGAffineTransform) -> CGRect { CGRect(Affine(transform).apply(Rect(self))) }
}

extension CGFloat {
  /// For places and sizes on the stage: NaN becomes 0, and infinity something far away that can still be added to.
  var finite: CGFloat { isNaN ? 0 : Swift.min(Swift.max(self, -1e9), 1e9) }
}

extension Point {
  init(_ point: CGPoint) { self.init(point.x, point.y) }
}

extension Rect {
  init(_ rect: CGRect) { self.init(minX: rect.minX, minY: rect.minY, maxX: rect.maxX, maxY: rect.maxY) }
}
