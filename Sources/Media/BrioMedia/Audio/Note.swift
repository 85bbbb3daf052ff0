import Glibc

/// A note made by adding sine waves, so that any part of it can be worked out alone and none of it aliases.
package struct Note: Hashable, Sendable {
  package struct Partial: Hashable, Sendable {
    /// Its frequency over the note's.
    let ratio: Double
    let amplitude: Double
    /// How many times it falls by a factor of e in the course of the note.
    let decay: Double

    package init(ratio: Double, amplitude: Double, decay: Double = 0) {
      (self.ratio, self.amplitude, self.decay) = (ratio, amplitude, decay)
    }
  }

  /// Half of full scale, which leaves room for chords.
  private static let peak: Double = 0.5
  private static let highestFrequency: Double = 20_000
  private static let attack: Double = 0.004
  private static let release: Double = 0.06

  private let frequency: Double
  private let partials: [Partial]
  let length: Int

  package init(frequency: Double, duration: Double, partials: [Partial]) {
    (self.frequency, self.partials, length) = (frequency, partials, Soundtrack.sample(at: duration))
  }

  /// The span counts from the note's start, and lies within it.
  func samples(in span: Range<Int>) -> [SIMD2<Float>] {
    let rate = Double(Soundtrack.sampleRate)
    let level = Self.peak / partials.reduce(0) { $0 + abs($1.amplitude) }
    var wave: [Double] = Array(repeating: 0, count: span.count)
    for partial in partials where partial.ratio * frequency <= Self.highestFrequency {
      // A point that spirals inward: each step is one complex product, in place of a sine and an exponential.
      func point(after steps: Double) -> (x: Double, y: Double) {
        let angle = 2 * .pi * partial.ratio * frequency * steps / rate
        let radius = exp(-partial.decay * steps / Double(length))
        return (radius * cos(angle), radius * sin(angle))
      }
      let step = point(after: 1)
      var (x, y) = point(after: Double(span.lowerBound))
      for index in wave.indices {
        wave[index] += partial.amplitude * y
        (x, y) = (x * step.x - y * step.y, x * step.y + y * step.x)
      }
    }
    let rise = min(Self.attack * rate, Double(length) / 2)
    let fall = min(Self.release * rate, Double(length) / 2)
    return zip(span, wave).map { index, value in
      let edge: Double = min(Double(index) / rise, Double(length - index) / fall, 1)
      return SIMD2(repeating: Float(value * level * edge * edge * (3 - 2 * edge)))
    }
  }
}
