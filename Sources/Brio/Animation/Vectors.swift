import Foundation

/// A few numbers that the engine's own effects animate together.
struct FixedVector<Storage: SIMD>: VectorArithmetic where Storage.Scalar == Double {
  var values: Storage

  init(_ values: Storage) { self.values = values }

  subscript(index: Int) -> Double { values[index] }
  static var zero: Self { Self(Storage()) }
  static func + (lhs: Self, rhs: Self) -> Self { Self(lhs.values + rhs.values) }
  static func - (lhs: Self, rhs: Self) -> Self { Self(lhs.values - rhs.values) }
  mutating func scale(by rhs: Double) { values *= rhs }
  var magnitudeSquared: Double { (values * values).sum() }
}

extension FixedVector: Sendable where Storage: Sendable {}

typealias Vector4 = FixedVector<SIMD4<Double>>
typealias Vector8 = FixedVector<SIMD8<Double>>

extension Vector4 {
  init(_ rect: CGRect) { self.init(SIMD4(rect.origin.x, rect.origin.y, rect.size.width, rect.size.height)) }

  /// Premultiplied, so that a fade from clear does not pass through grey.
  init(_ color: RGBA) { self.init(SIMD4(color.red, color.green, color.blue, 1) * color.alpha) }

  /// A spring can take a size below zero.
  var rect: CGRect { CGRect(x: values.x, y: values.y, width: max(values.z, 0), height: max(values.w, 0)) }

  var color: RGBA {
    guard values.w > 1e-9 else { return .clear }
    return RGBA(red: values.x / values.w, green: values.y / values.w, blue: values.z / values.w, alpha: values.w)
  }
}

extension Vector8 {
  /// The rest are zero.
  init(_ numbers: Double...) {
    self = .zero
    for (index, number) in numbers.enumerated() { values[index] = number }
  }
}

/// Any number of numbers. Those that one operand lacks count as zero.
struct VariableVector: VectorArithmetic {
  var values: [Double]

  static var zero: Self { Self(values: []) }
  static func + (lhs: Self, rhs: Self) -> Self {
    var sum: [Double] = lhs.values + repeatElement(0, count: max(rhs.values.count - lhs.values.count, 0))
    for (index, value) in rhs.values.enumerated() { sum[index] += value }
    return Self(values: sum)
  }
  static func - (lhs: Self, rhs: Self) -> Self { lhs + rhs.scaled(by: -1) }
  mutating func scale(by rhs: Double) { values = values.map { $0 * rhs } }
  var magnitudeSquared: Double { values.reduce(0) { $0 + $1 * $1 } }
}
