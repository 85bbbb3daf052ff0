/// Something that can be part of a cycle or a long chain. The interpreter empties each when it is done.
package class HeapCell {
  func empty() {}
}

package final class JSArray: HeapCell {
  package internal(set) var elements: [JSValue]

  init(_ elements: [JSValue]) { self.elements = elements }

  override func empty() { elements = [] }
}

package class JSObject: HeapCell {
  /// In the order of their making.
  private(set) var keys: [String] = []
  private(set) var members: [String: JSValue] = [:]
  var prototype: JSObject?

  package func own(_ key: String) -> JSValue? { members[key] }

  /// Nil deletes the member.
  func set(_ key: String, to value: JSValue?, in interpreter: JSInterpreter) throws {
    guard let value else {
      try interpreter.charge(steps: keys.count * (1 + key.utf8.count / 16))
      if members.removeValue(forKey: key) != nil { keys.removeAll { $0 == key } }
      return
    }
    guard members.updateValue(value, forKey: key) == nil else { return }
    keys.append(key)
    try interpreter.charge(bytes: 96)
  }

  override func empty() { (keys, members, prototype) = ([], [:], nil) }
}

/// A script's function, with the variables that it can see.
final class Closure: JSObject {
  let syntax: FunctionSyntax
  let program: JSProgram
  private(set) var scope: Scope?

  init(_ syntax: FunctionSyntax, program: JSProgram, scope: Scope) {
    (self.syntax, self.program, self.scope) = (syntax, program, scope)
  }

  override func empty() {
    super.empty()
    scope = nil
  }
}

/// The variables of a function's call or of a block.
final class Scope {
  struct Variable {
    let fingerprint: UInt64
    var value: JSValue
    var isConstant: Bool = false
  }

  let parent: Scope?
  let this: JSValue
  var variables: [Variable] = []
  /// The object of a `with` statement.
  var subject: JSValue?

  init(parent: Scope?, this: JSValue) { (self.parent, self.this) = (parent, this) }

  func index(of name: Name) -> Int? {
    variables.indices.first { variables[$0].fingerprint == name.fingerprint }
  }
}
