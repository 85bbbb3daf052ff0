import BrioGeometry
import BrioJavaScript
import BrioLottieNames
import Glibc

/// Numbers that look random, but follow from the property, the seed that its script sets, and the time.
struct Randomness {
  var seed: Double = 0
  var isTimeless: Bool = false
  var draws: Double = 0

  /// From 0 up to 1. Each part goes through SplitMix64's finaliser.
  static func unit(_ parts: Double...) -> Double {
    let hash: UInt64 = parts.reduce(0) { hash, part in
      // Adding zero makes the two zeros one.
      RandomSource.mixed((hash ^ (part + 0).bitPattern) &+ RandomSource.step)
    }
    return Double(hash >> 11) * 0x1p-53
  }

  /// Smooth in three dimensions, from -1 to 1.
  static func noise(at place: [Double]) -> Double {
    (0..<8).reduce(0) { total, corner in
      var weight: Double = 1
      let cell: [Double] = (0..<3).map { axis in
        let below: Double = place[padded: axis].rounded(.down)
        let share = Ease.both(place[padded: axis] - below)
        weight *= corner >> axis & 1 == 1 ? share : 1 - share
        return below + Double(corner >> axis & 1)
      }
      return total + weight * (2 * unit(cell[0], cell[1], cell[2]) - 1)
    }
  }
}

/// The arguments of `wiggle` and `temporalWiggle`.
struct Wiggle {
  let frame: Double
  let octaves: Int
  private let phase: Double
  private let amplitude: Double
  private let falloff: Double
  private let stream: Double

  init(_ call: JSCall, for node: ProjectNode) throws {
    let evaluation = try call.evaluation
    frame = try call.time(4) ?? evaluation.now()
    phase = try call.number(0) * frame / evaluation.project.frameRate
    (amplitude, falloff) = (try call.number(1), try call.number(3, else: 0.5))
    octaves = min(max(try call.integer(2, else: 1), 1), 32)
    stream = Randomness.unit(Double(node.serial), evaluation.randomness.seed)
  }

  /// Each octave is a cubic B-spline through random heights, so it never halts and stays within its amplitude.
  func offset(component: Int) -> Double {
    (0..<octaves).reduce(0) { total, octave in
      let own = Randomness.unit(stream, Double(component), Double(octave))
      let place = scalbn(phase, octave) + own
      let (cell, t) = (place.rounded(.down), place - place.rounded(.down))
      let s = 1 - t
      let weights = [s * s * s, 4 + t * t * (3 * t - 6), 4 + s * s * (3 * s - 6), t * t * t]
      let height = weights.enumerated().reduce(0) {
        $0 + $1.element * Randomness.unit(own, cell + Double($1.offset))
      }
      return total + (height / 3 - 1) * amplitude * pow(falloff, Double(octave))
    }
  }
}

extension Evaluation {
  static let randomFunctions: [String: JSNative.Body] = [
    "seedRandom": { call in
      try call.evaluation.randomness = Randomness(
        seed: call.number(0, else: 0), isTimeless: call.interpreter.plain(call[1]).isTrue)
      return .undefined
    },
    "random": ranging { $0.draw() },
    // Box and Muller's method. Nine tenths of a normal distribution lie within 1.645 deviations of its middle.
    "gaussRandom": ranging { 0.5 + sqrt(-2 * log(1 - $0.draw())) * cos(2 * .pi * $0.draw()) / (2 * 1.645) },
    "noise": { call in
      try call.interpreter.charge(steps: 16)
      return .number(Randomness.noise(at: try call.vector(0)))
    },
  ]

  private func draw() -> Double {
    randomness.draws += 1
    return Randomness.unit(
      Double(property.serial), randomness.seed, randomness.isTimeless ? 0 : now(), randomness.draws)
  }

  private static func ranging(_ share: @escaping @Sendable (Evaluation) -> Double) -> JSNative.Body {
    { call in
      let low = call[1].isNothing ? [] : try call.vector(0)
      let high = call[0].isNothing ? [1] : try call.vector(call[1].isNothing ? 0 : 1)
      let numbers = try (0..<max(low.count, high.count)).map {
        low[padded: $0].mixed(with: high[padded: $0], by: share(try call.evaluation))
      }
      return try call.result(numbers, like: 0, 1)
    }
  }
}
