import BrioMotion
import BrioPicture
import Foundation

/// A few numbers that the engine's own effects animate together.
package struct FixedVector<Storage: SIMD>: VectorArithmetic where Storage.Scalar == Double {
  package var values: Storage

  package init(_ values: Storage) { self.values = values }

  package subscript(index: Int) -> Double { values[index] }
  package static var zero: Self { Self(Storage()) }
  package static func + (lhs: Self, rhs: Self) -> Self { Self(lhs.values + rhs.values) }
  package static func - (lhs: Self, rhs: Self) -> Self { Self(lhs.values - rhs.values) }
  package mutating func scale(by rhs: Double) { values *= rhs }
  package var magnitudeSquared: Double { (values * values).sum() }
}

extension FixedVector: Sendable where Storage: Sendable {}

package typealias Vector4 = FixedVector<SIMD4<Double>>
package typealias Vector8 = FixedVector<SIMD8<Double>>

extension Vector4 {
  package init(_ rect: CGRect) { self.init(SIMD4(rect.origin.x, rect.origin.y, rect.size.width, rect.size.height)) }

  /// Premultiplied, so that a fade from clear does not pass through grey.
  package init(_ color: RGBA) { self.init(SIMD4(color.red, color.green, color.blue, 1) * color.alpha) }

  /// A spring can take a size below zero.
  package var rect: CGRect { CGRect(x: values.x, y: values.y, width: max(values.z, 0), height: max(values.w, 0)) }

  package var color: RGBA {
    guard values.w > 1e-9 else { return .clear }
    return RGBA(red: values.x / values.w, green: values.y / values.w, blue: values.z / values.w, alpha: values.w)
  }
}

extension Vector8 {
  /// The rest are zero.
  package init(_ numbers: Double...) {
    self = .zero
    for (index, number) in numbers.enumerated() { values[index] = number }
  }
}

/// Any number of numbers. Those that one operand lacks count as zero.
package struct VariableVector: VectorArithmetic {
  package var values: [Double]

  package init(values: [Double]) {
    self.values = values
  }

  package static var zero: Self { Self(values: []) }
  package static func + (lhs: Self, rhs: Self) -> Self {
    var sum = lhs.values + repeatElement(0, count: max(rhs.values.count - lhs.values.count, 0))
    for (index, value) in rhs.values.enumerated() { sum[index] += value }
    return Self(values: sum)
  }
  package static func - (lhs: Self, rhs: Self) -> Self { lhs + rhs.scaled(by: -1) }
  package mutating func scale(by rhs: Double) { values = values.map { $0 * rhs } }
  package var magnitudeSquared: Double { values.reduce(0) { $0 + $1 * $1 } }
}
