import SwiftUI

/// The running shoe's form, about 1 long, with the heel at x = 0 and the ground at y = 0.
///
/// One side is given at thirteen stations, from the back of the heel at 0 to the tip of the toe at 12.
enum RunnerLast {
  static let stations: Double = 12
  /// Times a place, gives its mirror image.
  static let otherSide: SIMD3<Double> = [1, 1, -1]

  /// Where the upper meets the sole.
  static let welt = Spline(
    [
      [0.025, 0.158, 0], [0.04, 0.16, 0.062], [0.095, 0.163, 0.112], [0.19, 0.16, 0.134], [0.3, 0.146, 0.134],
      [0.41, 0.128, 0.134], [0.52, 0.112, 0.15], [0.63, 0.102, 0.17], [0.74, 0.1, 0.175], [0.84, 0.108, 0.154],
      [0.92, 0.121, 0.114], [0.975, 0.133, 0.06], [0.997, 0.138, 0],
    ], mirror: otherSide)

  /// The upper's free edge: round the ankle, down beside the laces, and round the foot of the tongue.
  static let opening = Spline(
    [
      [0.04, 0.425, 0], [0.053, 0.412, 0.04], [0.1, 0.365, 0.076], [0.19, 0.328, 0.09], [0.29, 0.346, 0.088],
      [0.375, 0.384, 0.064], [0.47, 0.34, 0.054], [0.57, 0.288, 0.053], [0.66, 0.25, 0.05], [0.695, 0.239, 0.042],
      [0.712, 0.235, 0.029], [0.72, 0.233, 0.014], [0.722, 0.233, 0],
    ], mirror: otherSide)

  /// How far a rib of the upper leaves the welt outward and upward.
  private static let start = Spline(
    [
      [0.03, 0.1, 0], [0.028, 0.1, 0], [0.02, 0.08, 0], [0.012, 0.06, 0], [0.01, 0.07, 0], [0.008, 0.1, 0],
      [0.008, 0.1, 0], [0.008, 0.09, 0], [0.008, 0.078, 0], [0.008, 0.068, 0], [0.008, 0.06, 0], [0.008, 0.056, 0],
      [0.008, 0.054, 0],
    ], mirror: .one)

  /// From how far outward and below it comes to the opening.
  private static let finish = Spline(
    [
      [-0.034, 0.085, 0], [-0.024, 0.08, 0], [-0.002, 0.06, 0], [0.01, 0.05, 0], [0.014, 0.06, 0], [0.034, 0.06, 0],
      [0.05, 0.044, 0], [0.06, 0.028, 0], [0.07, 0.022, 0], [0.085, 0.022, 0], [0.11, 0.024, 0], [0.135, 0.028, 0],
      [0.145, 0.03, 0],
    ], mirror: .one)

  /// The level way out of the shoe at a station.
  static func outward(at station: Double) -> SIMD3<Double> {
    let ahead = welt[station + 0.01] - welt[station - 0.01]
    return SIMD3(-ahead.z, 0, ahead.x) / hypot(ahead.x, ahead.z)
  }

  /// The upper at a station, from the welt at 0 to the opening at 1.
  static func rib(at station: Double) -> (Double) -> SIMD3<Double> {
    let (foot, top) = (welt[station], opening[station])
    let out = SIMD3(foot.x - top.x, 0, foot.z - top.z) / hypot(foot.x - top.x, foot.z - top.z)
    let second = foot + out * start[station].x + SIMD3(0, start[station].y, 0)
    let third = top + out * finish[station].x - SIMD3(0, finish[station].y, 0)
    return { t in
      let s = 1 - t
      let (low, high) = (foot * s + second * (3 * t), third * (3 * s) + top * t)
      return low * (s * s) + high * (t * t)
    }
  }

  /// The height of the sole's underside, which rocks up at the heel and the toe.
  static func tread(at x: Double) -> Double {
    0.012 + 1.15 * pow(max(0.16 - x, 0), 2) + 0.56 * pow(max(x - 0.62, 0), 2)
  }

  /// How far the sole stands out beyond the welt.
  static func flare(at station: Double) -> Double { 0.006 + 0.036 * pow(1 - station / stations, 1.6) }

  /// Makes a right shoe of the symmetric form, by turning the toe in and hollowing the arch.
  static func shod(_ place: SIMD3<Double>) -> SIMD3<Double> {
    let arch = 0.2 * exp(-pow((place.x - 0.43) / 0.16, 2)) * min(place.z, 0) * max(1 - place.y / 0.3, 0)
    return SIMD3(place.x, place.y, place.z - arch - 0.16 * pow(max(place.x - 0.5, 0), 2))
  }
}
