import Glibc

/// A family of Robert Penner's easing equations, for `UnitCurve.easeIn(_:)` and its partners.
public struct PennerEasing: Hashable, Sendable {
  enum Ends: Hashable {
    case start, end, both
  }

  private enum Family: Hashable {
    case power(Double)
    case sine, exponential, circular, bounce
    case back(overshoot: Double)
    case elastic(amplitude: Double, period: Double)
  }

  private let family: Family

  /// t².
  public static let quadratic: PennerEasing = .init(family: .power(2))
  /// t³.
  public static let cubic: PennerEasing = .init(family: .power(3))
  /// t⁴.
  public static let quartic: PennerEasing = .init(family: .power(4))
  /// t⁵.
  public static let quintic: PennerEasing = .init(family: .power(5))
  /// A quarter of a cosine wave.
  public static let sine: PennerEasing = .init(family: .sine)
  /// Doubles every tenth of the time.
  public static let exponential: PennerEasing = .init(family: .exponential)
  /// A quarter circle.
  public static let circular: PennerEasing = .init(family: .circular)
  /// A ball that bounces three times.
  public static let bounce: PennerEasing = .init(family: .bounce)
  /// Goes a tenth of the way beyond the end.
  public static let back: PennerEasing = back(overshoot: 1.70158)
  /// A decaying oscillation.
  public static let elastic: PennerEasing = elastic(amplitude: 1, period: 0.3)

  /// Goes beyond the end, the farther the larger the overshoot.
  public static func back(overshoot: Double) -> PennerEasing { PennerEasing(family: .back(overshoot: overshoot)) }

  /// A decaying oscillation. The amplitude is at least 1, and the period is a fraction of the duration.
  public static func elastic(amplitude: Double, period: Double) -> PennerEasing {
    PennerEasing(family: .elastic(amplitude: max(amplitude, 1), period: max(period, 1e-6)))
  }

  func value(at t: Double, ends: Ends) -> Double {
    switch ends {
    case .start: return easeIn(t)
    case .end: return 1 - easeIn(1 - t)
    case .both: return t < 0.5 ? halved.easeIn(2 * t) / 2 : 1 - halved.easeIn(2 - 2 * t) / 2
    }
  }

  /// Penner widens these two when each has only half the time, so that they look as strong.
  private var halved: PennerEasing {
    switch family {
    case .back(let overshoot): .back(overshoot: overshoot * 1.525)
    case .elastic(let amplitude, let period): .elastic(amplitude: amplitude, period: period * 1.5)
    default: self
    }
  }

  private func easeIn(_ t: Double) -> Double {
    switch family {
    case .power(let exponent): return pow(t, exponent)
    case .sine: return 1 - cos(t * .pi / 2)
    case .exponential: return exp2(10 * (t - 1))
    case .circular: return 1 - (1 - t * t).squareRoot()
    case .back(let overshoot): return t * t * ((overshoot + 1) * t - overshoot)
    case .elastic(let amplitude, let period):
      return amplitude * exp2(10 * (t - 1)) * sin(asin(1 / amplitude) + (1 - t) * 2 * .pi / period)
    case .bounce:
      // Parabolas of one curvature, each half as wide as the one before.
      let time = (1 - t) * 2.75
      let (peak, halfWidth) =
        time < 1 ? (0, 1) : time < 2 ? (1.5, 0.5) : time < 2.5 ? (2.25, 0.25) : (2.625, 0.125)
      return halfWidth * halfWidth - (time - peak) * (time - peak)
    }
  }
}
