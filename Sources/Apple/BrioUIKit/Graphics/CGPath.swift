@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Core Graphics' path.
public class CGPath: Equatable, @unchecked Sendable {
  fileprivate(set) var path: Path

  init(path: Path) { self.path = path }

  public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(path: Path(rect).applying(transform?.pointee ?? .identity))
  }

  public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(path: Path(ellipseIn: rect).applying(transform?.pointee ?? .identity))
  }

  public convenience init(
    roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: UnsafePointer<CGAffineTransform>?
  ) {
    let path = Path(roundedRect: rect, cornerSize: CGSize(width: cornerWidth, height: cornerHeight), style: .circular)
    self.init(path: path.applying(transform?.pointee ?? .identity))
  }

  /// The smallest rectangle that holds it.
  public var boundingBoxOfPath: CGRect { path.boundingRect }
  /// The smallest rectangle that holds it and its control points.
  public var boundingBox: CGRect {
    path.bezier.points.reduce(.null) { $0.union(CGRect(origin: CGPoint($1), size: .zero)) }
  }
  public var isEmpty: Bool { path.isEmpty }
  public var currentPoint: CGPoint { path.currentPoint ?? .zero }

  public func contains(
    _ point: CGPoint, using rule: CGPathFillRule = .winding, transform: CGAffineTransform = .identity
  ) -> Bool {
    path.contains(point.applying(transform), eoFill: rule == .evenOdd)
  }

  public func copy() -> CGPath? { CGPath(path: path) }
  public func mutableCopy() -> CGMutablePath? { CGMutablePath(path: path) }

  public func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? {
    CGPath(path: path.applying(transform?.pointee ?? .identity))
  }

  public func copy(
    strokingWithWidth lineWidth: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat,
    transform: CGAffineTransform = .identity
  ) -> CGPath {
    let style = StrokeStyle(lineWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin, miterLimit: miterLimit)
    return CGPath(path: path.strokedPath(style).applying(transform))
  }

  /// Visits the elements in order. A quadratic curve comes as the cubic one that traces it.
  public func applyWithBlock(_ block: (UnsafePointer<CGPathElement>) -> Void) {
    func visit(_ type: CGPathElementType, _ given: [CGPoint]) {
      var points = given + repeatElement(.zero, count: 3 - given.count)
      points.withUnsafeMutableBufferPointer { buffer in
        if let start = buffer.baseAddress { withUnsafePointer(to: CGPathElement(type: type, points: start), block) }
      }
    }
    var elements: [Path.Element] = []
    // swift-format-ignore: ReplaceForEachWithForLoop
    path.forEach { elements.append($0) }
    for element in elements {
      switch element {
      case .move(let end): visit(.moveToPoint, [end])
      case .line(let end): visit(.addLineToPoint, [end])
      case .quadCurve(let end, let control): visit(.addQuadCurveToPoint, [control, end])
      case .curve(let end, let first, let second): visit(.addCurveToPoint, [first, second, end])
      case .closeSubpath: visit(.closeSubpath, [])
      }
    }
  }

  public static func == (a: CGPath, b: CGPath) -> Bool { a.path == b.path }
}

/// A path that can be added to.
public final class CGMutablePath: CGPath, CGPathBuilder, @unchecked Sendable {
  public convenience init() { self.init(path: Path()) }
  public func changePath(_ change: (inout Path) -> Void) { change(&path) }
  public func closeSubpath() { path.closeSubpath() }
}

/// What a path's element does.
public enum CGPathElementType: Int32, Sendable {
  case moveToPoint, addLineToPoint, addQuadCurveToPoint, addCurveToPoint, closeSubpath
}

/// One element of a path. Its points last only as long as the call that is given it.
public struct CGPathElement {
  public var type: CGPathElementType
  public var points: UnsafeMutablePointer<CGPoint>
}

/// Which points are inside a path.
public enum CGPathFillRule: Sendable {
  case winding, evenOdd
}

/// The ways to add to a path, which `CGMutablePath` and `CGContext` share.
public protocol CGPathBuilder: AnyObject {
  /// Lends the path that is being built.
  func changePath(_ change: (inout Path) -> Void)
}

extension CGPathBuilder {
  public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
    changePath { $0.move(to: point.applying(transform)) }
  }

  public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
    changePath { $0.addLine(to: point.applying(transform)) }
  }

  public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
    changePath { $0.addLines(points.map { $0.applying(transform) }) }
  }

  public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
    changePath { $0.addQuadCurve(to: end.applying(transform), control: control.applying(transform)) }
  }

  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity)
  {
    changePath {
      $0.addCurve(
        to: end.applying(transform), control1: control1.applying(transform), control2: control2.applying(transform))
    }
  }

  public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    changePath { $0.addRect(rect, transform: transform) }
  }

  public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    changePath { $0.addEllipse(in: rect, transform: transform) }
  }

  public func addRoundedRect(
    in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
  ) {
    addPath(
      CGPath(roundedRect: rect, cornerWidth: cornerWidth, cornerHeight: cornerHeight, transform: nil),
      transform: transform)
  }

  public func addArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    changePath {
      $0.addArc(
        center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
        clockwise: clockwise, transform: transform)
    }
  }

  public func addArc(
    tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
  ) {
    changePath { $0.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: transform) }
  }

  public func addPath(_ other: CGPath, transform: CGAffineTransform = .identity) {
    let added = other.path
    changePath { $0.addPath(added, transform: transform) }
  }
}

extension Path {
  /// The outline that a `CGPath` has now.
  public init(_ path: CGPath) { self = path.path }

  /// The same path, as Core Graphics has it.
  public var cgPath: CGPath { CGPath(path: self) }
}
