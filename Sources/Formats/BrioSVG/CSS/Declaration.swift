/// One `name: value` of a rule or a `style` attribute.
struct Declaration: Sendable {
  let name: String
  let value: String
  var isImportant: Bool = false

  /// With shorthands written out.
  static func list(_ text: String) -> [Declaration] {
    text.withoutComments.parts(separatedBy: ";").flatMap { part -> [Declaration] in
      guard let colon = part.firstIndex(of: ":") else { return [] }
      let name = part[..<colon].trimmed
      var value = part[colon...].dropFirst().trimmed
      let mark = value.lastIndex(of: "!")
      let isImportant = mark.map { value[$0...].dropFirst().trimmed.lowercased() == "important" } ?? false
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
    case "background": background(value)
    case "text-decoration-line": [("text-decoration", value)]
    case "font-variant-caps": [("font-variant", value)]
    default: [(name, value)]
    }
  }

  private static func background(_ value: String) -> [(name: String, value: String)] {
    let isColor = { Property.backgroundColor.complaint(about: $0) == nil }
    let color = isColor(value) ? value : value.words.last(where: isColor)
    let hasImage = value.firstRange(of: "url(") != nil || value.firstRange(of: "gradient(") != nil
    let plain = hasImage && value.firstRange(of: "gradient(") != nil ? "transparent" : color ?? "transparent"
    return [("background-color", plain)] + (hasImage ? [("background-image", value)] : [])
  }

  /// `[style variant weight stretch] size[/line-height] family`
  private static func font(_ value: String) -> [(name: String, value: String)] {
    var parts = [
      "font-style": "normal", "font-variant": "normal", "font-weight": "normal", "font-stretch": "normal",
      "font-kerning": "auto",
    ]
    var words = value.words[...]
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
