import BrioFiles

/// The rules of a document's `style` elements.
struct StyleSheet {
  private struct Rule {
    let selector: Selector
    let declarations: [Declaration]
    let order: Int
  }

  private var rules: [Selector.Test?: [Rule]] = [:]
  private var count: Int = 0

  /// - Parameters:
  ///   - load: Gives the text of an imported sheet. That one's own imports are not followed.
  ///   - warn: Takes what is not applied.
  mutating func add(_ text: String, load: ((String) throws -> String?)?, warn: (String) -> Void) throws {
    var rest: ArraySlice<UInt8> = Array(text.withoutComments.utf8)[...].drop { $0 <= 32 }
    while !rest.isEmpty {
      let isAtRule = rest.first == UInt8(ascii: "@")
      var brackets = 0
      let head = rest.prefix {
        brackets += $0 == UInt8(ascii: "(") ? 1 : $0 == UInt8(ascii: ")") ? -1 : 0
        return $0 != UInt8(ascii: "{") && !(isAtRule && brackets == 0 && $0 == UInt8(ascii: ";"))
      }
      var depth = 0
      let block = rest[head.endIndex...].prefix {
        depth += $0 == UInt8(ascii: "{") ? 1 : $0 == UInt8(ascii: "}") ? -1 : 0
        return depth > 0
      }
      rest = rest[block.endIndex...].dropFirst().drop { $0 <= 32 }
      let prelude = String(decoding: head, as: UTF8.self)
      if !isAtRule {
        add(selectors: prelude, Declaration.list(String(decoding: block.dropFirst(), as: UTF8.self)), warn: warn)
      } else if prelude.hasPrefix("@import"), let load {
        let target = prelude.dropFirst("@import".count).trimmed
        if let imported = try load(Call(target)?.link ?? target.unquoted) { try add(imported, load: nil, warn: warn) }
      } else if let message = Self.warning(for: String(prelude.prefix { !$0.isWhitespace })) {
        warn(message)
      }
    }
  }

  private static func warning(for atRule: String) -> String? {
    if atRule.hasSuffix("keyframes") { return "CSS animation is not played; the picture is drawn as it stands." }
    if atRule == "@font-face" { return "Fonts in @font-face are not loaded; put their files in a font folder." }
    return ["@charset", "@namespace"].contains(atRule) ? nil : "The CSS rule \(atRule.excerpt) is not applied."
  }

  private mutating func add(selectors: String, _ declarations: [Declaration], warn: (String) -> Void) {
    for text in selectors.parts(separatedBy: ",") {
      guard let selector = Selector(text) else {
        // No picture is in these states, so nothing is lost.
        let isForState = [":hover", ":focus", ":active", ":visited", ":target"].contains {
          text.firstRange(of: $0) != nil
        }
        if !isForState { warn("The CSS rule for \"\(text.excerpt)\" is not applied.") }
        continue
      }
      rules[selector.key, default: []].append(Rule(selector: selector, declarations: declarations, order: count))
      count += 1
    }
  }

  /// What applies to an element, from the weakest to the strongest but for `!important`.
  func declarations(for index: Int, in elements: [Element], steps: inout Int) -> [Declaration] {
    guard count > 0 else { return [] }
    let element = elements[index]
    let keys: [Selector.Test?] =
      [nil, .type(element.name), .id(element["id"] ?? "")] + element.classes.map { .class($0) }
    let matching = keys.flatMap { rules[$0] ?? [] }.filter {
      $0.selector.matches(index, in: elements, steps: &steps)
    }
    for rule in matching where steps >= 0 {
      steps -= rule.declarations.reduce(0) { $0 + 1 + $1.name.rereadingWork + $1.value.rereadingWork }
    }
    guard steps >= 0 else { return [] }
    return matching.sorted { ($0.selector.specificity, $0.order) < ($1.selector.specificity, $1.order) }
      .flatMap(\.declarations)
  }
}
