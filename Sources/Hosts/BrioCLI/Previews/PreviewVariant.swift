/// What `brio previews` takes besides the options of a scene.
struct PreviewSettings: Sendable {
  /// The options that may have several values, in the order in which pictures are named after them.
  static let varied: [String] = ["device", "appearance", "locale", "type-size"]

  var values: [String: [String]] = [:]
  /// The folder of an earlier run.
  var baseline: String?

  /// Every combination of the values.
  var variants: [PreviewVariant] {
    Self.varied.reduce([PreviewVariant()]) { variants, option in
      guard let values = values[option] else { return variants }
      return variants.flatMap { variant in values.map { PreviewVariant(choices: variant.choices + [(option, $0)]) } }
    }
  }
}

/// One of the ways in which each preview is drawn.
struct PreviewVariant: Sendable {
  var choices: [(option: String, value: String)] = []

  var arguments: [String] { choices.map { "--\($0.option)=\($0.value)" } }
  var label: String { choices.map(\.value).joined(separator: ", ") }
  /// What comes between a preview's name and `.png`.
  var suffix: String { choices.map { "." + $0.value.asFileName }.joined() }
}

extension String {
  /// Its letters, digits and underscores, with a hyphen for each run of anything else.
  var asFileName: String {
    let words = unicodeScalars.split { !$0.properties.isAlphabetic && !("0"..."9").contains($0) && $0 != "_" }
    return String(String.UnicodeScalarView(words.joined(separator: "-".unicodeScalars).prefix(40)))
  }
}
