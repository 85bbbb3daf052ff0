extension Parser {
  mutating func expression() throws -> Term.ID {
    var parts = [try assignment()]
    while accept(",") { parts.append(try assignment()) }
    return parts.count == 1 ? parts[0] : add(.sequence(parts))
  }

  /// Of an array, or an argument or a parameter.
  mutating func element() throws -> Term.ID { accept("...") ? add(.spread(try assignment())) : try assignment() }

  mutating func assignment() throws -> Term.ID {
    try nested { try $0.isAtArrow ? $0.add(.function($0.function(named: nil, isArrow: true))) : $0.plainAssignment() }
  }

  private var isAtArrow: Bool {
    guard token.kind == .sign("(") else { return spelling(ahead: 1) == "=>" }
    var open = 0
    for index in position..<tokens.count {
      guard case .sign(let sign) = tokens[index].kind else { continue }
      open += sign == "(" ? 1 : sign == ")" ? -1 : 0
      if open == 0 { return tokens[index + 1].spelling == "=>" }
    }
    return false
  }

  private mutating func plainAssignment() throws -> Term.ID {
    let left = try binary(above: 0)
    if accept("?") {
      let first = try assignment()
      try expect(":")
      return add(.conditional(left, first, try assignment()))
    }
    // Comparisons have been taken already, so any other sign that ends so assigns.
    guard case .sign(let sign) = token.kind, sign.utf8.last == UInt8(ascii: "=") else { return left }
    advance()
    return add(.assign(JSOperator(rawValue: String(sign.dropLast())), target: left, value: try assignment()))
  }

  private static let precedences: [String: Int] = Dictionary(
    uniqueKeysWithValues: [
      "|| ??", "&&", "|", "^", "&", "== != === !==", "< > <= >= instanceof in", "<< >> >>>", "+ -", "* / %", "**",
    ].enumerated().flatMap { level, signs in signs.split(separator: " ").map { (String($0), level + 1) } })

  private mutating func binary(above floor: Int) throws -> Term.ID {
    var left = try unary()
    while let precedence = Self.precedences[spelling()], precedence > floor {
      let sign = spelling()
      advance()
      let right = try nested { try $0.binary(above: sign == "**" ? precedence - 1 : precedence) }
      if let logical = LogicalOperator(rawValue: sign) { left = add(.logical(logical, left, right)) }
      if let plain = JSOperator(rawValue: sign) { left = add(.binary(plain, left, right)) }
    }
    return left
  }

  private mutating func unary() throws -> Term.ID {
    if let sign = UnaryOperator(rawValue: spelling()) {
      advance()
      return add(.unary(sign, try nested { try $0.unary() }))
    }
    if let step = increment() {
      return add(.increment(try nested { try $0.unary() }, by: step, givesOld: false))
    }
    let operand = try chain(allowsCalls: true)
    guard !token.startsLine, let step = increment() else { return operand }
    return add(.increment(operand, by: step, givesOld: true))
  }

  private mutating func increment() -> Double? { accept("++") ? 1 : accept("--") ? -1 : nil }

  private mutating func chain(allowsCalls: Bool) throws -> Term.ID {
    var left = try primary()
    while true {
      if accept(".") {
        guard case .word(let word) = token.kind else { throw unexpected(wanting: "a name") }
        advance()
        left = add(.member(left, word))
      } else if accept("[") {
        left = add(.element(left, try expression()))
        try expect("]")
      } else if allowsCalls, accept("(") {
        left = add(.call(left, try list(until: ")") { try $0.element() }))
      } else {
        return left
      }
    }
  }

  mutating func primary() throws -> Term.ID {
    if accept("(") {
      let inner = try expression()
      try expect(")")
      return inner
    }
    if accept("[") { return add(.array(try list(until: "]") { try $0.element() })) }
    if accept("{") { return add(.object(try list(until: "}") { try $0.entry() })) }
    if accept("function") { return add(.function(try function(named: isAtName ? name() : nil))) }
    if accept("new") {
      let maker = try nested { try $0.chain(allowsCalls: false) }
      return add(.construct(maker, accept("(") ? try list(until: ")") { try $0.element() } : []))
    }
    return add(try atom())
  }

  @inline(never)
  private mutating func atom() throws -> Term {
    if isAtName {
      if spelling() == "arguments" { usesArguments = true }
      return .variable(try name())
    }
    let term: Term
    switch token.kind {
    case .number(let number): term = .number(number)
    case .string(let string): term = .string(string)
    case .pattern(let source, let flags): term = .pattern(source, flags: flags)
    case .template: return try template()
    case .word("true"), .word("false"): term = .boolean(spelling() == "true")
    case .word("null"): term = .null
    case .word("this"): term = .this
    default: throw unexpected(wanting: "a value")
    }
    advance()
    return term
  }

  private mutating func template() throws -> Term {
    var parts: [Term.ID] = []
    while case .template(let text, let isLast) = token.kind {
      advance()
      parts.append(add(.string(text)))
      if isLast { return .template(parts) }
      parts.append(try expression())
    }
    throw unexpected(wanting: "\"}\"")
  }

  private mutating func entry() throws -> (key: Term.ID, value: Term.ID) {
    let key: Term.ID
    if case .word(let word) = token.kind {
      key = add(.string(word))
      guard [":", "("].contains(spelling(ahead: 1)) else { return (key, try assignment()) }
      advance()
    } else if accept("[") {
      key = try assignment()
      try expect("]")
    } else {
      key = add(try atom())
    }
    if spelling() == "(" { return (key, add(.function(try function(named: nil)))) }
    try expect(":")
    return (key, try assignment())
  }
}
