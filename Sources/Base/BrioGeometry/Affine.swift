import Glibc

/// Maps (x, y) to (a x + c y + tx, b x + d y + ty), as SVG and Core Graphics do.
package struct Affine: Hashable, Sendable {
  package var a: Double
  package var b: Double
  package var c: Double
  package var d: Double
  package var tx: Double
  package var ty: Double

  package init(a: Double, b: Double, c: Double, d: Double, tx: Double, ty: Double) {
    self.a = a
    self.b = b
    self.c = c
    self.d = d
    self.tx = tx
    self.ty = ty
  }

  package static var identity: Affine { Affine(a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0) }
  package static func translation(_ x: Double, _ y: Double) -> Affine { Affine(a: 1, b: 0, c: 0, d: 1, tx: x, ty: y) }
  package static func scale(_ x: Double, _ y: Double) -> Affine { Affine(a: x, b: 0, c: 0, d: y, tx: 0, ty: 0) }

  /// Positive angles turn clockwise on screen.
  package static func rotation(radians: Double) -> Affine {
    let cosine = cos(radians)
    let sine = sin(radians)
    return Affine(a: cosine, b: sine, c: -sine, d: cosine, tx: 0, ty: 0)
  }

  /// This transform, followed by `next`.
  package func then(_ next: Affine) -> Affine {
    Affine(
      a: a * next.a + b * next.c, b: a * next.b + b * next.d,
      c: c * next.a + d * next.c, d: c * next.b + d * next.d,
      tx: tx * next.a + ty * next.c + next.tx, ty: tx * next.b + ty * next.d + next.ty)
  }

  package func apply(_ point: Point) -> Point { Point(a * point.x + c * point.y + tx, b * point.x + d * point.y + ty) }
  package func applyToVector(_ vector: Point) -> Point {
    Point(a * vector.x + c * vector.y, b * vector.x + d * vector.y)
  }

  /// The bounds of the transformed rectangle.
  package func apply(_ rect: Rect) -> Rect {
    guard !rect.isNull else { return .null }
    return Rect(
      minX: min(a * rect.minX, a * rect.maxX) + min(c * rect.minY, c * rect.maxY) + tx,
      minY: min(b * rect.minX, b * rect.maxX) + min(d * rect.minY, d * rect.maxY) + ty,
      maxX: max(a * rect.minX, a * rect.maxX) + max(c * rect.minY, c * rect.maxY) + tx,
      maxY: max(b * rect.minX, b * rect.maxX) + max(d * rect.minY, d * rect.maxY) + ty)
  }

  package var determinant: Double { a * d - b * c }
  package var isFinite: Bool { (a * 0 + b * 0 + c * 0 + d * 0 + tx * 0 + ty * 0) == 0 }
  /// Whether the x and y axes keep their directions, or are only mirrored.
  package var isAxisAligned: Bool { b == 0 && c == 0 }

  /// Nil if the transform collapses the plane.
  package var inverse: Affine? {
    let scale = 1 / determinant
    let inverse = Affine(
      a: d * scale, b: -b * scale, c: -c * scale, d: a * scale,
      tx: (c * ty - d * tx) * scale, ty: (b * tx - a * ty) * scale)
    return inverse.isFinite ? inverse : nil
  }

  /// The lengths that the unit x and y vectors get.
  package var axisScales: Point { Point(Point(a, b).length, Point(c, d).length) }

  /// The most that any length grows: the larger singular value.
  package var maximumScale: Double { (Point(a + d, b - c).length + Point(a - d, b + c).length) / 2 }
}
