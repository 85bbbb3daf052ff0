import BrioKernelInterface
import CSIMD

/// Gradients are evaluated in floats and dithered, so they do not band. There is no lookup table to build or to gather
/// from: a tile nearly always lies within one segment, where the colour is a multiply and an add.
extension GradientSource {
  func shade(x: Int, y: Int, count: Int, into output: UnsafeMutablePointer<Tile>) {
    let rowY: Double = Double(4 * y) + 0.5
    let uInTile: Floats = .columns * Floats(Float(transform.a)) + .rows * Floats(Float(transform.c))
    let vInTile: Floats = .columns * Floats(Float(transform.b)) + .rows * Floats(Float(transform.d))
    let dither: Floats = (Floats(lanes: f_bayer()) + 0.5) * 0.0625
    var segment: UnsafePointer<Segment> = segments
    for index in 0..<count {
      // From the tile's own position, so that the result does not depend on where the span began.
      let corner: Point = transform.apply(Point(Double(4 * (x + index)) + 0.5, rowY))
      var isDefined: Ints = -1
      let raw: Floats = offset(uInTile + Floats(Float(corner.x)), vInTile + Floats(Float(corner.y)), &isDefined)
      let t: Floats = wrapped(raw).clamped(-1, 2)
      var (colors, alpha): (Colors, Floats) = segment.pointee.evaluate(t)
      if !((Floats(segment.pointee.start) <= t) & (t < Floats(segment.pointee.end))).isAllTrue {
        while !(Floats(segment.pointee.start) <= t).isAllTrue { segment -= 1 }
        (colors, alpha) = segment.pointee.evaluate(t)
        while !(t < Floats(segment.pointee.end)).isAllTrue {
          segment += 1
          let isReached: Ints = Floats(segment.pointee.start) <= t
          let next: (colors: Colors, alpha: Floats) = segment.pointee.evaluate(t)
          colors = next.colors.combined(with: colors) { isReached.select($0, $1) }
          alpha = isReached.select(next.alpha, alpha)
        }
      }
      if needsPremultiplying { colors = colors * (alpha * Floats(1 / 255)) }
      output[index] = (colors.pixels(alpha: alpha, rounding: dither) & isDefined).lanes
    }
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
      let a: Float = axis.x * axis.x + axis.y * axis.y - growth * growth
      let b: Floats = u * Floats(axis.x) + v * Floats(axis.y) + Floats(startRadius * growth)
      let c: Floats = u * u + v * v - Floats(startRadius * startRadius)
      let discriminant: Floats = b * b - c * Floats(a)
      let root: Floats = discriminant.atLeast(0).squareRoot
      @inline(__always) func hasRadius(_ t: Floats) -> Ints { 0 <= t * Floats(growth) + Floats(startRadius) }
      if a < -1e-5 { return (b - (growth > 0 ? root : 0 - root)) * Floats(1 / a) }
      let larger: Floats = a > 1e-5 ? (b + root) * Floats(1 / a) : c / (b + b)
      let t: Floats = a > 1e-5 ? hasRadius(larger).select(larger, (b - root) * Floats(1 / a)) : larger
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
  @inline(__always)
  fileprivate func evaluate(_ t: Floats) -> (colors: Colors, alpha: Floats) {
    let along: Floats = t - Floats(start)
    @inline(__always) func channel(_ index: Int) -> Floats { along * Floats(slope[index]) + Floats(color[index]) }
    return (Colors(red: channel(0), green: channel(1), blue: channel(2)), channel(3))
  }
}
