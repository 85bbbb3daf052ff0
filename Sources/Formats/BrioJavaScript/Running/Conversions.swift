extension JSInterpreter {
  /// The value itself, or what a host's object stands for.
  package func plain(_ value: JSValue) throws -> JSValue {
    if case .host(let host) = value { try host.value(in: self) ?? value } else { value }
  }

  package func number(_ value: JSValue) throws -> Double {
    if case .number(let number) = value { return number }
    switch try primitive(value) {
    case .number(let number): return number
    case .boolean(let flag): return flag ? 1 : 0
    case .null: return 0
    case .string(let text):
      try charge(steps: 16 + text.utf8.count)
      return NumberText.value(of: text)
    default: return .nan
    }
  }

  package func string(_ value: JSValue) throws -> String {
    switch try primitive(value, methods: ["toString"]) {
    case .string(let text): return text
    case .number(let number):
      try charge(steps: number == number.rounded() && abs(number) < 1e15 ? 2 : 32)
      return NumberText.shortest(number)
    case .boolean(let flag): return String(flag)
    case .null: return "null"
    default: return "undefined"
    }
  }

  /// Nil if the value is not an array.
  package func elements(_ value: JSValue) throws -> [JSValue]? {
    guard case .array(let array) = try plain(value) else { return nil }
    try charge(steps: array.elements.count)
    return array.elements
  }

  /// Nil if the value is not an array.
  package func numbers(_ value: JSValue) throws -> [Double]? { try elements(value)?.map(number) }

  /// What `...` and `of` go through.
  func sequence(_ value: JSValue) throws -> [JSValue] {
    if let elements = try elements(value) { return elements }
    guard case .string(let text) = try plain(value) else { throw JSError("This is not an array or a string.") }
    try charge(elements: text.utf8.count)
    return text.unicodeScalars.map { .string(String($0)) }
  }

  func primitive(_ value: JSValue, methods: [String] = ["valueOf", "toString"]) throws -> JSValue {
    let value = try plain(value)
    guard value.identity != nil else { return value }
    try budget.descend(2)
    defer { budget.ascend(2) }
    if let elements = try elements(value) { return .string(try list(elements, separator: ",")) }
    guard case .object(let object) = value else { return .string("[object Object]") }
    for name in methods {
      guard let method = try inherited(name, of: object) else { continue }
      let result = try call(method, this: value, [])
      if result.identity == nil { return result }
    }
    guard case .string(let name) = object.own("name"), case .string(let message) = object.own("message") else {
      return .string("[object Object]")
    }
    return .string(try join([.string(name), .string(message)], with: ": "))
  }

  func list(_ elements: [JSValue], separator: String) throws -> String {
    try join(elements.map { $0.isNothing ? .string("") : $0 }, with: separator)
  }

  /// The low 32 bits, as the bitwise operators see a number.
  func bits(_ value: JSValue) throws -> Int32 {
    let number = try number(value)
    return abs(number) < 0x1p84 ? Int32(truncatingIfNeeded: Int(number.truncatingRemainder(dividingBy: 0x1p32))) : 0
  }
}
