/// What a key stands for in one language.
struct Translation: Sendable {
  struct Plural: Sendable {
    /// The index of the value that chooses the form, where the table says so.
    var argument: Int?
    /// By the names of plural categories.
    var forms: [String: String]

    /// Apple's platforms use a form for zero in any language.
    func form(for count: Double?, language: String) -> String {
      let category = count.map { $0 == 0 && forms["zero"] != nil ? .zero : PluralCategory(of: $0, language: language) }
      return category.flatMap { forms[$0.rawValue] } ?? forms["other"] ?? ""
    }
  }

  var format: String = ""
  /// The forms of the whole string, which its first number chooses among.
  var plural: Plural?
  var variables: [String: Plural] = [:]

  /// A format with its plural forms chosen.
  /// - Parameter counts: The string's values, with nil for those that are not numbers.
  func format(counts: [Double?], language: String) -> String {
    let format = plural?.form(for: counts.compactMap(\.self).first, language: language) ?? format
    guard !variables.isEmpty else { return format }
    func written(_ part: FormatString.Part, as own: Int? = nil) -> String {
      switch part {
      case .literal(let text):
        return text.replacing("%", with: "%%")
      case .argument(let index, let specifier):
        return "%\((index == 0 ? own ?? 0 : index) + 1)$\(specifier.dropFirst())"
      case .variable(let name, let position):
        guard own == nil, let variable = variables[name] else { return "" }
        let index = variable.argument ?? position
        let form = variable.form(for: counts.indices.contains(index) ? counts[index] : nil, language: language)
        return FormatString(form.replacing("%arg", with: "%lld")).parts.map { written($0, as: index) }.joined()
      }
    }
    return FormatString(format).parts.map { written($0) }.joined()
  }
}
