extension Parser {
  mutating func script() throws -> Block {
    var body = Block()
    while token.kind != .end { try extend(&body) }
    return body
  }

  mutating func block() throws -> Block {
    try expect("{")
    var body = Block()
    while !accept("}") { try extend(&body) }
    return body
  }

  private mutating func extend(_ block: inout Block) throws {
    guard accept("function") else {
      if spelling() == "let" || spelling() == "const" { block.needsScope = true }
      return block.statements.append(try statement())
    }
    let name = try name()
    variables.append(name)
    block.functions.append((name, try nested { try $0.function(named: nil) }))
  }

  private mutating func statement(label: String? = nil) throws -> Statement.ID {
    let line = token.line
    return add(try nested { try $0.compoundStatement(label: label) }, line: line)
  }

  private mutating func compoundStatement(label: String?) throws -> Statement {
    if spelling() == "{" { return .block(try block()) }
    if accept(";") { return .empty }
    if accept("if") { return .choose(try condition(), try statement(), else: accept("else") ? try statement() : nil) }
    if accept("while") { return .loop(Loop(condition: try condition(), body: try statement(), label: label)) }
    if accept("for") { return try forLoop(label: label) }
    if accept("switch") { return try selection() }
    if accept("try") { return try attempt() }
    if accept("with") { return .with(try condition(), try statement()) }
    if accept("do") {
      let body = try statement()
      try expect("while")
      defer { _ = accept(";") }
      return .loop(Loop(condition: try condition(), body: body, testsFirst: false, label: label))
    }
    if spelling(ahead: 1) == ":", isAtName {
      let label = try name().text
      advance()
      return .labelled(label, try statement(label: label))
    }
    let simple = try simpleStatement()
    guard isAtEndOfStatement else { throw unexpected(wanting: "\";\"") }
    _ = accept(";")
    return simple
  }

  /// After Effects' older engine needs no semicolon before `else`.
  private var isAtEndOfStatement: Bool {
    token.startsLine || token.kind == .end || [";", "}", "else"].contains(spelling())
  }

  @inline(never)
  private mutating func simpleStatement() throws -> Statement {
    if accept("return") { return .return(isAtEndOfStatement ? nil : try expression()) }
    if accept("throw") { return .throw(try expression()) }
    if accept("break") { return .break(isAtEndOfStatement ? nil : try name().text) }
    if accept("continue") { return .continue(isAtEndOfStatement ? nil : try name().text) }
    guard let binding = Binding(rawValue: spelling()) else { return .term(try expression()) }
    advance()
    var declarations: [(target: Term.ID, value: Term.ID?)] = []
    repeat {
      declarations.append((try target(binding), accept("=") ? try assignment() : nil))
    } while accept(",")
    return .declare(binding, declarations)
  }

  private mutating func target(_ binding: Binding) throws -> Term.ID {
    let first: Term.ID = terms.count
    let target = ["[", "{"].contains(spelling()) ? try primary() : add(.variable(try name()))
    for case .variable(let name) in terms[first...] where binding == .var { variables.append(name) }
    return target
  }

  private mutating func condition() throws -> Term.ID {
    try expect("(")
    let condition = try expression()
    try expect(")")
    return condition
  }

  @inline(never)
  private mutating func forLoop(label: String?) throws -> Statement {
    try expect("(")
    var loop = Loop(label: label)
    let line = token.line
    var start: Statement = .empty
    if ["in", "of"].contains(spelling(ahead: 1)) {
      start = .declare(.var, [(add(.variable(try name())), nil)])
    } else if spelling() != ";" {
      start = try simpleStatement()
    }
    if case .declare(let binding, let declared) = start, ["in", "of"].contains(spelling()) {
      let takesKeys = spelling() == "in"
      advance()
      let source = try expression()
      try expect(")")
      return .each(
        binding, target: declared[0].target, in: source, takesKeys: takesKeys, body: try statement(), label: label)
    }
    loop.start = add(start, line: line)
    try expect(";")
    if spelling() != ";" { loop.condition = try expression() }
    try expect(";")
    if spelling() != ")" { loop.step = try expression() }
    try expect(")")
    loop.body = try statement()
    return .loop(loop)
  }

  @inline(never)
  private mutating func selection() throws -> Statement {
    let subject = try condition()
    var cases: [(value: Term.ID?, start: Int)] = []
    var body = Block()
    try expect("{")
    while !accept("}") {
      if accept("case") || accept("default") {
        cases.append((spelling() == ":" ? nil : try expression(), body.statements.count))
        try expect(":")
      } else {
        try extend(&body)
      }
    }
    return .select(subject, cases: cases, body)
  }

  @inline(never)
  private mutating func attempt() throws -> Statement {
    let body = try statement()
    let catches = accept("catch")
    let error = catches && spelling() == "(" ? try condition() : nil
    return .attempt(
      body, error: error, handler: catches ? try statement() : nil, cleanUp: accept("finally") ? try statement() : nil)
  }
}
