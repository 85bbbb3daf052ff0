extension JSInterpreter {
  @inline(never)
  func closure(_ syntax: FunctionSyntax, in scope: Scope) throws -> JSValue {
    let home = syntax.name == nil ? scope : try newScope(in: scope)
    let function: JSValue = .object(try keep(Closure(syntax, program: program, scope: home)))
    if let name = syntax.name { try declare(name, as: function, in: home) }
    return function
  }

  @inline(never)
  func call(_ callee: Term.ID, _ arguments: [Term.ID], in scope: Scope) throws -> JSValue {
    var this: JSValue = .undefined
    var title = "This"
    let function: JSValue
    switch program.terms[callee] {
    case .member(let owner, let name):
      this = try evaluate(owner, in: scope)
      (function, title) = (try member(name, of: this), name)
    case .element(let owner, let key):
      this = try evaluate(owner, in: scope)
      function = try element(evaluate(key, in: scope), of: this)
    case .variable(let name) where name.text == "eval":
      return try evaluate(source: values(arguments, in: scope).first ?? .undefined, in: scope)
    case .variable(let name):
      (function, title) = (try evaluate(callee, in: scope), name.text)
      this = try subject(owning: name, in: scope)
    default: function = try evaluate(callee, in: scope)
    }
    guard function.identity != nil else { throw JSError("\"\(title)\" is not a function.") }
    return try call(function, this: this, values(arguments, in: scope))
  }

  func call(_ function: JSValue, this: JSValue = .undefined, _ arguments: [JSValue]) throws -> JSValue {
    try charge(steps: 2)
    try budget.descend()
    defer { budget.ascend() }
    switch function {
    case .native(let native): return try native.body(JSCall(interpreter: self, this: this, arguments: arguments))
    case .host(let host): return try host.call(JSCall(interpreter: self, this: this, arguments: arguments))
    case .object(let closure as Closure): return try run(closure, this: this, arguments)
    default: throw JSError("This is not a function.")
    }
  }

  private func run(_ closure: Closure, this: JSValue, _ arguments: [JSValue]) throws -> JSValue {
    let syntax = closure.syntax
    let caller = (program, completion)
    defer { (program, completion) = caller }
    program = closure.program
    let scope = try newScope(in: closure.scope, this: syntax.isArrow ? nil : this.isNothing ? top.this : this)
    for name in syntax.variables {
      try charge(steps: 1)
      try declare(name, as: .undefined, in: scope)
    }
    if syntax.usesArguments { try declare(Name("arguments"), as: array(arguments), in: scope) }
    try bind(arguments, to: syntax.parameters, as: .let, in: scope)
    if case .returned(let value) = try execute(syntax.body, in: scope) { return value }
    return .undefined
  }

  @inline(never)
  func construct(_ maker: JSValue, _ arguments: [JSValue]) throws -> JSValue {
    guard case .object = maker else { return try call(maker, arguments) }
    let made = try keep(JSObject())
    if case .object(let prototype) = try member("prototype", of: maker) { made.prototype = prototype }
    let result = try call(maker, this: .object(made), arguments)
    return result.identity == nil ? .object(made) : result
  }

  /// `eval`, which character rigs use to walk up a chain of parents.
  @inline(never)
  private func evaluate(source: JSValue, in scope: Scope) throws -> JSValue {
    guard case .string(let text) = try plain(source) else { return source }
    try charge(bytes: (text.utf8.count + 4) * JSProgram.bytesPerCharacter)
    let caller = (program, completion, line)
    defer { (program, completion, line) = caller }
    program = try JSProgram(text, depth: budget.limits.expressionDepth - budget.depth)
    topVariables.formUnion(program.variables)
    completion = .undefined
    _ = try execute(program.body, in: newScope(in: scope))
    return completion
  }
}
