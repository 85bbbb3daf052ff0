// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

public typealias simd_float2x2 = SquareMatrix<SIMD2<Float>>
public typealias simd_float3x3 = SquareMatrix<SIMD3<Float>>
public typealias simd_float4x4 = SquareMatrix<SIMD4<Float>>
public typealias simd_double2x2 = SquareMatrix<SIMD2<Double>>
public typealias simd_double3x3 = SquareMatrix<SIMD3<Double>>
public typealias simd_double4x4 = SquareMatrix<SIMD4<Double>>
public typealias float3x3 = simd_float3x3
public typealias float4x4 = simd_float4x4

public let matrix_identity_float3x3: simd_float3x3 = .init(1)
public let matrix_identity_float4x4: simd_float4x4 = .init(1)
public let matrix_identity_double3x3: simd_double3x3 = .init(1)
public let matrix_identity_double4x4: simd_double4x4 = .init(1)

/// A matrix that is stored by columns.
public struct SquareMatrix<Column: SIMD & Sendable>: Equatable, Sendable where Column.Scalar: BinaryFloatingPoint {
  private static var indices: Range<Int> { 0..<Column.scalarCount }

  private var stored: [Column]

  /// All zeros.
  public init() { self.init([]) }
  /// Columns that are left out are zero.
  public init(_ columns: [Column]) { stored = Self.indices.map { $0 < columns.count ? columns[$0] : .zero } }
  public init(_ first: Column, _ second: Column, _ rest: Column...) { self.init([first, second] + rest) }
  public init(rows: [Column]) { self = Self(rows).transpose }
  public init(_ scalar: Column.Scalar) { self.init(diagonal: Column(repeating: scalar)) }

  public init(diagonal: Column) {
    self.init()
    for index in Self.indices { stored[index][index] = diagonal[index] }
  }

  public subscript(column: Int) -> Column {
    get { stored[column] }
    set { stored[column] = newValue }
  }
  public subscript(column: Int, row: Int) -> Column.Scalar {
    get { stored[column][row] }
    set { stored[column][row] = newValue }
  }

  public var transpose: Self { Self(Self.indices.map { row in Column(stored.map { $0[row] }) }) }
  public var inverse: Self { eliminated.inverse }
  public var determinant: Column.Scalar { eliminated.determinant }

  /// Gauss and Jordan's method, on columns, with the largest pivot first.
  private var eliminated: (inverse: Self, determinant: Column.Scalar) {
    var (left, right, determinant) = (stored, Self(1).stored, Column.Scalar(1))
    for index in Self.indices {
      let best = Self.indices.dropFirst(index).max { abs(left[$0][index]) < abs(left[$1][index]) } ?? index
      left.swapAt(index, best)
      right.swapAt(index, best)
      let pivot = left[index][index]
      determinant = determinant == 0 ? 0 : determinant * (best == index ? pivot : -pivot)
      (left[index], right[index]) = (left[index] / pivot, right[index] / pivot)
      for other in Self.indices where other != index {
        let factor = left[other][index]
        (left[other], right[other]) = (left[other] - left[index] * factor, right[other] - right[index] * factor)
      }
    }
    return (Self(right), determinant)
  }

  public static func + (a: Self, b: Self) -> Self { Self(zip(a.stored, b.stored).map { $0 + $1 }) }
  public static func - (a: Self, b: Self) -> Self { Self(zip(a.stored, b.stored).map { $0 - $1 }) }
  public static func * (a: Self, b: Self) -> Self { Self(b.stored.map { a * $0 }) }
  public static func * (m: Self, v: Column) -> Column { indices.reduce(.zero) { $0 + m[$1] * v[$1] } }
  public static func * (v: Column, m: Self) -> Column { m.transpose * v }
  public static func * (m: Self, factor: Column.Scalar) -> Self { Self(m.stored.map { $0 * factor }) }
  public static func *= (a: inout Self, b: Self) { a = a * b }
}

public func simd_mul<Column>(_ a: SquareMatrix<Column>, _ b: SquareMatrix<Column>) -> SquareMatrix<Column> { a * b }
public func simd_mul<Column>(_ m: SquareMatrix<Column>, _ v: Column) -> Column { m * v }
public func simd_inverse<Column>(_ m: SquareMatrix<Column>) -> SquareMatrix<Column> { m.inverse }
