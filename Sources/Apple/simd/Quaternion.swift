// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

public typealias simd_quatf = SIMDQuaternion<Float>
public typealias simd_quatd = SIMDQuaternion<Double>

/// A quaternion, which is a rotation if its length is 1.
public struct SIMDQuaternion<Scalar: SIMDScalar & BinaryFloatingPoint & Sendable>: Equatable, Sendable
where Scalar.SIMD4Storage: Sendable {
  /// The imaginary parts, and then the real one.
  public var vector: SIMD4<Scalar>

  /// Zero, which is no rotation at all, not the identity.
  public init() { vector = .zero }
  public init(vector: SIMD4<Scalar>) { self.vector = vector }
  public init(ix: Scalar, iy: Scalar, iz: Scalar, r: Scalar) { vector = SIMD4(ix, iy, iz, r) }
  public init(real: Scalar, imag: SIMD3<Scalar>) { vector = SIMD4(imag, real) }

  public init(angle: Scalar, axis: SIMD3<Scalar>) {
    self.init(real: Scalar(cos(Double(angle) / 2)), imag: axis * Scalar(sin(Double(angle) / 2)))
  }

  public var real: Scalar {
    get { vector.w }
    set { vector.w = newValue }
  }
  public var imag: SIMD3<Scalar> {
    get { SIMD3(vector.x, vector.y, vector.z) }
    set { vector = SIMD4(newValue, real) }
  }
  public var angle: Scalar { Scalar(2 * atan2(Double(simd_length(imag)), Double(real))) }
  public var axis: SIMD3<Scalar> { normalize(imag) }
  public var length: Scalar { simd_length(vector) }
  public var conjugate: Self { Self(real: real, imag: -imag) }
  public var inverse: Self { conjugate * (1 / dot(vector, vector)) }
  /// Zero becomes the identity.
  public var normalized: Self { length > 0 ? Self(vector: vector / length) : Self(real: 1, imag: .zero) }

  public func act(_ v: SIMD3<Scalar>) -> SIMD3<Scalar> { (self * Self(real: 0, imag: v) * conjugate).imag }

  public static func + (a: Self, b: Self) -> Self { Self(vector: a.vector + b.vector) }
  public static func - (a: Self, b: Self) -> Self { Self(vector: a.vector - b.vector) }
  public static prefix func - (a: Self) -> Self { Self(vector: -a.vector) }
  public static func * (a: Self, factor: Scalar) -> Self { Self(vector: a.vector * factor) }
  public static func * (factor: Scalar, a: Self) -> Self { a * factor }
  public static func *= (a: inout Self, factor: Scalar) { a = a * factor }
  public static func *= (a: inout Self, b: Self) { a = a * b }

  public static func * (a: Self, b: Self) -> Self {
    let scaled = a.real * b.imag + b.real * a.imag
    return Self(real: a.real * b.real - dot(a.imag, b.imag), imag: scaled + cross(a.imag, b.imag))
  }
}

/// Turns from one rotation toward another at even speed, the short way.
public func simd_slerp<Scalar>(_ a: SIMDQuaternion<Scalar>, _ b: SIMDQuaternion<Scalar>, _ t: Scalar) -> SIMDQuaternion<
  Scalar
> {
  let turn = a.inverse * (dot(a.vector, b.vector) < 0 ? -b : b)
  return turn.imag == .zero ? a : a * SIMDQuaternion(angle: turn.angle * t, axis: turn.axis)
}

extension SquareMatrix {
  /// The rotation of a quaternion, in three or four dimensions.
  public init(_ rotation: SIMDQuaternion<Column.Scalar>)
  where Column.Scalar: Sendable, Column.Scalar.SIMD4Storage: Sendable {
    self.init(1)
    let count = min(Column.scalarCount, 3)
    for column in 0..<count {
      var unit = SIMD3<Column.Scalar>.zero
      unit[column] = 1
      let turned = rotation.act(unit)
      for row in 0..<count { self[column, row] = turned[row] }
    }
  }
}
