extension JSInterpreter {
  /// Nil if there is no such variable.
  func lookUp(_ name: Name, in scope: Scope) throws -> JSValue? {
    var next: Scope? = scope
    while let current = next {
      try charge(steps: 1 + current.variables.count / 16)
      if let index = current.index(of: name) { return current.variables[index].value }
      if let found = try member(name, ofSubjectOf: current) { return found }
      next = current.parent
    }
    try charge(reading: name.text)
    return try Library.global(name.text) ?? globals.member(name.text, in: self)
      ?? (topVariables.contains(name.fingerprint) ? .undefined : nil)
  }

  /// The object of the `with` statement that a name belongs to, which a call by that name is made on.
  func subject(owning name: Name, in scope: Scope) throws -> JSValue {
    var next: Scope? = scope
    while let current = next {
      if try member(name, ofSubjectOf: current) != nil { return current.subject ?? .undefined }
      next = current.parent
    }
    return .undefined
  }

  private func member(_ name: Name, ofSubjectOf scope: Scope) throws -> JSValue? {
    guard let subject = scope.subject else { return nil }
    let found = try member(name.text, of: subject)
    if case .undefined = found { return nil } else { return found }
  }

  func declare(_ name: Name, as value: JSValue, isConstant: Bool = false, in scope: Scope) throws {
    try charge(steps: scope.variables.count / 16)
    if let index = scope.index(of: name) {
      scope.variables[index].value = value
      return
    }
    try charge(bytes: MemoryLayout<Scope.Variable>.stride)
    scope.variables.append(Scope.Variable(fingerprint: name.fingerprint, value: value, isConstant: isConstant))
  }

  func assign(_ value: JSValue, to name: Name, in scope: Scope) throws {
    var next: Scope? = scope
    while let current = next {
      try charge(steps: 1 + current.variables.count / 16)
      if let index = current.index(of: name) {
        guard !current.variables[index].isConstant else { throw JSError("\"\(name.text)\" is a constant.") }
        current.variables[index].value = value
        return
      }
      next = current.parent
    }
    try declare(name, as: value, in: top)
  }

  /// Stores a value, or takes it apart into several targets. With `var`, the targets exist already.
  func bind(_ value: JSValue, to target: Term.ID, as binding: Binding, in scope: Scope) throws {
    try charge(steps: 1)
    try budget.descend()
    defer { budget.ascend() }
    switch program.terms[target] {
    case .variable(let name) where binding == .var: try assign(value, to: name, in: scope)
    case .variable(let name): try declare(name, as: value, isConstant: binding == .const, in: scope)
    case .member(let owner, let name): try setElement(.string(name), of: evaluate(owner, in: scope), to: value)
    case .element(let owner, let key):
      let owner = try evaluate(owner, in: scope)
      try setElement(evaluate(key, in: scope), of: owner, to: value)
    case .array(let targets): try bind(sequence(value), to: targets, as: binding, in: scope)
    case .object(let entries):
      for entry in entries {
        try bind(element(evaluate(entry.key, in: scope), of: value), to: entry.value, as: binding, in: scope)
      }
    case .assign(nil, let inner, let fallback):
      try bind(value.typeName == "undefined" ? evaluate(fallback, in: scope) : value, to: inner, as: binding, in: scope)
    default: throw JSError.syntax("This cannot be assigned to.")
    }
  }

  func bind(_ values: [JSValue], to targets: [Term.ID], as binding: Binding, in scope: Scope) throws {
    for (index, target) in targets.enumerated() {
      if case .spread(let rest) = program.terms[target] {
        try bind(array(Array(values.dropFirst(index))), to: rest, as: binding, in: scope)
      } else {
        try bind(index < values.count ? values[index] : .undefined, to: target, as: binding, in: scope)
      }
    }
  }

  /// Changes a variable or a member, working out whose it is only once.
  @inline(never)
  func update(_ target: Term.ID, in scope: Scope, _ change: (JSValue) throws -> JSValue) throws -> JSValue {
    let (owner, key): (JSValue, JSValue)
    switch program.terms[target] {
    case .member(let base, let name): (owner, key) = (try evaluate(base, in: scope), .string(name))
    case .element(let base, let index): (owner, key) = (try evaluate(base, in: scope), try evaluate(index, in: scope))
    default:
      let value = try change(evaluate(target, in: scope))
      try bind(value, to: target, as: .var, in: scope)
      return value
    }
    let value = try change(element(key, of: owner))
    try setElement(key, of: owner, to: value)
    return value
  }

  func newScope(in parent: Scope?, this: JSValue? = nil) throws -> Scope {
    try charge(bytes: 64)
    return Scope(parent: parent, this: this ?? parent?.this ?? .undefined)
  }
}
