import Glibc

/// The built-in objects. None of them reads a clock, a file or a source of randomness.
enum Library {
  static func global(_ name: String) -> JSValue? {
    if let function = functions[name] { return .native(function) }
    return name == "undefined"
      ? .undefined : name == "NaN" ? .number(.nan) : name == "Infinity" ? .number(.infinity) : nil
  }

  private static let functions: [String: JSNative] = JSNative.table(
    numberParsers.merging([
      "isNaN": { .boolean(try $0.number(0).isNaN) }, "isFinite": { .boolean(try $0.number(0).isFinite) },
      "Boolean": { .boolean($0[0].isTrue) },
      "RegExp": { try $0.interpreter.pattern($0.string(0, else: ""), flags: $0.string(1, else: "")) },
    ]) { first, _ in first }
  ).merging([
    "Math": math, "Array": array, "Object": object, "Number": number, "String": string, "Error": error,
    "TypeError": error, "RangeError": error,
  ]) { first, _ in first }

  static let error = JSNative {
    try $0.interpreter.object(["name": .string("Error"), "message": .string($0.string(0, else: ""))])
  }

  static let object = JSNative(functions: [
    "keys": { try $0.interpreter.array($0.interpreter.keys(of: $0[0])) },
    "values": { call in
      try call.interpreter.array(
        call.interpreter.keys(of: call[0]).map { try call.interpreter.element($0, of: call[0]) })
    },
    "create": { call in
      let made = try call.interpreter.keep(JSObject())
      if case .object(let prototype) = call[0] { made.prototype = prototype }
      return .object(made)
    },
  ]) { try $0.interpreter.object([:]) }

  static let objectMethods: [String: JSNative] = JSNative.table([
    "toString": { .string(try $0.interpreter.string($0.this)) }, "valueOf": { try $0.interpreter.plain($0.this) },
    "hasOwnProperty": { call in
      let key: JSValue = .string(try call.string(0))
      return .boolean(try call.interpreter.keys(of: call.this).contains { try call.interpreter.areIdentical($0, key) })
    },
  ])

  static let functionMethods: [String: JSNative] = JSNative.table([
    "call": { try $0.interpreter.call($0.this, this: $0[0], Array($0.arguments.dropFirst())) },
    "apply": { try $0.interpreter.call($0.this, this: $0[0], $0.interpreter.elements($0[1]) ?? []) },
  ])
}
