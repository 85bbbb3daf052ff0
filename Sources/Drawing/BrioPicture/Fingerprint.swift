@_exported import BrioGeometry

/// A 64-bit digest of drawing content. The renderer takes equal fingerprints for equal content, which lets it find
/// cached work and unchanged regions without comparing paths.
@usableFromInline
package struct Fingerprint: Hashable, Sendable {
  @usableFromInline package var value: UInt64 = 0x9E37_79B9_7F4A_7C15

  @inlinable
  package init() {}

  /// Folds a full 128-bit product. Both factors are also kept, so that a zero factor cannot erase the history.
  @inlinable
  package mutating func add(bits first: UInt64, _ second: UInt64 = 0) {
    let left = value ^ first ^ 0xA076_1D64_78BD_642F
    let right = (second ^ 0xE703_7ED1_A0B4_28DB) &+ (value &>> 29)
    let product: (high: UInt64, low: UInt64) = left.multipliedFullWidth(by: right)
    value = (product.high ^ product.low) &+ left &+ (right &<< 1)
  }

  @inlinable
  package mutating func add(_ other: Fingerprint) { add(bits: other.value) }
  @inlinable
  package mutating func add(_ first: Int, _ second: Int = 0) {
    add(bits: UInt64(truncatingIfNeeded: first), UInt64(truncatingIfNeeded: second))
  }
  @inlinable
  package mutating func add(_ first: Double, _ second: Double = 0) { add(bits: first.bitPattern, second.bitPattern) }
  package mutating func add(_ point: Point) { add(point.x, point.y) }

  package mutating func add(_ transform: Affine) {
    add(transform.a, transform.b)
    add(transform.c, transform.d)
    add(transform.tx, transform.ty)
  }

  package mutating func add(_ projection: Homography) {
    for column in 0..<3 {
      add(projection.x[column], projection.y[column])
      add(projection.w[column])
    }
  }

  package mutating func add(_ color: RGBA) {
    add(color.red, color.green)
    add(color.blue, color.alpha)
  }
}
