/// Turns the text of a regular expression into instructions.
struct PatternCompiler {
  typealias Code = [Pattern.Instruction]
  typealias Units = [ClosedRange<UInt16>]

  static let invalid: JSError = .syntax("The regular expression is not valid ES5.")
  static let breaks: Units = [10...10, 13...13, 0x2028...0x2029]
  static let word: Units = [48...57, 65...90, 95...95, 97...122]
  private static let space: Units = [
    9...13, 32...32, 0xA0...0xA0, 0x1680...0x1680, 0x2000...0x200A, 0x2028...0x2029, 0x202F...0x202F, 0x205F...0x205F,
    0x3000...0x3000, 0xFEFF...0xFEFF,
  ]

  var rest: ArraySlice<UInt16>
  let interpreter: JSInterpreter
  var groupMarks: [Int] = [0]
  var markCount: Int = 2

  private mutating func accept(_ text: String) -> Bool {
    guard rest.starts(with: text.utf16) else { return false }
    rest.removeFirst(text.utf16.count)
    return true
  }

  mutating func alternatives() throws -> Code {
    try interpreter.budget.descend(2)
    defer { interpreter.budget.ascend(2) }
    var code: Code = []
    while !rest.isEmpty, !rest.starts(with: ")".utf16) {
      if accept("|") { return try [.fork(1, code.count + 2)] + code + skipping(alternatives()) }
      code += try repeated(atom())
    }
    return code
  }

  private func skipping(_ code: Code) throws -> Code {
    try interpreter.charge(steps: code.count)
    return [.jump(code.count + 1)] + code
  }

  private mutating func repeated(_ item: Code) throws -> Code {
    let (least, most) = counts() ?? (1, 1)
    guard least <= most ?? least else { throw Self.invalid }
    let isLazy = accept("?")
    try interpreter.charge(elements: (item.count + 4) * (most ?? least + 1))
    func fork(over length: Int) -> Pattern.Instruction { isLazy ? .fork(length + 1, 1) : .fork(1, length + 1) }
    let required: Code = repeatElement(item, count: least).flatMap { $0 }
    if let most {
      return required
        + (0..<most - least).reversed().flatMap { [fork(over: item.count + $0 * (item.count + 1))] + item }
    }
    markCount += 1
    let turn: Code = [.mark(markCount - 1)] + item + [.progress(markCount - 1), .jump(-item.count - 3)]
    return required + [fork(over: turn.count)] + turn
  }

  private mutating func counts() -> (least: Int, most: Int?)? {
    if accept("*") { return (0, nil) }
    if accept("+") { return (1, nil) }
    if accept("?") { return (0, 1) }
    let before = rest
    if accept("{"), let least = integer() {
      let most = accept(",") ? integer() : least
      if accept("}") { return (least, most) }
    }
    rest = before
    return nil
  }

  private mutating func integer() -> Int? {
    let digits = rest.prefix(9).prefix { (48...57).contains($0) }
    rest.removeFirst(digits.count)
    return Int(String(decoding: digits, as: UTF16.self))
  }

  private mutating func atom() throws -> Code {
    if accept("^") { return [.start] }
    if accept("$") { return [.end] }
    if accept(".") { return [.among(Self.breaks, isNegated: true)] }
    if accept("\\b") { return [.boundary(isNegated: false)] }
    if accept("\\B") { return [.boundary(isNegated: true)] }
    if accept("[") { return [try characterClass()] }
    if accept("(") {
      let code = try group()
      guard accept(")") else { throw Self.invalid }
      return code
    }
    if rest.first == 92, let digit = rest.dropFirst().first, (49...57).contains(digit), accept("\\") {
      return [.group(integer() ?? 0)]
    }
    guard counts() == nil else { throw Self.invalid }
    return [.among(try units(), isNegated: false)]
  }

  private mutating func group() throws -> Code {
    if accept("?:") { return try alternatives() }
    let isNegated = accept("?!")
    if isNegated || accept("?=") {
      let inner: Code = try alternatives() + [.accept]
      return [.lookAhead(length: inner.count, isNegated: isNegated)] + inner
    }
    let mark = markCount
    groupMarks.append(mark)
    markCount += 2
    return [.mark(mark)] + (try alternatives()) + [.mark(mark + 1)]
  }

  private mutating func characterClass() throws -> Pattern.Instruction {
    let isNegated = accept("^")
    var ranges: Units = []
    while !accept("]") {
      var next = try units()
      if next.count == 1, next[0].count == 1, !rest.starts(with: "-]".utf16), accept("-") {
        guard let last = try units().last?.upperBound, last >= next[0].lowerBound else { throw Self.invalid }
        next = [next[0].lowerBound...last]
      }
      ranges += next
    }
    return .among(ranges, isNegated: isNegated)
  }

  /// One character, or an escape that stands for many.
  private mutating func units() throws -> Units {
    let isEscaped = accept("\\")
    guard var unit = rest.popFirst() else { throw Self.invalid }
    guard isEscaped, let letter = Unicode.Scalar(unit) else { return [unit...unit] }
    if let known = ["d": [48...57], "w": Self.word, "s": Self.space][letter.properties.lowercaseMapping] {
      guard letter.properties.isUppercase else { return known }
      return zip([0] + known.map { $0.upperBound + 1 }, known.map { $0.lowerBound - 1 } + [.max]).map { $0...$1 }
    }
    let digits = rest.prefix(letter == "x" ? 2 : letter == "u" ? 4 : 0)
    if let code = UInt16(String(decoding: digits, as: UTF16.self), radix: 16) {
      rest.removeFirst(digits.count)
      unit = code
    }
    unit = letter.controlCode ?? unit
    return [unit...unit]
  }
}
