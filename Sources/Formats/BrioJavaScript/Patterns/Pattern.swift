struct Match {
  /// The first is the whole match.
  let groups: [Range<Int>?]

  var whole: Range<Int> { groups[0] ?? 0..<0 }
}

/// A regular expression, matched by backtracking. Every try is a step, so a slow one meets the budget.
final class Pattern: JSObject {
  /// Jumps are relative.
  enum Instruction {
    case among([ClosedRange<UInt16>], isNegated: Bool)
    /// Goes on at the first, and at the second if that fails.
    case fork(Int, Int)
    case jump(Int)
    /// Notes the position: a group's start or end, or the start of a loop's turn.
    case mark(Int)
    /// Fails if nothing was matched since a mark.
    case progress(Int)
    case group(Int)
    case start, end
    case boundary(isNegated: Bool)
    case lookAhead(length: Int, isNegated: Bool)
    case accept
  }

  let isGlobal: Bool
  private let ignoresCase: Bool
  private let isMultiline: Bool
  private let code: [Instruction]
  /// The mark at which each group starts. It ends at the next.
  private let groupMarks: [Int]
  private let markCount: Int

  init(_ source: String, flags: String, with interpreter: JSInterpreter) throws {
    try interpreter.charge(elements: source.utf8.count + flags.utf8.count)
    guard flags.allSatisfy("gim".contains) else { throw JSError.syntax("Only the flags g, i and m are known.") }
    (isGlobal, ignoresCase, isMultiline) = (flags.contains("g"), flags.contains("i"), flags.contains("m"))
    var compiler = PatternCompiler(rest: Array(source.utf16)[...], interpreter: interpreter)
    code = [.mark(0)] + (try compiler.alternatives()) + [.mark(1), .accept]
    guard compiler.rest.isEmpty else { throw PatternCompiler.invalid }
    (groupMarks, markCount) = (compiler.groupMarks, compiler.markCount)
  }

  func matches(in text: [UInt16], all: Bool, with interpreter: JSInterpreter) throws -> [Match] {
    var found: [Match] = []
    var start = 0
    while all || found.isEmpty, let next = try match(in: text, from: start, with: interpreter) {
      found.append(next)
      start = next.whole.upperBound + (next.whole.isEmpty ? 1 : 0)
    }
    return found
  }

  func match(in text: [UInt16], from start: Int, with interpreter: JSInterpreter) throws -> Match? {
    try interpreter.charge(elements: markCount)
    let unset = Array(repeating: -1, count: markCount)
    for position in stride(from: start, through: text.count, by: 1) {
      guard let marks = try run(0, text, position, unset, interpreter) else { continue }
      return Match(groups: groupMarks.map { Self.range(at: $0, marks) })
    }
    return nil
  }

  private static func range(at mark: Int, _ marks: [Int]) -> Range<Int>? {
    marks[mark] >= 0 && marks[mark] <= marks[mark + 1] ? marks[mark]..<marks[mark + 1] : nil
  }

  /// Returns the marks of a match.
  private func run(_ first: Int, _ text: [UInt16], _ start: Int, _ marks: [Int], _ interpreter: JSInterpreter) throws
    -> [Int]?
  {
    try interpreter.budget.descend()
    defer { interpreter.budget.ascend() }
    func holds(_ ranges: [ClosedRange<UInt16>], at place: Int) -> Bool {
      guard text.indices.contains(place) else { return false }
      let other = ignoresCase ? Self.otherCase(text[place]) : text[place]
      return ranges.contains { $0.contains(text[place]) || $0.contains(other) }
    }
    var tries: [(next: Int, place: Int, marks: [Int])] = [(first, start, marks)]
    trying: while var (next, place, marks) = tries.popLast() {
      while true {
        try interpreter.charge(steps: 1 + markCount / 2)
        next += 1
        switch code[next - 1] {
        case .among(let ranges, let isNegated):
          try interpreter.charge(steps: ranges.count / 8)
          guard place < text.count, holds(ranges, at: place) != isNegated else { continue trying }
          place += 1
        case .fork(let preferred, let other):
          tries.append((next - 1 + other, place, marks))
          next += preferred - 1
        case .jump(let distance): next += distance - 1
        case .mark(let mark): marks[mark] = place
        case .progress(let mark): if marks[mark] == place { continue trying }
        case .group(let number):
          let range = (number < groupMarks.count ? Self.range(at: groupMarks[number], marks) : nil) ?? 0..<0
          try interpreter.charge(steps: range.count)
          guard text[place...].starts(with: text[range]) else { continue trying }
          place += range.count
        case .start:
          guard place == 0 || isMultiline && holds(PatternCompiler.breaks, at: place - 1) else { continue trying }
        case .end:
          guard place == text.count || isMultiline && holds(PatternCompiler.breaks, at: place) else { continue trying }
        case .boundary(let isNegated):
          let isEdge = holds(PatternCompiler.word, at: place - 1) != holds(PatternCompiler.word, at: place)
          if isEdge == isNegated { continue trying }
        case .lookAhead(let length, let isNegated):
          let found = try run(next, text, place, marks, interpreter)
          if (found != nil) == isNegated { continue trying }
          (next, marks) = (next + length, found ?? marks)
        case .accept: return marks
        }
      }
    }
    return nil
  }

  private static func otherCase(_ unit: UInt16) -> UInt16 {
    guard let letter = Unicode.Scalar(unit)?.properties else { return unit }
    let other = (letter.isLowercase ? letter.uppercaseMapping : letter.lowercaseMapping).utf16
    return other.count == 1 ? other.first ?? unit : unit
  }
}

extension JSInterpreter {
  func pattern(_ source: String, flags: String) throws -> JSValue {
    .object(try keep(Pattern(source, flags: flags, with: self)))
  }
}
