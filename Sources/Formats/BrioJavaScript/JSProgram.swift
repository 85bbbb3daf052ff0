import BrioFiles

/// A parsed script. It never changes, so any number of interpreters can run it at once.
package final class JSProgram: Sendable {
  /// About the most memory that parsing takes for each byte of a script.
  static let bytesPerCharacter: Int = 64

  let terms: [Term]
  let statements: [Statement]
  /// Of each statement.
  let lines: [Int]
  let body: Block
  let variables: Set<UInt64>

  /// - Throws: `JSError` or `JSLimit`.
  package convenience init(_ source: String, limits: Limits) throws {
    guard source.utf8.count <= limits.expressionBytes / Self.bytesPerCharacter else { throw JSLimit.memory }
    try self.init(source, depth: limits.expressionDepth)
  }

  init(_ source: String, depth: Int) throws {
    var parser = Parser(tokens: try Lexer.tokens(of: source), depthLeft: depth)
    body = try parser.script()
    (terms, statements, lines) = (parser.terms, parser.statements, parser.lines)
    variables = Set(parser.variables.map(\.fingerprint))
  }
}
