import BrioMedia

extension Sound {
  /// The character of a note. More may be added.
  public struct Timbre: Hashable, Sendable {
    private enum Kind { case sine, square, keys, pluck, marimba, bell }

    private let kind: Kind

    /// A pure tone that holds its level.
    public static let sine: Timbre = .init(kind: .sine)
    /// The hollow, steady tone of an old game console.
    public static let square: Timbre = .init(kind: .square)
    /// A soft electric piano.
    public static let keys: Timbre = .init(kind: .keys)
    /// A string that starts bright and mellows.
    public static let pluck: Timbre = .init(kind: .pluck)
    /// A struck wooden bar.
    public static let marimba: Timbre = .init(kind: .marimba)
    /// A struck metal bar.
    public static let bell: Timbre = .init(kind: .bell)

    var partials: [Note.Partial] {
      func table(_ rows: (ratio: Double, amplitude: Double, decay: Double)...) -> [Note.Partial] {
        rows.map { Note.Partial(ratio: $0.ratio, amplitude: $0.amplitude, decay: $0.decay) }
      }
      return switch kind {
      case .sine: table((1, 1, 0))
      case .square: stride(from: 1.0, through: 15, by: 2).map { Note.Partial(ratio: $0, amplitude: 1 / $0) }
      case .keys: table((1, 1, 3), (2, 0.35, 4.5), (3, 0.1, 7), (4, 0.05, 10), (7, 0.02, 20))
      case .pluck:
        stride(from: 1.0, through: 10, by: 1).map { Note.Partial(ratio: $0, amplitude: 1 / $0, decay: 2 + 2 * $0) }
      // A marimba's bars are carved to ring at 4 and 10 times the note; a plain bar rings at the ratios after them.
      case .marimba: table((1, 1, 5), (4, 0.3, 18), (10, 0.06, 45))
      case .bell: table((1, 1, 3.5), (2.756, 0.4, 6), (5.404, 0.18, 11), (8.933, 0.07, 18))
      }
    }
  }
}
