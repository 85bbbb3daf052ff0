/// A linear mapping of space, followed by a translation.
package struct Affine3D: Hashable, Sendable {
  /// Where the three axes go.
  package var x: SIMD3<Double>
  package var y: SIMD3<Double>
  package var z: SIMD3<Double>
  package var origin: SIMD3<Double>

  package init(x: SIMD3<Double>, y: SIMD3<Double>, z: SIMD3<Double>, origin: SIMD3<Double> = .zero) {
    (self.x, self.y, self.z, self.origin) = (x, y, z, origin)
  }

  package static var identity: Affine3D { scale(.one) }

  package static func scale(_ factors: SIMD3<Double>) -> Affine3D {
    Affine3D(x: SIMD3(factors.x, 0, 0), y: SIMD3(0, factors.y, 0), z: SIMD3(0, 0, factors.z))
  }

  package static func translation(_ offset: SIMD3<Double>) -> Affine3D {
    Affine3D(x: SIMD3(1, 0, 0), y: SIMD3(0, 1, 0), z: SIMD3(0, 0, 1), origin: offset)
  }

  /// Anticlockwise, seen from the tip of the axis. An axis of no length turns nothing.
  package static func rotation(radians: Double, about axis: SIMD3<Double>) -> Affine3D {
    guard let unit = axis.direction else { return .identity }
    let turn: Affine = .rotation(radians: radians)
    func turned(_ vector: SIMD3<Double>) -> SIMD3<Double> {
      vector * turn.a + unit.cross(vector) * turn.b + unit * (unit.dot(vector) * (1 - turn.a))
    }
    return Affine3D(x: turned(SIMD3(1, 0, 0)), y: turned(SIMD3(0, 1, 0)), z: turned(SIMD3(0, 0, 1)))
  }

  package func applyToVector(_ vector: SIMD3<Double>) -> SIMD3<Double> { x * vector.x + y * vector.y + z * vector.z }
  package func apply(_ point: SIMD3<Double>) -> SIMD3<Double> { applyToVector(point) + origin }

  /// This mapping, followed by `next`.
  package func then(_ next: Affine3D) -> Affine3D {
    Affine3D(x: next.applyToVector(x), y: next.applyToVector(y), z: next.applyToVector(z), origin: next.apply(origin))
  }

  /// Negative for a mapping that mirrors.
  package var determinant: Double { x.dot(y.cross(z)) }

  /// What it does to the direction of a surface's normal.
  package var forNormals: Affine3D {
    let sign: Double = determinant < 0 ? -1 : 1
    return Affine3D(x: y.cross(z) * sign, y: z.cross(x) * sign, z: x.cross(y) * sign)
  }
}

extension SIMD3<Double> {
  package func dot(_ other: Self) -> Double { x * other.x + y * other.y + z * other.z }
  package func cross(_ other: Self) -> Self {
    Self(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x)
  }
  package var length: Double { dot(self).squareRoot() }
  /// Of length 1. Nil if it has no length, or is not finite.
  package var direction: Self? { length.isNormal ? self / length : nil }
}
