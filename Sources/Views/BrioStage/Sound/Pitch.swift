import Foundation

extension Sound {
  /// How high a note is. A string names one, such as `"A4"` for 440 Hz, `"C#5"` or `"Bb3"`. Middle C is `"C4"`.
  public struct Pitch: Hashable, Sendable, ExpressibleByStringLiteral {
    package enum Value: Hashable {
      case hertz(Double)
      case unknown(name: String)
    }

    package let value: Value

    private init(value: Value) { self.value = value }

    /// A frequency, from 8 to 20,000.
    public init(hertz: Double) { value = .hertz(hertz) }

    /// A MIDI note number, which counts semitones. Middle C is 60.
    public init(midi number: Int) { self.init(hertz: 440 * exp2((Double(number) - 69) / 12)) }

    /// A note by its name. Playing one whose name cannot be read gives a warning.
    public init(_ name: String) {
      let letters: [Character: Int] = ["c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11]
      let signs: [Character: Int] = ["#": 1, "♯": 1, "b": -1, "♭": -1]
      var rest: Substring = name.lowercased()[...]
      let step = rest.popFirst().flatMap { letters[$0] }
      let shift = rest.first.flatMap { signs[$0] }
      guard let step, let octave = Int8(rest.dropFirst(shift == nil ? 0 : 1)) else {
        self.init(value: .unknown(name: name))
        return
      }
      self.init(midi: 12 * (Int(octave) + 1) + step + (shift ?? 0))
    }

    /// Reads a note's name, as `init(_:)` does.
    public init(stringLiteral name: String) { self.init(name) }
  }
}
