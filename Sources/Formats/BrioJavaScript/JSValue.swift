package enum JSValue {
  case undefined, null
  case boolean(Bool)
  case number(Double)
  case string(String)
  case array(JSArray)
  /// Also a script's own function, or a regular expression.
  case object(JSObject)
  case native(JSNative)
  case host(any JSHost)

  package init(_ count: Int) { self = .number(Double(count)) }

  package var isNothing: Bool {
    switch self {
    case .undefined, .null: true
    default: false
    }
  }

  package var isTrue: Bool {
    switch self {
    case .undefined, .null: false
    case .boolean(let value): value
    case .number(let value): value != 0 && !value.isNaN
    case .string(let value): !value.isEmpty
    default: true
    }
  }

  /// As `typeof` gives it.
  var typeName: String {
    switch self {
    case .undefined: "undefined"
    case .boolean: "boolean"
    case .number: "number"
    case .string: "string"
    case .native, .object(is Closure): "function"
    default: "object"
    }
  }

  /// Nil for a value that is not an object.
  var identity: ObjectIdentifier? {
    switch self {
    case .array(let array): ObjectIdentifier(array)
    case .object(let object): ObjectIdentifier(object)
    case .native(let native): ObjectIdentifier(native)
    case .host(let host): host.identity
    default: nil
    }
  }
}

/// Something outside the interpreter that a script may use.
package protocol JSHost: AnyObject {
  /// The same for two objects that stand for the same thing.
  var identity: ObjectIdentifier { get }
  /// Nil if there is no such member.
  func member(_ name: String, in interpreter: JSInterpreter) throws -> JSValue?
  func call(_ call: JSCall) throws -> JSValue
  /// What the object stands for where a number, an array or a string is wanted.
  func value(in interpreter: JSInterpreter) throws -> JSValue?
}

extension JSHost {
  package var identity: ObjectIdentifier { ObjectIdentifier(self) }
  package func call(_ call: JSCall) throws -> JSValue { throw JSError("This object is not a function.") }
  package func value(in interpreter: JSInterpreter) throws -> JSValue? { nil }
}

/// A function written in Swift. All scripts share it, so none can change it.
package final class JSNative: Sendable {
  package typealias Body = @Sendable (JSCall) throws -> JSValue

  let body: Body
  let constants: [String: Double]
  let functions: [String: JSNative]

  package init(constants: [String: Double] = [:], functions: [String: Body] = [:], _ body: @escaping Body) {
    (self.body, self.constants, self.functions) = (body, constants, Self.table(functions))
  }

  /// A key may be several names with spaces between them.
  package static func table(_ bodies: [String: Body]) -> [String: JSNative] {
    var table: [String: JSNative] = [:]
    for (names, body) in bodies {
      let native = JSNative(body)
      for name in names.split(separator: " ") { table[String(name)] = native }
    }
    return table
  }
}

/// What a function is called with.
package struct JSCall {
  package let interpreter: JSInterpreter
  package let this: JSValue
  package let arguments: [JSValue]

  package subscript(index: Int) -> JSValue { index < arguments.count ? arguments[index] : .undefined }

  package func number(_ index: Int, else fallback: Double = .nan) throws -> Double {
    if case .undefined = self[index] { fallback } else { try interpreter.number(self[index]) }
  }

  /// Within ±2⁴⁰, and 0 for NaN.
  package func integer(_ index: Int, else fallback: Int = 0) throws -> Int {
    let number = try number(index, else: Double(fallback))
    return number.isNaN ? 0 : Int(min(max(number, -0x1p40), 0x1p40))
  }

  package func string(_ index: Int, else fallback: String = "undefined") throws -> String {
    if case .undefined = self[index] { fallback } else { try interpreter.string(self[index]) }
  }

  /// A place from 0 to `count`. A negative one counts from the end.
  func place(_ index: Int, count: Int, else fallback: Int = 0) throws -> Int {
    let place = try integer(index, else: fallback)
    return min(max(place < 0 ? place + count : place, 0), count)
  }

  func range(count: Int) throws -> Range<Int> {
    let start = try place(0, count: count)
    return start..<max(start, try place(1, count: count, else: count))
  }
}
