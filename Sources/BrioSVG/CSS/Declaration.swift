/// One `name: value` of a rule or a `style` attribute.
struct Declaration: Sendable {
  let name: String
  let value: String
  var isImportant: Bool = false

  /// With shorthands written out.
  static func list(_ text: String) -> [Declaration] {
    text.withoutComments.parts(separatedBy: ";").flatMap { part -> [Declaration] in
      guard let colon = part.firstIndex(of: ":") else { return [] }
      let name: String = part[..<colon].trimmed
      var value: String = part[colon...].dropFirst().trimmed
      let mark: String.Index? = value.lastIndex(of: "!")
      let isImportant: Bool = mark.map { value[$0...].dropFirst().trimmed.lowercased() == "important" } ?? false
      if let mark, isImportant { value = value[..<mark].trimmed }
      return longhands(name.hasPrefix("--") ? name : name.lowercased(), value).map {
        Declaration(name: $0.name, value: $0.value, isImportant: isImportant)
      }
    }
  }

  private static func longhands(_ name: String, _ value: String) -> [(name: String, value: String)] {
    switch name {
    case "marker": ["marker-start", "marker-mid", "marker-end"].map { ($0, value) }
    case "font": font(value)
    case "text-decoration-line": [("text-decoration", value)]
    case "font-variant-caps": [("font-variant", value)]
    default: [(name, value)]
    }
  }

  /// `[style variant weight stretch] size[/line-height] family`
  private static func font(_ value: String) -> [(name: String, value: String)] {
    var parts: [String: String] = [
      "font-style": "normal", "font-variant": "normal", "font-weight": "normal", "font-stretch": "normal",
      "font-kerning": "auto",
    ]
    var words: ArraySlice<String> = value.words[...]
    while let word = words.popFirst() {
      if word == "italic" || word == "oblique" {
        parts["font-style"] = word
      } else if word == "small-caps" {
        parts["font-variant"] = word
      } else if Double(word) != nil || ["bold", "bolder", "lighter"].contains(word) {
        parts["font-weight"] = word
      } else if word.hasSuffix("condensed") || word.hasSuffix("expanded") {
        parts["font-stretch"] = word
      } else if word != "normal" {
        if words.first == "/" { words = words.dropFirst(2) }
        guard !words.isEmpty else { break }
        parts["font-size"] = String(word.prefix { $0 != "/" })
        parts["font-family"] = words.joined(separator: " ")
        return parts.map { ($0.key, $0.value) }
      }
    }
    return []
  }
}

extension String {
  var withoutComments: String {
    guard utf8.contains(UInt8(ascii: "*")) else { return self }
    var (kept, previous, isInside): ([UInt8], UInt8, Bool) = ([], 0, false)
    for byte in utf8 {
      let pair: (UInt8, UInt8) = isInside ? (42, 47) : (47, 42)
      if (previous, byte) == pair {
        if !isInside { kept.removeLast() }
        (previous, isInside) = (0, !isInside)
        continue
      }
      if !isInside { kept.append(byte) }
      previous = byte
    }
    return String(decoding: kept, as: UTF8.self)
  }
}
