extension StringProtocol {
  /// Safe as an element's text and inside a quoted attribute.
  var htmlEscaped: String {
    // By scalars, since a bracket with an accent on it is another `Character` but still opens a tag.
    unicodeScalars.map { "<>&\"'".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0) }.joined()
  }
}

extension String {
  /// Escaped, with comments, strings, keywords, types and numbers each in a `span` of that class.
  var highlightedAsSwift: String {
    let token = /\/\/.*|"(?:\\.|[^"\\\n])*"|[@$]?[A-Za-z_]\w*|\d[\w.]*\w|\d|(?s:.)/
    let keywords: [Substring] = [
      "await", "else", "false", "for", "func", "if", "import", "in", "let", "nil", "some", "struct", "true", "try",
      "var",
    ]
    return matches(of: token).map { match in
      let text: Substring = match.output
      let kind =
        switch text.first ?? " " {
        case "/" where text.count > 1: "comment"
        case "\"": "string"
        case "A"..."Z": "type"
        case "0"..."9": "number"
        default: text.hasPrefix("@") || keywords.contains(text) ? "keyword" : nil
        }
      return kind.map { "<span class=\"\($0)\">\(text.htmlEscaped)</span>" } ?? text.htmlEscaped
    }.joined()
  }
}
