import CSIMD

/// The elementary functions, to about five digits, with no table and no branch.
extension Floats {
  @inline(__always) init(bits: Ints) { self.init(lanes: f_from_bits(bits.lanes)) }
  @inline(__always) var bits: Ints { Ints(lanes: f_to_bits(lanes)) }

  /// To the nearest whole number, below 2²². The baseline has no instruction for it.
  @inline(__always) private var rounded: Floats { (self + 12_582_912) - 12_582_912 }

  @inline(__always) var sine: Floats {
    let turns = self * Floats(0.5 / Float.pi)
    let part = (turns - turns.rounded).clamped(-0.5, 0.5)
    let angle = part.atMost(0.5 - part).atLeast(-0.5 - part) * Floats(2 * Float.pi)
    let square = angle * angle
    var series = square * Floats(1 / 362_880) - Floats(1 / 5040)
    series = series * square + Floats(1 / 120)
    series = series * square - Floats(1 / 6)
    return (series * square + 1) * angle
  }

  @inline(__always) var exp2: Floats {
    let whole = clamped(-126, 126).rounded
    let rest = (clamped(-126, 126) - whole) * 0.693_147_2
    var series = rest * Floats(1 / 120) + Floats(1 / 24)
    series = series * rest + Floats(1 / 6)
    series = (series * rest + 0.5) * rest + 1
    return (series * rest + 1) * Floats(bits: (whole.truncated + 127) << 23)
  }

  /// Anything below the smallest normal number counts as that.
  @inline(__always) var log2: Floats {
    let raw = atLeast(Floats(Float.leastNormalMagnitude)).bits
    // The mantissa is brought to between the square roots of a half and of two, where the series is quick.
    let exponent = ((raw + 0x004A_FB0D) >> 23) - 127
    let mantissa = Floats(bits: raw - (exponent << 23))
    let ratio = (mantissa - 1) / (mantissa + 1)
    let square = ratio * ratio
    let series = (square * Floats(1 / 7) + 0.2) * square + Floats(1 / 3)
    return (series * square + 1) * ratio * 2.885_39 + Floats(exponent)
  }
}

/// The angle of (x, y) in turns from 0 to 1, to within 2e-6 (Abramowitz and Stegun, 4.4.47).
@inline(__always)
func turns(_ x: Floats, _ y: Floats) -> Floats {
  let ratio = x.magnitude.atMost(y.magnitude) / x.magnitude.atLeast(y.magnitude).atLeast(1e-20)
  let square = ratio * ratio
  var series = square * 0.0208351 - 0.0851330
  series = series * square + 0.1801410
  series = series * square - 0.3302995
  series = series * square + 0.9998660
  var angle = series * ratio * Floats(0.5 / Float.pi)
  angle = (x.magnitude < y.magnitude).select(0.25 - angle, angle)
  angle = (x < 0).select(0.5 - angle, angle)
  return (y < 0).select(1 - angle, angle)
}
