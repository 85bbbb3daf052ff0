/// The inline part of CommonMark: emphasis, code, links and backslash escapes, with GitHub's strikethrough.
enum Markdown {
  struct Traits: OptionSet, Hashable, Sendable {
    let rawValue: UInt8

    static let italic = Traits(rawValue: 1)
    static let bold = Traits(rawValue: 2)
    static let struck = Traits(rawValue: 4)
    static let code = Traits(rawValue: 8)
    static let link = Traits(rawValue: 16)

    var styling: TextStyling {
      var styling = TextStyling()
      if contains(.italic) { styling.isItalic = true }
      if contains(.bold) { styling.isBold = true }
      if contains(.code) { styling.isMonospaced = true }
      if contains(.struck) { styling.strikethrough = .single }
      if contains(.link) { styling.foreground = TextStyling.Foreground(TintShapeStyle()) }
      return styling
    }
  }

  /// Stands for an interpolated value while the text around it is parsed.
  static let placeholder: Unicode.Scalar = "\u{FFFC}"

  static func runs(in source: String) -> [(text: String, traits: Traits)] {
    let marks = "*_~`[\\".utf8
    guard source.utf8.contains(where: marks.contains) else { return source.isEmpty ? [] : [(source, Traits())] }
    var parser = Parser(characters: Array(source))
    parser.parse()
    var runs: [(text: String, traits: Traits)] = []
    for (index, character) in parser.characters.enumerated() where !parser.isMarkup[index] {
      if runs.last?.traits != parser.traits[index] { runs.append(("", parser.traits[index])) }
      runs[runs.count - 1].text.append(character)
    }
    return runs
  }

  private struct Parser {
    let characters: [Character]
    var traits: [Traits]
    var isMarkup: [Bool]
    /// The parts of delimiter runs that may still open emphasis.
    private var openers: [Range<Int>] = []
    private var bracket: Int?

    init(characters: [Character]) {
      self.characters = characters
      traits = Array(repeating: [], count: characters.count)
      isMarkup = Array(repeating: false, count: characters.count)
    }

    mutating func parse() {
      var index = 0
      while index < characters.count {
        switch characters[index] {
        case "\\" where index + 1 < characters.count && characters[index + 1].isASCII && isPunctuation(at: index + 1):
          isMarkup[index] = true
          index += 2
        case "`": index = readCode(run(at: index))
        case "*", "_", "~": index = readDelimiter(run(at: index))
        case "]": index = readLinkEnd(at: index)
        default:
          if characters[index] == "[" { bracket = index }
          index += 1
        }
      }
    }

    private func run(at start: Int) -> Range<Int> {
      start..<(characters[start...].firstIndex { $0 != characters[start] } ?? characters.count)
    }

    private func isSpace(at index: Int) -> Bool {
      !characters.indices.contains(index) || characters[index].isWhitespace
    }

    private func isPunctuation(at index: Int) -> Bool {
      !isSpace(at: index)
        && (characters[index].isPunctuation || characters[index].isASCII && characters[index].isSymbol)
    }

    private mutating func apply(_ trait: Traits, from opening: Range<Int>, to closing: Range<Int>) {
      for index in opening.upperBound..<closing.lowerBound { traits[index].insert(trait) }
      for index in [opening, closing].joined() { isMarkup[index] = true }
    }

    private mutating func readCode(_ opening: Range<Int>) -> Int {
      var next = opening.upperBound
      while let start = characters[next...].firstIndex(of: "`") {
        let closing = run(at: start)
        next = closing.upperBound
        guard closing.count == opening.count else { continue }
        apply(.code, from: opening, to: closing)
        return next
      }
      return opening.upperBound
    }

    private mutating func readLinkEnd(at index: Int) -> Int {
      guard let start = bracket.take(), characters.dropFirst(index + 1).first == "(",
        let end = characters[index...].firstIndex(where: { $0 == ")" || $0.isWhitespace }), characters[end] == ")"
      else { return index + 1 }
      apply(.link, from: start..<start + 1, to: index..<end + 1)
      return end + 1
    }

    private mutating func readDelimiter(_ whole: Range<Int>) -> Int {
      let mark = characters[whole.lowerBound]
      let (before, after) = (whole.lowerBound - 1, whole.upperBound)
      func flanks(inner: Int, outer: Int) -> Bool {
        let isAtWordEdge = isSpace(at: outer) || isPunctuation(at: outer)
        return !isSpace(at: inner) && (isAtWordEdge || (mark != "_" && !isPunctuation(at: inner)))
      }
      let (opens, closes) = (flanks(inner: after, outer: before), flanks(inner: before, outer: after))
      var rest = whole
      while closes, !rest.isEmpty, let position = openers.lastIndex(where: { characters[$0.lowerBound] == mark }) {
        let opener = openers[position]
        // A run that can both open and close does not pair one mark with two.
        if opens, opener.count + rest.count == 3 { break }
        let count = min(opener.count, rest.count, 2)
        apply(mark == "~" ? .struck : count == 2 ? .bold : .italic, from: opener.suffix(count), to: rest.prefix(count))
        openers.removeSubrange(position...)
        if opener.count > count { openers.append(opener.dropLast(count)) }
        rest = rest.dropFirst(count)
      }
      if opens, !rest.isEmpty { openers.append(rest) }
      return whole.upperBound
    }
  }
}
