import Glibc

package enum JSOperator: String, Sendable {
  case add = "+"
  case subtract = "-"
  case multiply = "*"
  case divide = "/"
  case remainder = "%"
  case power = "**"
  case less = "<"
  case greater = ">"
  case notGreater = "<="
  case notLess = ">="
  case equal = "=="
  case unequal = "!="
  case identical = "==="
  case different = "!=="
  case and = "&"
  case or = "|"
  case xor = "^"
  case shiftLeft = "<<"
  case shiftRight = ">>"
  case shiftUnsigned = ">>>"
  case instanceof, `in`
}

extension JSInterpreter {
  /// As in JavaScript, except that arrays add, subtract, multiply and divide as vectors.
  package func apply(_ sign: JSOperator, _ left: JSValue, _ right: JSValue) throws -> JSValue {
    switch sign {
    case .add, .subtract, .multiply, .divide: try arithmetic(sign, plain(left), plain(right))
    case .remainder: .number(try remainder(number(left), number(right)))
    case .power: .number(try pow(number(left), number(right)))
    case .less: .boolean(try order(left, right) < 0)
    case .greater: .boolean(try order(left, right) > 0)
    case .notGreater: .boolean(try order(left, right) <= 0)
    case .notLess: .boolean(try order(left, right) >= 0)
    case .equal, .unequal: .boolean(try areEqual(left, right) == (sign == .equal))
    case .identical, .different: .boolean(try areIdentical(left, right) == (sign == .identical))
    case .and: .number(Double(try bits(left) & bits(right)))
    case .or: .number(Double(try bits(left) | bits(right)))
    case .xor: .number(Double(try bits(left) ^ bits(right)))
    case .shiftLeft: .number(Double(try bits(left) &<< bits(right)))
    case .shiftRight: .number(Double(try bits(left) &>> bits(right)))
    case .shiftUnsigned: .number(Double(try UInt32(bitPattern: bits(left)) &>> UInt32(bitPattern: bits(right))))
    case .instanceof: .boolean(try isInstance(plain(left), of: right))
    case .in: .boolean(try element(left, of: right).typeName != "undefined")
    }
  }

  /// It takes a turn for each binary digit of the quotient.
  private func remainder(_ a: Double, _ b: Double) throws -> Double {
    try charge(steps: max(Int(a.exponentBitPattern) - Int(b.exponentBitPattern), 0) / 16)
    return fmod(a, b)
  }

  private func arithmetic(_ sign: JSOperator, _ left: JSValue, _ right: JSValue) throws -> JSValue {
    func combine(_ a: Double, _ b: Double) -> Double {
      sign == .add ? a + b : sign == .subtract ? a - b : sign == .multiply ? a * b : a / b
    }
    switch (left, right) {
    case (.number(let a), .number(let b)): return .number(combine(a, b))
    case (.string, _) where sign == .add, (_, .string) where sign == .add: break
    case (.array, _), (_, .array):
      // A missing component is 0 in a sum. A lone number scales every component, but is added only to the first.
      let scales = sign == .multiply || sign == .divide
      let a = try numbers(left) ?? [number(left)]
      let b = try numbers(right) ?? [number(right)]
      func part(_ list: [Double], _ index: Int) -> Double {
        index < list.count ? list[index] : !scales ? 0 : list.count == 1 ? list[0] : 1
      }
      return try array((0..<max(a.count, b.count)).map { .number(combine(part(a, $0), part(b, $0))) })
    default: break
    }
    let (a, b) = (try primitive(left), try primitive(right))
    if sign == .add, a.typeName == "string" || b.typeName == "string" { return .string(try join([a, b])) }
    return .number(try combine(number(a), number(b)))
  }

  /// Negative, zero or positive; NaN if the two have no order.
  func order(_ left: JSValue, _ right: JSValue) throws -> Double {
    if case (.number(let a), .number(let b)) = (left, right) { return a == b ? 0 : a - b }
    let (a, b) = (try primitive(left), try primitive(right))
    guard case (.string(let first), .string(let second)) = (a, b) else {
      return try order(.number(number(a)), .number(number(b)))
    }
    return try areIdentical(a, b) ? 0 : first.utf16.lexicographicallyPrecedes(second.utf16) ? -1 : 1
  }

  func areIdentical(_ left: JSValue, _ right: JSValue) throws -> Bool {
    switch (left, right) {
    case (.undefined, .undefined), (.null, .null): return true
    case (.boolean(let a), .boolean(let b)): return a == b
    case (.number(let a), .number(let b)): return a == b
    case (.string(let a), .string(let b)):
      try charge(reading: a)
      return a.utf8.elementsEqual(b.utf8)
    default: return left.identity != nil && left.identity == right.identity
    }
  }

  private func areEqual(_ left: JSValue, _ right: JSValue) throws -> Bool {
    if left.isNothing || right.isNothing { return left.isNothing && right.isNothing }
    let (a, b) = (try plain(left), try plain(right))
    return try a.identity != nil && b.identity != nil ? areIdentical(a, b) : order(a, b) == 0
  }

  private func isInstance(_ value: JSValue, of maker: JSValue) throws -> Bool {
    if case .native(let native) = maker {
      if case .array = value, native === Library.array { return true }
      if case .object(let object) = value, native === Library.error { return object.own("message") != nil }
      return native === Library.object && value.identity != nil
    }
    guard case .object(var object) = value else { return false }
    let wanted = try member("prototype", of: maker).identity
    while let next = object.prototype {
      try charge(steps: 1)
      if ObjectIdentifier(next) == wanted { return true }
      object = next
    }
    return false
  }
}
