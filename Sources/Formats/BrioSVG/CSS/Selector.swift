/// Which elements a rule is for: types, ids, classes, attributes and a few pseudo-classes, joined by combinators.
struct Selector: Sendable {
  enum Test: Hashable {
    case type(String)
    case id(String)
    case `class`(String)
    /// The comparison is the character before the `=`, or `=` itself.
    case attribute(String, comparison: Character?, value: String)
    case firstChild, lastChild, root
  }

  /// The tests of one element, and how it stands to the one before: a space, `>`, `+` or `~`.
  private struct Compound {
    var combinator: Character = " "
    var tests: [Test] = []
  }

  private static let mostCompounds: Int = 32

  private var compounds: [Compound] = []
  private(set) var specificity: Int = 0

  /// Nil if it is invalid, or asks for a state such as `:hover`.
  init?(_ text: String) {
    var rest: Substring = text[...]
    func name() -> String {
      var name = ""
      while let next = rest.first, next.isLetter || next.isNumber || "-_\\".contains(next) || !next.isASCII {
        rest.removeFirst()
        guard next == "\\" else {
          name.append(next)
          continue
        }
        let digits: Substring = rest.prefix(6).prefix { $0.isASCII && $0.isHexDigit }
        name += UInt32(digits, radix: 16).flatMap(Unicode.Scalar.init).map(String.init) ?? String(rest.prefix(1))
        rest = digits.isEmpty ? rest.dropFirst() : rest.dropFirst(digits.count)
        if !digits.isEmpty, rest.first == " " { rest.removeFirst() }
      }
      return name
    }
    var combinator: Character? = " "
    while let next = rest.first {
      if next.isWhitespace || ">+~".contains(next) {
        combinator = next.isWhitespace ? combinator ?? " " : next
        rest.removeFirst()
        continue
      }
      if let joint = combinator.take() { compounds.append(Compound(combinator: joint)) }
      if "*#.:[".contains(next) { rest.removeFirst() }
      let test: Test?
      switch next {
      case "*": continue
      case "#": test = .id(name())
      case ".": test = .class(name())
      case ":": test = ["first-child": .firstChild, "last-child": .lastChild, "root": .root][name()]
      case "[":
        let inside: Substring = rest.prefix { $0 != "]" }
        rest = rest[inside.endIndex...].dropFirst()
        test = Self.attributeTest(inside)
      default: test = .type(name())
      }
      guard let test, test != .type(""), compounds.count <= Self.mostCompounds else { return nil }
      compounds[compounds.count - 1].tests.append(test)
      if case .type = test { specificity += 1 } else { specificity += next == "#" ? 1 << 20 : 1 << 10 }
    }
    guard combinator == nil else { return nil }
  }

  private static func attributeTest(_ text: Substring) -> Test {
    guard let equals = text.firstIndex(of: "=") else { return .attribute(text.trimmed, comparison: nil, value: "") }
    let mark = text[..<equals].last.flatMap { "~|^$*".contains($0) ? $0 : nil }
    return .attribute(
      text[..<equals].dropLast(mark == nil ? 0 : 1).trimmed, comparison: mark ?? "=",
      value: text[equals...].dropFirst().unquoted)
  }

  /// A type, an id or a class that every match has, by which rules are filed.
  var key: Test? {
    compounds.last?.tests.last {
      switch $0 {
      case .type, .id, .class: true
      default: false
      }
    }
  }

  /// - Parameter steps: Counts down the elements tried. Below zero, nothing matches.
  func matches(_ index: Int, in elements: [Element], steps: inout Int) -> Bool {
    matches(index, upTo: compounds.count - 1, in: elements, steps: &steps)
  }

  private func matches(_ index: Int, upTo last: Int, in elements: [Element], steps: inout Int) -> Bool {
    guard steps >= 0 else { return false }
    steps -= compounds[last].tests.reduce(1) { $0 + Self.work(of: $1, on: elements[index]) }
    guard steps >= 0, compounds[last].tests.allSatisfy({ Self.passes($0, index, in: elements) }) else { return false }
    guard last > 0 else { return true }
    let combinator = compounds[last].combinator
    let (goesUp, goesOn) = (
      combinator == " " || combinator == ">", combinator == " " || combinator == "~"
    )
    var current = index
    while let next = goesUp ? elements[current].parent : elements[current].previousSibling {
      if matches(next, upTo: last - 1, in: elements, steps: &steps) { return true }
      guard goesOn, steps >= 0 else { break }
      current = next
    }
    return false
  }

  private static func work(of test: Test, on element: Element) -> Int {
    switch test {
    case .type(let name), .id(let name), .class(let name): 1 + name.rereadingWork
    case .attribute(let name, let comparison, let wanted):
      1 + name.rereadingWork + wanted.rereadingWork + (comparison == nil ? 0 : element[name]?.rereadingWork ?? 0)
    case .firstChild, .lastChild, .root: 1
    }
  }

  private static func passes(_ test: Test, _ index: Int, in elements: [Element]) -> Bool {
    let element = elements[index]
    switch test {
    case .type(let name): return element.name == name
    case .id(let id): return element["id"] == id
    case .class(let name): return element.classes.contains(name)
    case .firstChild: return element.previousSibling == nil
    case .lastChild: return element.parent.map { elements[$0].children.last == index } ?? true
    case .root: return element.parent == nil
    case .attribute(let name, let comparison, let wanted):
      guard let value = element[name] else { return false }
      return switch comparison {
      case nil: true
      case "~": value.words.contains(wanted)
      case "|": value == wanted || value.hasPrefix(wanted + "-")
      case "^": value.hasPrefix(wanted)
      case "$": value.hasSuffix(wanted)
      case "*": value.firstRange(of: wanted) != nil
      default: value == wanted
      }
    }
  }
}
