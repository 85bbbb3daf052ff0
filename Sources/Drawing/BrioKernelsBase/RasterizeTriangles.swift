import BrioKernelInterface
import CSIMD

/// Each pixel has four samples of depth and colour, and is shaded once for each triangle that shows in any of them.
extension SceneJob {
  func draw(
    _ order: UnsafeBufferPointer<Int32>, area: TileRect, memory: UnsafeMutablePointer<Tile>, into target: Pixmap
  ) {
    let width = area.maxX
    for index in 0..<width * area.strips.count * Self.memoryPerTile { memory[index] = i_splat(0) }
    for index in order { draw(triangles[Int(index)], area: area, memory: memory) }
    for strip in area.strips {
      let row = memory + (strip - area.minY) * width * Self.memoryPerTile
      for x in 0..<width {
        @inline(__always) func sample(_ index: Int) -> Channels {
          Channels(Ints(lanes: row[Self.memoryPerTile * x + 4 + index]))
        }
        row[x] = ((sample(0) + sample(1)) + (sample(2) + sample(3))).shifted(by: 2).pixels.lanes
      }
      target.store(row, columns: 0..<width, strip: strip, background: 0)
    }
  }

  @inline(__always)
  private func draw(_ triangle: Triangle, area: TileRect, memory: UnsafeMutablePointer<Tile>) {
    let (a, b, c) = (
      vertices[Int(triangle.x)], vertices[Int(triangle.y)], vertices[Int(triangle.z)]
    )
    let sides = (Side(b, c), Side(c, a), Side(a, b))
    let scale = Float(1 / (sides.0.offset + sides.1.offset + sides.2.offset))
    let nearness = SIMD3(a[14] * scale, b[14] * scale, c[14] * scale)
    let shader = TriangleShader(triangle, job: self)
    let (left, right) = (
      Double(min(a[12], b[12], c[12])) / 256, Double(max(a[12], b[12], c[12])) / 256
    )
    let top = max(Int(min(a[13], b[13], c[13])) >> 10, area.minY)
    let bottom = min(Int(max(a[13], b[13], c[13])) >> 10 + 1, area.maxY)
    for strip in top..<max(top, bottom) {
      var span = (max(left, 0), min(right, Double(4 * area.maxX) - 0.01))
      sides.0.narrow(&span, strip: strip)
      sides.1.narrow(&span, strip: strip)
      sides.2.narrow(&span, strip: strip)
      guard span.0 <= span.1 else { continue }
      for x in Int(span.0) >> 2...Int(span.1) >> 2 {
        paint(
          memory + ((strip - area.minY) * area.maxX + x) * Self.memoryPerTile, x: x, strip: strip, sides: sides,
          nearness: nearness, shader: shader)
      }
    }
  }

  @inline(__always)
  private func paint(
    _ samples: UnsafeMutablePointer<Tile>, x: Int, strip: Int, sides: (Side, Side, Side), nearness: SIMD3<Float>,
    shader: TriangleShader
  ) {
    let centres = (
      sides.0.values(x, strip), sides.1.values(x, strip), sides.2.values(x, strip)
    )
    /// The samples lie on a rotated grid, as on a GPU. Depth is kept as its reciprocal, which is linear on the screen.
    @inline(__always) func test(_ index: Int, _ dx: Float, _ dy: Float) -> (passes: Ints, depth: Floats) {
      let (p, q, r) = (
        centres.0 + sides.0.change(dx, dy), centres.1 + sides.1.change(dx, dy), centres.2 + sides.2.change(dx, dy)
      )
      let depth = p * Floats(nearness.x) + q * Floats(nearness.y) + r * Floats(nearness.z)
      let isInside = (sides.0.bias < p) & (sides.1.bias < q) & (sides.2.bias < r)
      return (isInside & (Floats(bits: Ints(lanes: samples[index])) < depth), depth)
    }
    let (first, second) = (
      test(0, -32, -96), test(1, 96, -32)
    )
    let (third, fourth) = (
      test(2, -96, 32), test(3, 32, 96)
    )
    guard !((first.passes | second.passes) | (third.passes | fourth.passes)).isZero else { return }

    @inline(__always) func weights(_ p: Floats, _ q: Floats, _ r: Floats) -> TriangleShader.Weights {
      let (second, third) = (q * Floats(nearness.y), r * Floats(nearness.z))
      let share = 1 / (p * Floats(nearness.x) + second + third).atLeast(1e-30)
      return (second * share, third * share)
    }
    let look = shader.shade(
      weights(centres.0.atLeast(0), centres.1.atLeast(0), centres.2.atLeast(0)),
      unbounded: weights(centres.0, centres.1, centres.2))
    var (alpha, isKept, blends): (Floats, Ints, Bool) = (look.alpha.clamped(0, 1) * 255, -1, false)
    switch shader.material.pointee.coverage {
    case .opaque: alpha = 255
    case .cutOut(let threshold): (alpha, isKept) = (255, Floats(Float(threshold)) <= look.alpha)
    case .blend: blends = true
    case .replace: break
    }
    let pixels = (look.colors * alpha).pixels(alpha: alpha, rounding: (Floats(lanes: f_bayer()) + 0.5) * 0.0625)
    @inline(__always) func write(_ index: Int, _ sample: (passes: Ints, depth: Floats)) {
      let (mask, old) = (sample.passes & isKept, Ints(lanes: samples[4 + index]))
      samples[4 + index] = mask.select(blends ? Channels(pixels).over(old) : pixels, old).lanes
      if !blends { samples[index] = mask.select(sample.depth.bits, Ints(lanes: samples[index])).lanes }
    }
    write(0, first)
    write(1, second)
    write(2, third)
    write(3, fourth)
  }
}

/// A line, as a function of a place in 256ths of a pixel that is positive inside the triangle. Corners are whole numbers,
/// so the triangle on its other side gets exactly the opposite values, and no sample is drawn twice or missed.
private struct Side {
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
