// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// A 4 x 4 matrix that multiplies the row (x, y, z, 1).
public struct CATransform3D: Equatable, Sendable {
  private var rows: [SIMD4<Double>]

  fileprivate init(_ rows: SIMD4<Double>...) { self.rows = rows }
  /// All zeros, which is not the identity.
  public init() { rows = Array(repeating: .zero, count: 4) }

  /// How much of x goes into the new x.
  public var m11: CGFloat {
    get { rows[0].x }
    set { rows[0].x = newValue }
  }
  /// How much of x goes into the new y.
  public var m12: CGFloat {
    get { rows[0].y }
    set { rows[0].y = newValue }
  }
  /// How much of x goes into the new z.
  public var m13: CGFloat {
    get { rows[0].z }
    set { rows[0].z = newValue }
  }
  /// How much of x goes into the divisor, which gives perspective.
  public var m14: CGFloat {
    get { rows[0].w }
    set { rows[0].w = newValue }
  }
  /// How much of y goes into the new x.
  public var m21: CGFloat {
    get { rows[1].x }
    set { rows[1].x = newValue }
  }
  /// How much of y goes into the new y.
  public var m22: CGFloat {
    get { rows[1].y }
    set { rows[1].y = newValue }
  }
  /// How much of y goes into the new z.
  public var m23: CGFloat {
    get { rows[1].z }
    set { rows[1].z = newValue }
  }
  /// How much of y goes into the divisor, which gives perspective.
  public var m24: CGFloat {
    get { rows[1].w }
    set { rows[1].w = newValue }
  }
  /// How much of z goes into the new x.
  public var m31: CGFloat {
    get { rows[2].x }
    set { rows[2].x = newValue }
  }
  /// How much of z goes into the new y.
  public var m32: CGFloat {
    get { rows[2].y }
    set { rows[2].y = newValue }
  }
  /// How much of z goes into the new z.
  public var m33: CGFloat {
    get { rows[2].z }
    set { rows[2].z = newValue }
  }
  /// How much of z goes into the divisor. Set it to -1 / d for a viewer who is d points away.
  public var m34: CGFloat {
    get { rows[2].w }
    set { rows[2].w = newValue }
  }
  /// What is added to the new x.
  public var m41: CGFloat {
    get { rows[3].x }
    set { rows[3].x = newValue }
  }
  /// What is added to the new y.
  public var m42: CGFloat {
    get { rows[3].y }
    set { rows[3].y = newValue }
  }
  /// What is added to the new z.
  public var m43: CGFloat {
    get { rows[3].z }
    set { rows[3].z = newValue }
  }
  /// What is added to the divisor; 1 without perspective.
  public var m44: CGFloat {
    get { rows[3].w }
    set { rows[3].w = newValue }
  }

  fileprivate func then(_ next: CATransform3D) -> CATransform3D {
    var product = self
    product.rows = rows.map { row in (0..<4).reduce(SIMD4<Double>.zero) { $0 + next.rows[$1] * row[$1] } }
    return product
  }
}

/// The transform that leaves every point where it is.
public let CATransform3DIdentity: CATransform3D = CATransform3DMakeScale(1, 1, 1)

/// A scale about the origin, with a factor for each axis.
public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
  CATransform3D(SIMD4(sx, 0, 0, 0), SIMD4(0, sy, 0, 0), SIMD4(0, 0, sz, 0), SIMD4(0, 0, 0, 1))
}

/// A move in points. Positive z is toward the viewer.
public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
  CATransform3D(SIMD4(1, 0, 0, 0), SIMD4(0, 1, 0, 0), SIMD4(0, 0, 1, 0), SIMD4(tx, ty, tz, 1))
}

/// A rotation about an axis, by Rodrigues' formula. An axis of no length gives the identity.
public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
  let length: Double = (x * x + y * y + z * z).squareRoot()
  guard length > 0 else { return CATransform3DIdentity }
  let axis = SIMD4<Double>(x, y, z, 0) / length
  let cosine = cos(Double(angle))
  let turn = axis * sin(Double(angle))
  let along = axis * (1 - cosine)
  return CATransform3D(
    along * axis.x + SIMD4(cosine, turn.z, -turn.y, 0), along * axis.y + SIMD4(-turn.z, cosine, turn.x, 0),
    along * axis.z + SIMD4(turn.y, -turn.x, cosine, 0), SIMD4(0, 0, 0, 1))
}

/// The transform `a`, followed by `b`.
public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D { a.then(b) }

/// A rotation in radians about an axis, followed by `t`.
public func CATransform3DRotate(_ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
  -> CATransform3D
{
  CATransform3DMakeRotation(angle, x, y, z).then(t)
}

/// A translation, followed by `t`.
public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
  CATransform3DMakeTranslation(tx, ty, tz).then(t)
}

/// A scale, followed by `t`.
public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
  CATransform3DMakeScale(sx, sy, sz).then(t)
}
