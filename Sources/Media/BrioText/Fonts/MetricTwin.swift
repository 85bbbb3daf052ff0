/// One of the Liberation families, whose letters are exactly as wide as those of a font that cannot be shipped. Text that
/// was laid out for that font keeps its place and its line breaks.
struct MetricTwin {
  /// The longer of two names that start alike comes first.
  private static let families: [(name: String, twins: [String])] = [
    ("LiberationSans", ["arial", "helvetica", "arimo", "albany", "nimbussansl", "nimbussans"]),
    ("LiberationSerif", ["timesnewroman", "times", "tinos", "thorndale", "nimbusromanno9l", "nimbusroman"]),
    ("LiberationMono", ["couriernew", "courier", "cousine", "cumberland", "nimbusmonol", "nimbusmono"]),
  ]
  /// What may follow a family in a full or PostScript name. Light, black and narrow faces have other widths.
  private static let styleWords: [String] = [
    "ps", "mt", "lt", "std", "regular", "roman", "bold", "italic", "oblique", ",",
  ]

  let family: String
  /// With the weight and slant that the name gives.
  let request: FontRequest

  init?(for request: FontRequest, named name: String) {
    let key = name.fontKey
    func isStyle(_ rest: Substring) -> Bool {
      rest.isEmpty || Self.styleWords.contains { rest.hasPrefix($0) && isStyle(rest.dropFirst($0.count)) }
    }
    guard key.count < 64,
      let found = Self.families.first(where: {
        $0.twins.contains { key.hasPrefix($0) && isStyle(key.dropFirst($0.count)) }
      })
    else { return nil }
    var named = request
    named.name = name
    (family, self.request) = (found.name, named.substitute)
  }
}
