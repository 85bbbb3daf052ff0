import BrioKernelInterface

/// A triangle's sides and depth, for finding what it covers and where a pixel lies in it.
struct ScreenTriangle {
  typealias Centres = (Floats, Floats, Floats)
  /// The shares of the second and the third corner.
  typealias Weights = (second: Floats, third: Floats)

  let sides: (Side, Side, Side)
  private let nearness: SIMD3<Float>

  @inline(__always)
  init(_ triangle: SceneJob.Triangle, vertices: UnsafePointer<SceneJob.Vertex>) {
    let (a, b, c) = (vertices[Int(triangle.x)], vertices[Int(triangle.y)], vertices[Int(triangle.z)])
    sides = (Side(b, c), Side(c, a), Side(a, b))
    let scale = Float(1 / (sides.0.offset + sides.1.offset + sides.2.offset))
    nearness = SIMD3(a[14] * scale, b[14] * scale, c[14] * scale)
  }

  /// Each side's values at the centres of a tile's pixels.
  @inline(__always)
  func centres(_ x: Int, _ strip: Int) -> Centres {
    (sides.0.values(x, strip), sides.1.values(x, strip), sides.2.values(x, strip))
  }

  /// Which pixels have one of their four samples inside it and nearer than a depth. The samples lie on a rotated grid, as
  /// on a GPU. Depth is kept as its reciprocal, which is linear on the screen.
  @inline(__always)
  func test(sample index: Int, _ centres: Centres, against old: Tile) -> (passes: Ints, depth: Floats) {
    let (dx, dy) = (SIMD4<Float>(-32, 96, -96, 32)[index], SIMD4<Float>(-96, -32, 32, 96)[index])
    let (p, q, r) = (
      centres.0 + sides.0.change(dx, dy), centres.1 + sides.1.change(dx, dy), centres.2 + sides.2.change(dx, dy)
    )
    let depth = p * Floats(nearness.x) + q * Floats(nearness.y) + r * Floats(nearness.z)
    return (holds((p, q, r)) & (Floats(bits: Ints(lanes: old)) < depth), depth)
  }

  @inline(__always)
  func holds(_ places: Centres) -> Ints {
    (sides.0.bias < places.0) & (sides.1.bias < places.1) & (sides.2.bias < places.2)
  }

  @inline(__always)
  func weights(_ places: Centres) -> Weights {
    let (second, third) = (places.1 * Floats(nearness.y), places.2 * Floats(nearness.z))
    let share = 1 / (places.0 * Floats(nearness.x) + second + third).atLeast(1e-30)
    return (second * share, third * share)
  }
}

/// A line, as a function of a place in 256ths of a pixel that is positive inside the triangle. Corners are whole numbers,
/// so the triangle on its other side gets exactly the opposite values, and no sample is drawn twice or missed.
struct Side {
  let (alongX, alongY, offset): (Double, Double, Double)
  /// A sample right on the line belongs to the triangle that has it as its top or left side.
  let bias: Floats

  @inline(__always)
  init(_ from: SceneJob.Vertex, _ to: SceneJob.Vertex) {
    (alongX, alongY) = (Double(from[13]) - Double(to[13]), Double(to[12]) - Double(from[12]))
    offset = Double(from[12]) * Double(to[13]) - Double(from[13]) * Double(to[12])
    bias = alongX > 0 || (alongX == 0 && alongY > 0) ? -0.5 : 0
  }

  /// At the centres of a tile's pixels.
  @inline(__always)
  func values(_ x: Int, _ strip: Int) -> Floats {
    let corner = alongX * Double(1024 * x + 128) + alongY * Double(1024 * strip + 128) + offset
    return Floats(Float(corner)) + (.columns * Floats(Float(256 * alongX)) + .rows * Floats(Float(256 * alongY)))
  }

  @inline(__always) func change(_ dx: Float, _ dy: Float) -> Floats { Floats(Float(alongX) * dx + Float(alongY) * dy) }

  /// Cuts a span of pixels down to where any of a strip is on the inner side.
  @inline(__always)
  func narrow(_ span: inout (Double, Double), strip: Int) {
    guard alongX != 0 else { return }
    let crossing = -(alongY * Double(1024 * strip + (alongY > 0 ? 1024 : 0)) + offset) / (256 * alongX)
    if alongX > 0 { span.0 = max(span.0, crossing) } else { span.1 = min(span.1, crossing) }
  }
}
