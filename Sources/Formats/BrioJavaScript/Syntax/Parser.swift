/// Recursive descent over tokens. The grammar is in the extensions.
struct Parser {
  /// What one level of syntax counts for against the depth limit, as it takes several stack frames.
  private static let level: Int = 4
  private static let keywords = Set(
    """
    break case catch class const continue default delete do else finally for function if in instanceof new return \
    switch throw try typeof var void while with true false null this
    """.split(separator: " ").map(String.init))

  let tokens: [Token]
  var depthLeft: Int
  var position: Int = 0
  var terms: [Term] = []
  var statements: [Statement] = []
  var lines: [Int] = []
  /// Those of the function being read.
  var variables: [Name] = []
  var usesArguments: Bool = false

  var token: Token { tokens[position] }

  func spelling(ahead: Int = 0) -> String { tokens[min(position + ahead, tokens.count - 1)].spelling }

  mutating func advance() { position = min(position + 1, tokens.count - 1) }

  mutating func accept(_ expected: String) -> Bool {
    guard spelling() == expected else { return false }
    advance()
    return true
  }

  mutating func expect(_ expected: String) throws {
    guard accept(expected) else { throw unexpected(wanting: "\"\(expected)\"") }
  }

  func unexpected(wanting wanted: String) -> JSError {
    let found = token.kind == .end ? "the end" : spelling().isEmpty ? "a literal" : "\"\(spelling())\""
    return .syntax("Expected \(wanted) but found \(found).", line: token.line)
  }

  var isAtName: Bool {
    if case .word(let word) = token.kind { !Self.keywords.contains(word) } else { false }
  }

  mutating func name() throws -> Name {
    guard isAtName else { throw unexpected(wanting: "a name") }
    defer { advance() }
    return Name(spelling())
  }

  mutating func add(_ term: Term) -> Term.ID {
    terms.append(term)
    return terms.count - 1
  }

  mutating func add(_ statement: Statement, line: Int) -> Statement.ID {
    statements.append(statement)
    lines.append(line)
    return statements.count - 1
  }

  mutating func nested<Result>(_ read: (inout Parser) throws -> Result) throws -> Result {
    depthLeft -= Self.level
    defer { depthLeft += Self.level }
    guard depthLeft >= 0 else { throw JSLimit.depth }
    return try read(&self)
  }

  /// Items between commas, up to and including a closing bracket.
  mutating func list<Item>(until closer: String, _ read: (inout Parser) throws -> Item) throws -> [Item] {
    var items: [Item] = []
    while !accept(closer) {
      items.append(try read(&self))
      if spelling() != closer, !accept(",") { throw unexpected(wanting: "\",\" or \"\(closer)\"") }
    }
    return items
  }

  /// From the parameters on.
  @inline(never)
  mutating func function(named name: Name?, isArrow: Bool = false) throws -> FunctionSyntax {
    let outer: (variables: [Name], usesArguments: Bool) = (variables, usesArguments)
    (variables, usesArguments) = ([], false)
    defer { (variables, usesArguments) = (outer.variables, outer.usesArguments || isArrow && usesArguments) }
    let parameters =
      accept("(") ? try list(until: ")") { try $0.element() } : [add(.variable(try self.name()))]
    if isArrow { try expect("=>") }
    let line = token.line
    let body =
      isArrow && spelling() != "{" ? Block(statements: [add(.return(try assignment()), line: line)]) : try block()
    return FunctionSyntax(
      name: name, parameters: parameters, variables: variables, body: body, isArrow: isArrow,
      usesArguments: usesArguments && !isArrow)
  }
}
