extension JSInterpreter {
  func evaluate(_ id: Term.ID, in scope: Scope) throws -> JSValue {
    try charge(steps: 1)
    try budget.descend()
    defer { budget.ascend() }
    switch program.terms[id] {
    case .null: return .null
    case .this: return scope.this
    case .boolean(let value): return .boolean(value)
    case .number(let value): return .number(value)
    case .string(let value): return .string(value)
    case .pattern(let source, let flags): return try pattern(source, flags: flags)
    case .template(let parts): return .string(try join(values(parts, in: scope)))
    case .variable(let name):
      guard let value = try lookUp(name, in: scope) else { throw JSError("\"\(name.text)\" is not defined.") }
      return value
    case .array(let elements): return try array(values(elements, in: scope))
    case .object(let entries): return try object(entries, in: scope)
    case .function(let syntax): return try closure(syntax, in: scope)
    case .spread: throw JSError.syntax("Unexpected \"...\".")
    case .member(let owner, let name): return try member(name, of: evaluate(owner, in: scope))
    case .element(let owner, let key):
      let owner = try evaluate(owner, in: scope)
      return try element(evaluate(key, in: scope), of: owner)
    case .call(let callee, let arguments): return try call(callee, arguments, in: scope)
    case .construct(let maker, let arguments):
      return try construct(evaluate(maker, in: scope), values(arguments, in: scope))
    case .unary(let sign, let operand): return try apply(sign, to: operand, in: scope)
    case .binary(let sign, let left, let right):
      return try apply(sign, evaluate(left, in: scope), evaluate(right, in: scope))
    case .logical(let sign, let left, let right):
      let first = try evaluate(left, in: scope)
      let decides = sign == .coalesce ? !first.isNothing : first.isTrue == (sign == .or)
      return decides ? first : try evaluate(right, in: scope)
    case .conditional(let test, let first, let second):
      return try evaluate(evaluate(test, in: scope).isTrue ? first : second, in: scope)
    case .assign(nil, let target, let source):
      let value = try evaluate(source, in: scope)
      try bind(value, to: target, as: .var, in: scope)
      return value
    case .assign(let sign?, let target, let source):
      return try update(target, in: scope) { try apply(sign, $0, evaluate(source, in: scope)) }
    case .increment(let target, let step, let givesOld):
      var old: Double = 0
      let new = try update(target, in: scope) {
        old = try number($0)
        return .number(old + step)
      }
      return givesOld ? .number(old) : new
    case .sequence(let parts): return try values(parts, in: scope).last ?? .undefined
    }
  }

  @inline(never)
  func values(_ terms: [Term.ID], in scope: Scope) throws -> [JSValue] {
    var values: [JSValue] = []
    values.reserveCapacity(terms.count)
    for term in terms {
      if case .spread(let inner) = program.terms[term] {
        values += try sequence(evaluate(inner, in: scope))
      } else {
        values.append(try evaluate(term, in: scope))
      }
    }
    return values
  }

  @inline(never)
  private func object(_ entries: [(key: Term.ID, value: Term.ID)], in scope: Scope) throws -> JSValue {
    let made = try object([:])
    for entry in entries {
      try setElement(evaluate(entry.key, in: scope), of: made, to: evaluate(entry.value, in: scope))
    }
    return made
  }

  @inline(never)
  private func apply(_ sign: UnaryOperator, to operand: Term.ID, in scope: Scope) throws -> JSValue {
    switch (sign, program.terms[operand]) {
    case (.typeof, .variable(let name)): return .string(try (lookUp(name, in: scope) ?? .undefined).typeName)
    case (.delete, .member(let owner, let name)): return try delete(.string(name), from: evaluate(owner, in: scope))
    case (.delete, .element(let owner, let key)):
      return try delete(evaluate(key, in: scope), from: evaluate(owner, in: scope))
    default: break
    }
    let value = try evaluate(operand, in: scope)
    switch sign {
    case .negate: return try apply(.multiply, value, .number(-1))
    case .plus: return .number(try number(value))
    case .not: return .boolean(!value.isTrue)
    case .complement: return .number(Double(~(try bits(value))))
    case .typeof: return .string(value.typeName)
    case .void: return .undefined
    case .delete: return .boolean(false)
    }
  }

  private func delete(_ key: JSValue, from owner: JSValue) throws -> JSValue {
    if case .object(let object) = owner {
      try object.set(string(key), to: nil, in: self)
    } else {
      try setElement(key, of: owner, to: .undefined)
    }
    return .boolean(true)
  }
}
