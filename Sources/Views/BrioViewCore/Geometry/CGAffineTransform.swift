import BrioGeometry
import Foundation

/// Maps (x, y) to (a x + c y + tx, b x + d y + ty).
public struct CGAffineTransform: Hashable, Sendable {
  /// How much of x goes into the new x.
  public var a: CGFloat
  /// How much of x goes into the new y.
  public var b: CGFloat
  /// How much of y goes into the new x.
  public var c: CGFloat
  /// How much of y goes into the new y.
  public var d: CGFloat
  /// What is added to the new x.
  public var tx: CGFloat
  /// What is added to the new y.
  public var ty: CGFloat

  /// Takes the six numbers of the matrix.
  public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
    (self.a, self.b, self.c, self.d, self.tx, self.ty) = (a, b, c, d, tx, ty)
  }

  /// Takes the six numbers of the matrix, in the order a, b, c, d, tx, ty.
  public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
    self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
  }

  package init(_ affine: Affine) { self.init(affine.a, affine.b, affine.c, affine.d, affine.tx, affine.ty) }
  /// A move to the right and down.
  public init(translationX tx: CGFloat, y ty: CGFloat) { self.init(.translation(tx, ty)) }
  /// A scale about the origin. A negative factor mirrors.
  public init(scaleX sx: CGFloat, y sy: CGFloat) { self.init(.scale(sx, sy)) }
  /// A turn about the origin, in radians, which is clockwise on screen.
  public init(rotationAngle angle: CGFloat) { self.init(.rotation(radians: angle)) }

  /// The transform that leaves every point where it is.
  public static var identity: CGAffineTransform { CGAffineTransform(Affine.identity) }
  /// Compares exactly, with no allowance for rounding.
  public var isIdentity: Bool { self == .identity }

  /// This transform, followed by another.
  public func concatenating(_ other: CGAffineTransform) -> CGAffineTransform {
    CGAffineTransform(Affine(self).then(Affine(other)))
  }

  /// A translation, followed by this transform.
  public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
    CGAffineTransform(translationX: x, y: y).concatenating(self)
  }

  /// A scale, followed by this transform.
  public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
    CGAffineTransform(scaleX: x, y: y).concatenating(self)
  }

  /// A rotation, followed by this transform.
  public func rotated(by angle: CGFloat) -> CGAffineTransform {
    CGAffineTransform(rotationAngle: angle).concatenating(self)
  }

  /// The inverse, or this transform if it has none.
  public func inverted() -> CGAffineTransform { Affine(self).inverse.map(CGAffineTransform.init) ?? self }
}

extension Affine {
  package init(_ transform: CGAffineTransform) {
    self.init(a: transform.a, b: transform.b, c: transform.c, d: transform.d, tx: transform.tx, ty: transform.ty)
  }

  /// The same change, made about a point in place of the origin.
  package func about(_ point: CGPoint) -> Affine {
    Affine.translation(-point.x, -point.y).then(self).then(.translation(point.x, point.y))
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The transform that leaves every point where it is.
public let CGAffineTransformIdentity: CGAffineTransform = .identity

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A translation, followed by `t`.
public func CGAffineTransformTranslate(_ t: CGAffineTransform, _ tx: CGFloat, _ ty: CGFloat) -> CGAffineTransform {
  t.translatedBy(x: tx, y: ty)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A rotation in radians, followed by `t`.
public func CGAffineTransformRotate(_ t: CGAffineTransform, _ angle: CGFloat) -> CGAffineTransform {
  t.rotated(by: angle)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// A scale, followed by `t`.
public func CGAffineTransformScale(_ t: CGAffineTransform, _ sx: CGFloat, _ sy: CGFloat) -> CGAffineTransform {
  t.scaledBy(x: sx, y: sy)
}
