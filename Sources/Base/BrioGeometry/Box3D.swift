/// An axis-aligned box.
package struct Box3D: Hashable, Sendable {
  package var low = SIMD3<Double>(repeating: .infinity)
  package var high = SIMD3<Double>(repeating: -.infinity)

  /// Holds nothing.
  package init() {}

  package var isEmpty: Bool { !(low.x <= high.x) }
  package var centre: SIMD3<Double> { (low + high) / 2 }

  package var corners: [SIMD3<Double>] {
    isEmpty
      ? []
      : (0..<8).map { SIMD3($0 & 1 == 0 ? low.x : high.x, $0 & 2 == 0 ? low.y : high.y, $0 & 4 == 0 ? low.z : high.z) }
  }

  /// A point that is not finite is left out.
  package mutating func include(_ point: SIMD3<Double>) {
    guard (point * 0).sum() == 0 else { return }
    (low, high) = (pointwiseMin(low, point), pointwiseMax(high, point))
  }
}
