/// The text at the end of a script's line: plain, or in quotes when it has anything that a line cannot hold.
enum ScriptText {
  private static let escapes: [(plain: Unicode.Scalar, letter: Unicode.Scalar)] = [
    ("\n", "n"), ("\r", "r"), ("\t", "t"), ("\"", "\""), ("\\", "\\"),
  ]

  static func written(_ text: String) -> String {
    let isPlain = text.unicodeScalars.allSatisfy { $0.isASCII && $0 > " " && $0 != "#" && $0 != "\"" }
    return isPlain && !text.isEmpty ? text : quoting(text)
  }

  static func quoting(_ text: String) -> String {
    let scalars: [Unicode.Scalar] = text.unicodeScalars.flatMap { scalar in
      escapes.first { $0.plain == scalar }.map { ["\\", $0.letter] } ?? [scalar]
    }
    return "\"" + String(String.UnicodeScalarView(scalars)) + "\""
  }

  /// Nil if there is none. In plain text, only a `#` after a space starts a comment, so that "C#" can be typed.
  static func read(_ rest: Substring) -> String? {
    let scalars: [Unicode.Scalar] = Array(rest.unicodeScalars.drop(while: \.properties.isWhitespace))
    if let quoted = quoted(scalars) { return quoted }
    let comment: Int? = scalars.indices.dropFirst().first {
      scalars[$0] == "#" && scalars[$0 - 1].properties.isWhitespace
    }
    var plain = scalars[..<(comment ?? scalars.count)]
    while plain.last?.properties.isWhitespace == true { plain.removeLast() }
    return plain.isEmpty ? nil : String(String.UnicodeScalarView(plain))
  }

  /// Nil unless quotes enclose all that there is before any comment.
  static func quoted(_ rest: Substring) -> String? {
    quoted(Array(rest.unicodeScalars.drop(while: \.properties.isWhitespace)))
  }

  private static func quoted(_ scalars: [Unicode.Scalar]) -> String? {
    var rest = scalars[...]
    guard rest.popFirst() == "\"" else { return nil }
    var text = String.UnicodeScalarView()
    while let scalar = rest.popFirst() {
      if scalar == "\"" { return rest.first { !$0.properties.isWhitespace } ?? "#" == "#" ? String(text) : nil }
      if scalar == "\\", let escape = escapes.first(where: { $0.letter == rest.first }) {
        text.append(escape.plain)
        rest.removeFirst()
      } else {
        text.append(scalar)
      }
    }
    return nil
  }
}
