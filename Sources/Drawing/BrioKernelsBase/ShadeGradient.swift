import BrioKernelInterface
import CSIMD

/// Gradients are evaluated in floats and dithered, so they do not band. There is no lookup table to build or to gather
/// from: a tile nearly always lies within one segment, where the colour is a multiply and an add.
extension GradientSource {
  func shade(x: Int, y: Int, count: Int, into output: UnsafeMutablePointer<Tile>) {
    switch shape {
    case .linear where transform.a == 0:
      // It changes only downward, so the tiles of a strip are all alike.
      shade(x: x, y: y, count: 1, into: output) { u, _, _ in u }
      let tile = output[0]
      for index in 0..<count { output[index] = tile }
    case .linear: shade(x: x, y: y, count: count, into: output) { u, _, _ in u }
    case .radial: shade(x: x, y: y, count: count, into: output) { u, v, _ in (u * u + v * v).squareRoot }
    default: shade(x: x, y: y, count: count, into: output) { offset($0, $1, &$2) }
    }
  }

  /// Inlined for each shape, so that the loop makes no choice between them.
  @inline(__always)
  private func shade(
    x: Int, y: Int, count: Int, into output: UnsafeMutablePointer<Tile>,
    offset: (Floats, Floats, _ isDefined: inout Ints) -> Floats
  ) {
    let rowY = Double(4 * y) + 0.5
    let uInTile: Floats = .columns * Floats(Float(transform.a)) + .rows * Floats(Float(transform.c))
    let vInTile: Floats = .columns * Floats(Float(transform.b)) + .rows * Floats(Float(transform.d))
    let dither = (Floats(lanes: f_bayer()) + 0.5) * 0.0625
    var segment = segments
    for index in 0..<count {
      // From the tile's own position, so that the result does not depend on where the span began.
      let corner = transform.apply(Point(Double(4 * (x + index)) + 0.5, rowY))
      var isDefined: Ints = -1
      let raw = offset(uInTile + Floats(Float(corner.x)), vInTile + Floats(Float(corner.y)), &isDefined)
      let t = wrapped(raw).clamped(-1, 2)
      if !segment.pointee.holds(t) {
        while !(Floats(segment.pointee.start) <= t).isAllTrue { segment -= 1 }
        while (Floats(segment.pointee.end) <= t).isAllTrue { segment += 1 }
        guard segment.pointee.holds(t) else {
          output[index] = (pixels(across: segment, t.lanes) & isDefined).lanes
          continue
        }
      }
      var (colors, alpha) = segment.pointee.evaluate(t)
      if isOpaque {
        // Within a segment no level is out of range by as much as the dither's margin.
        let redGreen = (colors.red + dither).truncated | (colors.green + dither).truncated << 8
        output[index] =
          ((redGreen | (colors.blue + dither).truncated << 16 | Ints(pixel: 0xFF00_0000)) & isDefined).lanes
      } else {
        if needsPremultiplying { colors = colors * (alpha * Floats(1 / 255)) }
        output[index] = (colors.pixels(alpha: alpha, rounding: dither) & isDefined).lanes
      }
    }
  }

  /// For a tile that starts in one segment and ends in a later one.
  @inline(never)
  private func pixels(across first: UnsafePointer<Segment>, _ offsets: SIMD16<Float>) -> Ints {
    let t = Floats(lanes: offsets)
    var segment = first
    var (colors, alpha) = segment.pointee.evaluate(t)
    while !(t < Floats(segment.pointee.end)).isAllTrue {
      segment += 1
      let isReached = Floats(segment.pointee.start) <= t
      let next = segment.pointee.evaluate(t)
      colors = next.colors.combined(with: colors) { isReached.select($0, $1) }
      alpha = isReached.select(next.alpha, alpha)
    }
    if needsPremultiplying { colors = colors * (alpha * Floats(1 / 255)) }
    return colors.pixels(alpha: alpha, rounding: (Floats(lanes: f_bayer()) + 0.5) * 0.0625)
  }

  @inline(__always)
  private func offset(_ u: Floats, _ v: Floats, _ isDefined: inout Ints) -> Floats {
    switch shape {
    case .linear:
      return u
    case .radial:
      return (u * u + v * v).squareRoot
    case .angular(let scale, let shift):
      return turns(u, v) * Floats(scale) + Floats(shift)
    case .conical(let axis, let startRadius, let growth):
      // The roots of a t² - 2 b t + c.
      let a = axis.x * axis.x + axis.y * axis.y - growth * growth
      let b = u * Floats(axis.x) + v * Floats(axis.y) + Floats(startRadius * growth)
      let c = u * u + v * v - Floats(startRadius * startRadius)
      let discriminant = b * b - c * Floats(a)
      let root = discriminant.atLeast(0).squareRoot
      @inline(__always) func hasRadius(_ t: Floats) -> Ints { 0 <= t * Floats(growth) + Floats(startRadius) }
      if a < -1e-5 { return (b - (growth > 0 ? root : 0 - root)) * Floats(1 / a) }
      let larger = a > 1e-5 ? (b + root) * Floats(1 / a) : c / (b + b)
      let t = a > 1e-5 ? hasRadius(larger).select(larger, (b - root) * Floats(1 / a)) : larger
      isDefined = hasRadius(t) & (0 <= discriminant)
      return t
    }
  }

  @inline(__always)
  private func wrapped(_ t: Floats) -> Floats {
    switch spread {
    case .pad: t
    case .repeat: t - t.floor
    case .reflect: (t - 2 * (t * 0.5 + 0.5).floor).magnitude
    }
  }
}

extension GradientSource.Segment {
  @inline(__always) fileprivate func holds(_ t: Floats) -> Bool { ((Floats(start) <= t) & (t < Floats(end))).isAllTrue }

  @inline(__always)
  fileprivate func evaluate(_ t: Floats) -> (colors: Colors, alpha: Floats) {
    let along = t - Floats(start)
    @inline(__always) func channel(_ index: Int) -> Floats { along * Floats(slope[index]) + Floats(color[index]) }
    return (Colors(red: channel(0), green: channel(1), blue: channel(2)), channel(3))
  }
}
