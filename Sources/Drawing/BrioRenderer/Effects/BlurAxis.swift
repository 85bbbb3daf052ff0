import Glibc

/// How a Gaussian is made along one axis: at a resolution reduced by a power of two, with a small kernel.
///
/// Reducing and enlarging again blur a little themselves. The kernel is narrower by just that variance, so the total is
/// the same on both sides of a change of resolution, and an animated radius does not jump.
struct BlurAxis {
  /// Pixels to a texel.
  let factor: Double
  /// In texels.
  let sigma: Double

  /// At 2.4 texels and above, enlarging linearly is within a level of the true curve.
  init(sigma pixels: Double) {
    let clamped = pixels > 0 ? min(pixels, 1e9) : 0
    factor = max((clamped / 2.4).binade, 1)
    // Averaging over a texel has variance 1/12 and linear interpolation 1/6. Pixels have their own 1/12 already.
    let resampling = factor > 1 ? 1 / 4 - 1 / (12 * factor * factor) : 0
    sigma = (clamped * clamped / (factor * factor) - resampling).squareRoot()
  }

  /// In texels.
  var radius: Int { Int((3 * sigma).rounded(.up)) }

  /// See `BlurTaps`.
  var taps: [UInt16] {
    // Below about 0.6, samples of a Gaussian have too little variance; three taps can have exactly the right amount.
    let weights =
      sigma < 0.6
      ? [1 - sigma * sigma, sigma * sigma / 2] : (0...radius).map { exp(-Double($0 * $0) / (2 * sigma * sigma)) }
    let total = 2 * weights.reduce(0, +) - weights[0]
    let sides = weights.dropFirst().map { UInt16($0 / total * 65536 + 0.5) }
    return [32768 - sides.reduce(0, +)] + sides
  }
}
