import BrioText

extension Painter.Scope {
  private static let widths: [String: Double] = [
    "ultra-condensed": 0.5, "extra-condensed": 0.625, "condensed": 0.75, "narrower": 0.75, "semi-condensed": 0.875,
    "semi-expanded": 1.125, "expanded": 1.25, "wider": 1.25, "extra-expanded": 1.5, "ultra-expanded": 2,
  ]

  /// The first family of the list that is installed. If it has none, the first stands for a warning.
  func font(isInstalled: (FontRequest) throws -> Bool) rethrows -> TextSpan {
    let plain = FontRequest(
      generic: .serif, weight: style.inherited.fontWeight == 400 ? nil : style.inherited.fontWeight,
      isItalic: style[.fontStyle] == "italic" || style[.fontStyle]?.hasPrefix("oblique") == true,
      width: style[.fontStretch].flatMap { Self.widths[$0] ?? $0.amount } ?? 1)
    let requests = (style[.fontFamily]?.parts(separatedBy: ",").prefix(16) ?? []).map { family in
      var request = plain
      let generic = family == "system-ui" ? .sansSerif : GenericFamily(rawValue: family.lowercased())
      if let generic { request.generic = generic } else { request.name = family.unquoted }
      return request
    }
    var font = TextSpan(
      "", font: try requests.first(where: isInstalled) ?? requests.first ?? plain,
      size: style.inherited.fontSize)
    font.usesSmallCaps = style[.fontVariant] == "small-caps"
    font.usesKerning = style[.fontKerning] != "none"
    font.usesLigatures = style.inherited.letterSpacing.value == 0
    return font
  }
}

/// Where a span's baseline lies. All of these are distances upward.
extension TextContent.Span {
  var ascent: Double { (typeface?.ascent ?? 0.8) * font.size }
  var descent: Double { (typeface?.descent ?? 0.2) * font.size }

  var ownShift: Double {
    switch scope.style[.baselineShift] {
    case "super": (typeface?.superscriptRise ?? 0.4) * font.size
    case "sub": (typeface?.subscriptRise ?? -0.2) * font.size
    case let value: Length(value).map { $0.unit == .percent ? $0.value * font.size : scope.ruler.measure($0) } ?? 0
    }
  }

  /// That of the baseline which is put on the text's position, over the alphabetic one.
  var alignment: Double {
    let own = scope.style[.alignmentBaseline].flatMap { $0 == "auto" || $0 == "baseline" ? nil : $0 }
    return switch own ?? scope.style[.dominantBaseline] {
    case "before-edge", "text-before-edge", "text-top": ascent
    case "after-edge", "text-after-edge", "text-bottom", "ideographic": -descent
    case "middle": (typeface?.xHeight ?? 0.5) * font.size / 2
    case "central": (ascent - descent) / 2
    case "hanging": 0.8 * ascent
    case "mathematical": 0.5 * ascent
    default: 0
    }
  }
}
