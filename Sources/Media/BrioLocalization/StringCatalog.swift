/// The parts of an `.xcstrings` file that decide what is shown.
struct StringCatalog: Decodable {
  struct Entry: Decodable {
    let localizations: [String: Unit]?
  }

  struct Text: Decodable {
    let value: String
  }

  struct Unit: Decodable {
    let stringUnit: Text?
    /// By `plural` or `device`, and then by the case.
    let variations: [String: [String: Unit]]?
    let substitutions: [String: Unit]?
    let argNum: Int?

    var translation: Translation? {
      if let devices = variations?["device"] { return (devices["iphone"] ?? devices["other"])?.translation }
      guard stringUnit?.value.isEmpty == false || plural != nil else { return nil }
      return Translation(
        format: stringUnit?.value ?? "", plural: plural, variables: substitutions?.compactMapValues(\.plural) ?? [:])
    }

    private var plural: Translation.Plural? {
      variations?["plural"].map {
        Translation.Plural(argument: argNum.map { max($0, 1) - 1 }, forms: $0.compactMapValues(\.stringUnit?.value))
      }
    }
  }

  let sourceLanguage: String
  let strings: [String: Entry]
}
