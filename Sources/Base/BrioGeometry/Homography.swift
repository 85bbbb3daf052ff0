/// A perspective mapping of the plane. Each row holds the weights of (x, y, 1); the result is divided by row `w`.
/// Points where `w` is not positive lie behind the viewer.
public struct Homography: Hashable, Sendable {
  package var x: SIMD3<Double>
  package var y: SIMD3<Double>
  package var w: SIMD3<Double>

  package init(x: SIMD3<Double>, y: SIMD3<Double>, w: SIMD3<Double>) {
    self.x = x
    self.y = y
    self.w = w
  }

  package init(_ affine: Affine) {
    self.init(x: SIMD3(affine.a, affine.c, affine.tx), y: SIMD3(affine.b, affine.d, affine.ty), w: SIMD3(0, 0, 1))
  }

  /// The same mapping as an affine transform, if it has no perspective.
  package var affine: Affine? {
    guard w.x == 0, w.y == 0, w.z > 0 else { return nil }
    return Affine(a: x.x / w.z, b: y.x / w.z, c: x.y / w.z, d: y.y / w.z, tx: x.z / w.z, ty: y.z / w.z)
  }

  /// This mapping, followed by `next`.
  package func then(_ next: Homography) -> Homography {
    func row(_ weights: SIMD3<Double>) -> SIMD3<Double> { x * weights.x + y * weights.y + w * weights.z }
    return Homography(x: row(next.x), y: row(next.y), w: row(next.w))
  }

  /// Nil if the plane is seen edge-on.
  package var inverse: Homography? {
    let scale = 1 / (x * y.cross(w)).sum()
    let first = y.cross(w) * scale
    let second = w.cross(x) * scale
    let third = x.cross(y) * scale
    guard (first + second + third).sum().isFinite else { return nil }
    return Homography(
      x: SIMD3(first.x, second.x, third.x), y: SIMD3(first.y, second.y, third.y), w: SIMD3(first.z, second.z, third.z))
  }

  /// Nil for a point behind the viewer.
  package func apply(_ point: Point) -> Point? {
    let depth = weigh(point, by: w)
    return depth > 0 ? Point(weigh(point, by: x) / depth, weigh(point, by: y) / depth) : nil
  }

  /// The part of `rect` that lands inside `window`, as a convex polygon before mapping.
  package func visiblePart(of rect: Rect, in window: Rect) -> [Point] {
    let sides = [
      w - SIMD3(0, 0, 1e-9), x - w * window.minX, w * window.maxX - x, y - w * window.minY, w * window.maxY - y,
    ]
    return sides.reduce(rect.isNull ? [] : rect.corners) { polygon, side in
      var kept: [Point] = []
      for (index, point) in polygon.enumerated() {
        let next = polygon[(index + 1) % polygon.count]
        let here = weigh(point, by: side)
        let there = weigh(next, by: side)
        if here >= 0 { kept.append(point) }
        if (here >= 0) != (there >= 0) { kept.append(point.mixed(with: next, by: here / (here - there))) }
      }
      return kept
    }
  }

  /// Bounds of the mapped rectangle: everything, if it reaches behind the viewer.
  package func apply(_ rect: Rect) -> Rect {
    guard !rect.isNull else { return .null }
    var bounds: Rect = .null
    for corner in rect.corners {
      guard let mapped = apply(corner) else { return .everything }
      bounds.include(mapped)
    }
    return bounds
  }

  /// The affine transform that agrees with this mapping close to `point`.
  package func linearized(at point: Point) -> Affine? {
    guard let image = apply(point) else { return nil }
    let depth = weigh(point, by: w)
    let xSlope = (x - w * image.x) / depth
    let ySlope = (y - w * image.y) / depth
    return Affine.translation(-point.x, -point.y)
      .then(Affine(a: xSlope.x, b: ySlope.x, c: xSlope.y, d: ySlope.y, tx: image.x, ty: image.y))
  }

  private func weigh(_ point: Point, by row: SIMD3<Double>) -> Double { row.x * point.x + row.y * point.y + row.z }
}
