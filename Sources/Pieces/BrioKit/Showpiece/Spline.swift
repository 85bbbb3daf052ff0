/// Catmull and Rom's curve through some points, which it passes at 0, 1, 2 and so on.
struct Spline {
  private let points: [SIMD3<Double>]

  /// - Parameter mirror: Makes it half of a ring, whose other half is its points times this.
  init(_ points: [SIMD3<Double>], mirror: SIMD3<Double>? = nil) {
    let (second, lastButOne) = (points[1], points[points.count - 2])
    self.points =
      [mirror.map { second * $0 } ?? 2 * points[0] - second] + points
      + [mirror.map { lastButOne * $0 } ?? 2 * points[points.count - 1] - lastButOne]
  }

  subscript(place: Double) -> SIMD3<Double> {
    let index = min(max(Int(place), 0), points.count - 4)
    let t = place - Double(index)
    func blend(_ a: Double, _ b: Double, _ c: Double, _ d: Double) -> Double {
      let (square, cube) = (2 * a - 5 * b + 4 * c - d, 3 * (b - c) + d - a)
      return b + t * (c - a + t * (square + t * cube)) / 2
    }
    let (a, b) = (points[index], points[index + 1])
    let (c, d) = (points[index + 2], points[index + 3])
    return SIMD3(blend(a.x, b.x, c.x, d.x), blend(a.y, b.y, c.y, d.y), blend(a.z, b.z, c.z, d.z))
  }

  /// The ends of so many steps along all of it.
  func samples(_ steps: Int) -> [SIMD3<Double>] {
    (0...steps).map { self[Double($0 * (points.count - 3)) / Double(steps)] }
  }
}
