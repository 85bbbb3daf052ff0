struct Lexer {
  private static let signs = Set(
    """
    { } ( ) [ ] ; , . ... ? : ?? => ~ ! ++ -- && || < > <= >= == != === !== = + - * / % ** & | ^ << >> >>> \
    += -= *= /= %= **= &= |= ^= <<= >>= >>>=
    """.split(separator: " ").map(String.init))
  private static let wordsBeforeValues: Set<String> = ["return", "typeof", "case", "in", "of", "else", "void", "throw"]

  private let text: [Unicode.Scalar]
  private var position: Int = 0
  private var line: Int = 1
  private var tokens: [Token] = []
  /// For each open brace, whether it is a template's.
  private var braces: [Bool] = []

  static func tokens(of source: String) throws -> [Token] {
    var lexer = Lexer(text: Array(source.unicodeScalars))
    repeat {
      let lineBefore = lexer.line
      lexer.skipSpace()
      let line = lexer.line
      lexer.tokens.append(Token(kind: try lexer.next(), line: line, startsLine: line > lineBefore))
    } while lexer.tokens.last?.kind != .end
    return lexer.tokens
  }

  private init(text: [Unicode.Scalar]) { self.text = text }

  private func peek(_ ahead: Int = 0) -> Unicode.Scalar {
    position + ahead < text.count ? text[position + ahead] : "\0"
  }

  private mutating func take() throws -> Unicode.Scalar {
    guard position < text.count else { throw JSError.syntax("The script ends too soon.", line: line) }
    if peek() == "\n" || peek() == "\r" && peek(1) != "\n" { line += 1 }
    position += 1
    return text[position - 1]
  }

  private mutating func take(while fits: (Unicode.Scalar) -> Bool) -> String {
    let start = position
    skip(while: fits)
    return string(start..<position)
  }

  private mutating func skip(while fits: (Unicode.Scalar) -> Bool) {
    while position < text.count, fits(peek()), (try? take()) != nil {}
  }

  private func string(_ range: Range<Int>) -> String {
    guard text[range].allSatisfy(\.isASCII) else { return String(String.UnicodeScalarView(text[range])) }
    return String(unsafeUninitializedCapacity: range.count) { bytes in
      for index in range { bytes[index - range.lowerBound] = UInt8(truncatingIfNeeded: text[index].value) }
      return range.count
    }
  }

  private mutating func skipSpace() {
    while true {
      skip { $0.isScriptSpace }
      guard peek() == "/", peek(1) == "/" || peek(1) == "*" else { return }
      position += 2
      if peek(-1) == "/" {
        skip { $0 != "\n" && $0 != "\r" }
      } else {
        while !(peek() == "*" && peek(1) == "/"), (try? take()) != nil {}
        position = min(position + 2, text.count)
      }
    }
  }

  private mutating func next() throws -> Token.Kind {
    guard position < text.count else { return .end }
    let first = peek()
    if first.isDigit || first == "." && peek(1).isDigit { return try number() }
    if first.isInName {
      let word = take { $0.isInName }
      guard word.utf8.count <= 1000 else { throw JSError.syntax("A name is over 1000 bytes long.", line: line) }
      return .word(word)
    }
    if first == "\"" || first == "'" { return .string(try quoted(until: take())) }
    if first == "`" || first == "}" && braces.popLast() == true {
      position += 1
      let part = try quoted(until: "`")
      if peek(-1) == "{" { braces.append(true) }
      return .template(part, isLast: peek(-1) == "`")
    }
    if first == "/", expectsValue { return try pattern() }
    if first == "{" { braces.append(false) }
    let longest =
      switch peek(1) {
      case "=", ".", "?", ">", "+", "-", "&", "|", "*", "<": min(4, text.count - position)
      default: 1
      }
    for length in (1...longest).reversed() {
      let sign = string(position..<position + length)
      guard Self.signs.contains(sign) else { continue }
      position += length
      return .sign(sign)
    }
    throw JSError.syntax("Unexpected \"\(first)\".", line: line)
  }

  /// Tells a regular expression from a division.
  private var expectsValue: Bool {
    switch tokens.last?.kind {
    case .sign(let sign): ![")", "]", "}", "++", "--"].contains(sign)
    case .word(let word): Self.wordsBeforeValues.contains(word)
    case nil, .template(_, isLast: false): true
    default: false
    }
  }

  private mutating func number() throws -> Token.Kind {
    var digits = take { $0.isDigit }
    if peek() == "." { digits += String(try take()) }
    digits += take { $0.isInName }
    if peek(-1) == "e" || peek(-1) == "E", peek() == "-" || peek() == "+", !digits.lowercased().hasPrefix("0x") {
      digits += String(try take()) + take { $0.isDigit }
    }
    let value = NumberText.value(of: digits)
    guard !value.isNaN else { throw JSError.syntax("\"\(digits)\" is not a number.", line: line) }
    return .number(value)
  }

  private mutating func quoted(until quote: Unicode.Scalar) throws -> String {
    var units: [UInt16] = []
    while true {
      let next = try take()
      if next == quote { break }
      if quote == "`", next == "$", peek() == "{" {
        position += 1
        break
      }
      units += next == "\\" ? try escape() : Array(next.utf16)
    }
    return String(decoding: units, as: UTF16.self)
  }

  private mutating func escape() throws -> [UInt16] {
    let letter = try take()
    if let control = letter.controlCode { return [control] }
    if letter == "\r", peek() == "\n" { _ = try take() }
    if letter == "\r" || letter == "\n" { return [] }
    guard letter == "x" || letter == "u" else { return letter == "b" ? [8] : Array(letter.utf16) }
    var digits = ""
    if peek() == "{" {
      digits = String(take { $0 != "}" }.dropFirst())
      _ = try take()
    } else {
      for _ in 0..<(letter == "x" ? 2 : 4) { digits.unicodeScalars.append(try take()) }
    }
    guard let code = UInt32(digits, radix: 16) else { throw JSError.syntax("An escape is wrong.", line: line) }
    return UInt16(exactly: code).map { [$0] } ?? Array((Unicode.Scalar(code) ?? "\u{FFFD}").utf16)
  }

  private mutating func pattern() throws -> Token.Kind {
    var source = ""
    var isInClass = false
    position += 1
    while isInClass || peek() != "/" {
      let next = try take()
      source.unicodeScalars.append(next)
      if next == "\\" { source.unicodeScalars.append(try take()) }
      if next == "[" || next == "]" { isInClass = next == "[" }
    }
    position += 1
    return .pattern(source, flags: take { $0.isInName })
  }
}
