import BrioMotion
import BrioPicture
import Glibc

/// How strongly an animator acts on each part of a text.
struct RangeSelector: Sendable {
  enum Unit: Int, CaseIterable, Sendable {
    case character, visibleCharacter, word, line
  }

  enum Shape: CaseIterable, Sendable {
    case square, rampUp, rampDown, triangle, round, smooth
  }

  var start: Property<Double>
  /// Nil is the end of the text.
  var end: Property<Double>?
  var offset: Property<Double>
  /// This and the next three are in percent.
  var amount: Property<Double>
  /// How much of a unit the edge of a square range takes to pass.
  var smoothness: Property<Double>
  var easeHigh: Property<Double>
  var easeLow: Property<Double>
  var countsInPercent: Bool
  var unit: Unit
  var shape: Shape
  var isShuffled: Bool
  /// Takes the place of the range.
  var expression: ExpressionSelector?

  /// One for each unit of the text.
  func strengths(count: Int, at moment: inout Moment) -> [Double] {
    if let expression { return expression.strengths(count: count, at: &moment) }
    let scale = countsInPercent ? Double(count) / 100 : 1
    let shift = offset.value(at: &moment) * scale
    let first = start.value(at: &moment) * scale + shift
    let second = (end.map { $0.value(at: &moment) * scale } ?? Double(count)) + shift
    let (low, high) = (easeLow.value(at: &moment) / 100, easeHigh.value(at: &moment) / 100)
    let easing = CubicEasing(x1: max(low, 0), y1: max(-low, 0), x2: 1 - max(high, 0), y2: 1 + min(high, 0))
    let edge = max(smoothness.value(at: &moment) / 100, 1e-9)
    let amount = amount.value(at: &moment) / 100
    return (isShuffled ? Self.shuffled(count) : Array(0..<count)).map { index in
      let share = share(of: Double(index), from: min(first, second), to: max(first, second))
      return easing.value(at: shape == .square ? (share - 0.5) / edge + 0.5 : share) * amount
    }
  }

  /// A square range counts how much of the unit it covers. The other shapes are read at the unit's middle.
  private func share(of index: Double, from start: Double, to end: Double) -> Double {
    let along = ((index + 0.5 - start) / max(end - start, 1e-9)).clampedToUnit
    return switch shape {
    case .square: (min(end, index + 1) - max(start, index)).clampedToUnit
    case .rampUp: along
    case .rampDown: 1 - along
    case .triangle: 1 - abs(2 * along - 1)
    case .round: 2 * (along * (1 - along)).squareRoot()
    case .smooth: (1 - cos(2 * .pi * along)) / 2
    }
  }

  /// The same order every time. The file does not hold After Effects' own.
  private static func shuffled(_ count: Int) -> [Int] {
    func rank(_ index: Int) -> UInt64 {
      var hash = Fingerprint()
      hash.add(index, count)
      return hash.value
    }
    return (0..<count).sorted { rank($0) < rank($1) }
  }
}
