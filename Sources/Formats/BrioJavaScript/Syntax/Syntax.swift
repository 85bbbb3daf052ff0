/// A variable's name. Comparing two is comparing their fingerprints.
struct Name: Sendable {
  let text: String
  let fingerprint: UInt64

  init(_ text: String) {
    self.text = text
    fingerprint = text.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }
}

/// A node refers to others by their place in the program's lists, so that freeing a long chain does not recurse.
enum Term: Sendable {
  typealias ID = Int

  case null, this
  case boolean(Bool)
  case number(Double)
  case string(String)
  case pattern(String, flags: String)
  case template([ID])
  case variable(Name)
  case array([ID])
  case object([(key: ID, value: ID)])
  case function(FunctionSyntax)
  case spread(ID)
  case member(ID, String)
  case element(ID, ID)
  case call(ID, [ID])
  case construct(ID, [ID])
  case unary(UnaryOperator, ID)
  case binary(JSOperator, ID, ID)
  case logical(LogicalOperator, ID, ID)
  case conditional(ID, ID, ID)
  case assign(JSOperator?, target: ID, value: ID)
  case increment(ID, by: Double, givesOld: Bool)
  case sequence([ID])
}

enum UnaryOperator: String, Sendable {
  case negate = "-"
  case plus = "+"
  case not = "!"
  case complement = "~"
  case typeof, void, delete
}

enum LogicalOperator: String, Sendable {
  case and = "&&"
  case or = "||"
  case coalesce = "??"
}

enum Statement: Sendable {
  typealias ID = Int

  case empty
  case term(Term.ID)
  /// A target is a variable, or an array or an object to take apart.
  case declare(Binding, [(target: Term.ID, value: Term.ID?)])
  case block(Block)
  case choose(Term.ID, ID, else: ID?)
  case loop(Loop)
  indirect case each(Binding, target: Term.ID, in: Term.ID, takesKeys: Bool, body: ID, label: String?)
  /// A case has the place in the block where it starts. The default has no value.
  indirect case select(Term.ID, cases: [(value: Term.ID?, start: Int)], Block)
  indirect case attempt(ID, error: Term.ID?, handler: ID?, cleanUp: ID?)
  case labelled(String, ID)
  case with(Term.ID, ID)
  case `return`(Term.ID?)
  case `throw`(Term.ID)
  case `break`(String?)
  case `continue`(String?)
}

enum Binding: String, Sendable {
  case `var`, `let`, const
}

struct Block: Sendable {
  var statements: [Statement.ID] = []
  /// They exist from the start of the block.
  var functions: [(name: Name, syntax: FunctionSyntax)] = []
  var needsScope: Bool = false
}

struct Loop: Sendable {
  var start: Statement.ID?
  var condition: Term.ID?
  var step: Term.ID?
  var body: Statement.ID = 0
  var testsFirst: Bool = true
  var label: String?
}

final class FunctionSyntax: Sendable {
  /// Of a function expression, which can call itself by it.
  let name: Name?
  let parameters: [Term.ID]
  /// Those declared with `var` or `function`.
  let variables: [Name]
  let body: Block
  let isArrow: Bool
  let usesArguments: Bool

  init(name: Name?, parameters: [Term.ID], variables: [Name], body: Block, isArrow: Bool, usesArguments: Bool) {
    (self.name, self.parameters, self.variables) = (name, parameters, variables)
    (self.body, self.isArrow, self.usesArguments) = (body, isArrow, usesArguments)
  }
}
