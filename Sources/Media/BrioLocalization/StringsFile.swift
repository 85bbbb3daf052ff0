import BrioFiles

/// Reads the lines `"key" = "value";` of a `.strings` file.
struct StringsFile {
  private let text: String
  private var rest: Substring.UnicodeScalarView

  static func entries(in text: String) throws -> [String: String] {
    var reader = StringsFile(text: text, rest: text[...].unicodeScalars)
    var entries: [String: String] = [:]
    while reader.hasMore() {
      let key = try reader.string()
      entries[key] = reader.hasMore() && reader.skip("=") ? try reader.string() : key
      guard reader.hasMore(), reader.skip(";") else { throw reader.failure("A semicolon is missing.") }
    }
    return entries
  }

  private mutating func skip(_ token: String) -> Bool {
    guard rest.starts(with: token.unicodeScalars) else { return false }
    rest = rest.dropFirst(token.count)
    return true
  }

  /// Passes spaces and comments.
  private mutating func hasMore() -> Bool {
    while true {
      rest = rest.drop(while: \.properties.isWhitespace)
      guard let end = skip("//") ? "\n" : skip("/*") ? "*/" : nil else { return !rest.isEmpty }
      while !rest.isEmpty, !skip(end) { rest = rest.dropFirst() }
    }
  }

  private mutating func string() throws -> String {
    guard hasMore(), skip("\"") else {
      let word = rest.prefix { !$0.properties.isWhitespace && $0 != "=" && $0 != ";" }
      guard !word.isEmpty else { throw failure("A string is missing.") }
      rest = rest[word.endIndex...]
      return String(word)
    }
    var units: [UInt16] = []
    while let scalar = rest.popFirst() {
      if scalar == "\"" { return String(decoding: units, as: UTF16.self) }
      guard scalar == "\\", let letter = rest.popFirst() else {
        units += scalar.utf16
        continue
      }
      if letter == "U" || letter == "u", let unit = UInt16(String(rest.prefix(4)), radix: 16) {
        units.append(unit)
        rest = rest.dropFirst(4)
      } else {
        units += (letter == "n" ? "\n" : letter == "t" ? "\t" : letter == "r" ? "\r" : letter).utf16
      }
    }
    throw failure("A string is not closed.")
  }

  private func failure(_ message: String) -> BrioError {
    BrioError(.badInput, message, at: "line \(text.unicodeScalars[..<rest.startIndex].count { $0 == "\n" } + 1)")
  }
}
