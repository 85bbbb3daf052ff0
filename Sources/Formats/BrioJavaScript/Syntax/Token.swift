struct Token {
  enum Kind: Equatable {
    /// A name or a keyword.
    case word(String)
    case sign(String)
    case number(Double)
    case string(String)
    /// The text of a template up to a `${`, or to its end.
    case template(String, isLast: Bool)
    case pattern(String, flags: String)
    case end
  }

  var kind: Kind
  var line: Int
  /// A line break may stand for a semicolon.
  var startsLine: Bool

  /// Of a word or a sign. Empty for the rest.
  var spelling: String {
    switch kind {
    case .word(let text), .sign(let text): text
    default: ""
    }
  }
}
