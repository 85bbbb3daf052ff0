/// How a statement ends.
enum Outcome {
  case normal
  case returned(JSValue)
  case broke(label: String?)
  case continued(label: String?)
}

extension JSInterpreter {
  func execute(_ block: Block, from start: Int = 0, in scope: Scope) throws -> Outcome {
    for function in block.functions { try assign(closure(function.syntax, in: scope), to: function.name, in: scope) }
    for statement in block.statements[start...] {
      let outcome = try execute(statement, in: scope)
      guard case .normal = outcome else { return outcome }
    }
    return .normal
  }

  private func execute(_ id: Statement.ID, in scope: Scope) throws -> Outcome {
    try charge(steps: 1)
    try budget.descend()
    defer { budget.ascend() }
    line = program.lines[id]
    switch program.statements[id] {
    case .empty: break
    case .term(let term): completion = try evaluate(term, in: scope)
    case .declare(let binding, let declarations):
      try charge(steps: declarations.count)
      for (target, value) in declarations where value != nil || binding != .var {
        try bind(value.map { try evaluate($0, in: scope) } ?? .undefined, to: target, as: binding, in: scope)
      }
    case .block(let block): return try execute(block, in: block.needsScope ? newScope(in: scope) : scope)
    case .choose(let test, let first, let second):
      if let branch = try evaluate(test, in: scope).isTrue ? first : second {
        return try execute(branch, in: scope)
      }
    case .loop(let loop): return try run(loop, in: scope)
    case .each(let binding, let target, let source, let takesKeys, let body, let label):
      let source = try evaluate(source, in: scope)
      for item in try takesKeys ? keys(of: source) : sequence(source) {
        let inner = binding == .var ? scope : try newScope(in: scope)
        try bind(item, to: target, as: binding, in: inner)
        if let exit = try execute(body, in: inner).leavingLoop(label) { return exit }
      }
    case .select(let subject, let cases, let block): return try select(subject, cases, block, in: newScope(in: scope))
    case .attempt(let body, let error, let handler, let cleanUp):
      return try attempt(body, error: error, handler: handler, cleanUp: cleanUp, in: scope)
    case .labelled(let label, let body):
      let outcome = try execute(body, in: scope)
      guard case .broke(label) = outcome else { return outcome }
    case .with(let subject, let body):
      let inner = try newScope(in: scope)
      inner.subject = try evaluate(subject, in: scope)
      return try execute(body, in: inner)
    case .return(let term): return .returned(try term.map { try evaluate($0, in: scope) } ?? .undefined)
    case .throw(let term): throw try error(throwing: evaluate(term, in: scope))
    case .break(let label): return .broke(label: label)
    case .continue(let label): return .continued(label: label)
    }
    return .normal
  }

  @inline(never)
  private func run(_ loop: Loop, in outer: Scope) throws -> Outcome {
    var scope = try newScope(in: outer)
    if let start = loop.start { _ = try execute(start, in: scope) }
    var tests = loop.testsFirst
    while try !tests || loop.condition.map({ try evaluate($0, in: scope).isTrue }) ?? true {
      tests = true
      if let exit = try execute(loop.body, in: scope).leavingLoop(loop.label) { return exit }
      // A function made in this turn keeps this turn's `let` variables.
      if !scope.variables.isEmpty, !isKnownUniquelyReferenced(&scope) {
        let variables = scope.variables
        try charge(elements: 2 * variables.count)
        scope = try newScope(in: outer)
        scope.variables = variables
      }
      if let step = loop.step { _ = try evaluate(step, in: scope) }
    }
    return .normal
  }

  @inline(never)
  private func select(_ term: Term.ID, _ cases: [(value: Term.ID?, start: Int)], _ block: Block, in scope: Scope) throws
    -> Outcome
  {
    let subject = try plain(evaluate(term, in: scope))
    try charge(steps: cases.count)
    let match = try cases.first {
      try $0.value.map { try areIdentical(subject, evaluate($0, in: scope)) } ?? false
    }?.start
    guard let start = match ?? cases.first(where: { $0.value == nil })?.start else { return .normal }
    let outcome = try execute(block, from: start, in: scope)
    if case .broke(nil) = outcome { return .normal } else { return outcome }
  }

  @inline(never)
  private func attempt(
    _ body: Statement.ID, error target: Term.ID?, handler: Statement.ID?, cleanUp: Statement.ID?, in scope: Scope
  ) throws -> Outcome {
    func catching(_ work: () throws -> Outcome) throws -> Result<Outcome, JSError> {
      do { return .success(try work()) } catch let error as JSError { return .failure(error) }
    }
    var result = try catching { try execute(body, in: scope) }
    if case .failure(let error) = result, let handler {
      let inner = try newScope(in: scope)
      let caught =
        error.isThrownValue ? thrown : try object(["name": .string(error.name), "message": text(error.message)])
      if let target { try bind(caught, to: target, as: .let, in: inner) }
      result = try catching { try execute(handler, in: inner) }
    }
    if let cleanUp {
      let pending = (thrown, completion)
      let outcome = try execute(cleanUp, in: scope)
      guard case .normal = outcome else { return outcome }
      (thrown, completion) = pending
    }
    return try result.get()
  }

  @inline(never)
  private func error(throwing value: JSValue) throws -> JSError {
    var error = JSError(try string(value))
    (error.isThrownValue, thrown) = (true, value)
    return error
  }
}

extension Outcome {
  /// How the loop ends after a turn that ended so. Nil if it goes on.
  fileprivate func leavingLoop(_ label: String?) -> Outcome? {
    switch self {
    case .normal, .continued(nil), .continued(label): nil
    case .broke(nil): .normal
    default: self
    }
  }
}
