import Glibc

extension Library {
  static let math = JSNative(
    constants: [
      "PI": .pi, "E": M_E, "LN2": M_LN2, "LN10": M_LN10, "LOG2E": M_LOG2E, "LOG10E": M_LOG10E, "SQRT2": sqrt(2),
      "SQRT1_2": sqrt(0.5),
    ], functions: mathFunctions
  ) { _ in throw JSError("\"Math\" is not a function.") }

  private static var mathFunctions: [String: JSNative.Body] {
    let unary: [String: @Sendable (Double) -> Double] = [
      "abs": fabs, "floor": floor, "ceil": ceil, "trunc": trunc, "sqrt": sqrt, "cbrt": cbrt, "exp": exp, "log": log,
      "log2": log2, "log10": log10, "log1p": log1p, "expm1": expm1, "sin": sin, "cos": cos, "tan": tan, "asin": asin,
      "acos": acos, "atan": atan, "sinh": sinh, "cosh": cosh, "tanh": tanh, "asinh": asinh, "acosh": acosh,
      "atanh": atanh, "round": roundHalfUp, "sign": sign,
    ]
    var functions: [String: JSNative.Body] = unary.mapValues { function in { .number(function(try $0.number(0))) } }
    functions["pow"] = { .number(try pow($0.number(0), $0.number(1))) }
    functions["atan2"] = { .number(try atan2($0.number(0), $0.number(1))) }
    functions["min"] = folding(from: .infinity) { $1 < $0 || $1.isNaN ? $1 : $0 }
    functions["max"] = folding(from: -.infinity) { $1 > $0 || $1.isNaN ? $1 : $0 }
    functions["hypot"] = folding(from: 0) { hypot($0, $1) }
    // Only the host knows what the numbers should depend on.
    functions["random"] = { try $0.interpreter.call($0.interpreter.member("random", of: $0.interpreter.top.this), []) }
    return functions
  }

  private static func roundHalfUp(_ number: Double) -> Double {
    number - floor(number) >= 0.5 ? ceil(number) : floor(number)
  }

  private static func sign(_ number: Double) -> Double { number > 0 ? 1 : number < 0 ? -1 : number }

  private static func folding(from start: Double, _ combine: @escaping @Sendable (Double, Double) -> Double)
    -> JSNative.Body
  {
    { .number(try $0.arguments.map($0.interpreter.number).reduce(start, combine)) }
  }

  static let number = JSNative(
    constants: [
      "MAX_VALUE": .greatestFiniteMagnitude, "MIN_VALUE": .leastNonzeroMagnitude, "EPSILON": .ulpOfOne, "NaN": .nan,
      "MAX_SAFE_INTEGER": 0x1p53 - 1, "POSITIVE_INFINITY": .infinity, "NEGATIVE_INFINITY": -.infinity,
    ],
    functions: numberParsers.merging([
      "isNaN": testing { $0.isNaN }, "isFinite": testing { $0.isFinite },
      "isInteger": testing { $0.isFinite && $0 == floor($0) },
    ]) { first, _ in first }
  ) { .number($0.arguments.isEmpty ? 0 : try $0.number(0)) }

  private static func testing(_ test: @escaping @Sendable (Double) -> Bool) -> JSNative.Body {
    { if case .number(let number) = $0[0] { .boolean(test(number)) } else { .boolean(false) } }
  }

  static let numberParsers: [String: JSNative.Body] = [
    "parseFloat": { .number(NumberText.leadingDecimal(of: try $0.scanned(0).trimmed()).value) },
    "parseInt": { call in
      var text: Substring = try call.scanned(0).trimmed().lowercased()[...]
      let sign: Double = text.first == "-" ? -1 : 1
      if text.first == "-" || text.first == "+" { text.removeFirst() }
      var radix: Int = try call.integer(1)
      if radix == 0 || radix == 16, text.hasPrefix("0x") { (radix, text) = (16, text.dropFirst(2)) }
      if radix == 0 { radix = 10 }
      guard (2...36).contains(radix) else { return .number(.nan) }
      let digits: [Int] = text.map { Int(String($0), radix: radix) ?? -1 }.prefix { $0 >= 0 }
      return .number(digits.isEmpty ? .nan : sign * digits.reduce(0) { $0 * Double(radix) + Double($1) })
    },
  ]

  static let numberMethods: [String: JSNative] = JSNative.table([
    "toFixed": {
      try $0.interpreter.text(NumberText.fixed($0.interpreter.number($0.this), decimals: $0.digits(from: 0)))
    },
    "toLocaleString": { call in
      guard try call.string(0, else: "en").hasPrefix("en"), call.arguments.count < 2 else {
        throw JSError("toLocaleString knows only English, and takes no options.")
      }
      try call.interpreter.charge(steps: 128)
      return try call.interpreter.text(NumberText.grouped(call.interpreter.number(call.this)))
    },
    "toPrecision": { call in
      let number = try call.interpreter.number(call.this)
      guard number.isFinite, !call[0].isNothing else { return .string(NumberText.shortest(number)) }
      let decimals = try call.digits(from: 1) - 1 - (number == 0 ? 0 : Int(floor(log10(abs(number)))))
      let unit = pow(10, Double(max(-decimals, 0)))
      let rounded = decimals < 0 ? (number / unit).rounded() * unit : number
      return try call.interpreter.text(NumberText.fixed(rounded, decimals: min(max(decimals, 0), 100)))
    },
    "toString": { call in
      let radix = try call.integer(0, else: 10)
      if radix == 10 { return try call.interpreter.text(call.interpreter.string(call.this)) }
      guard (2...36).contains(radix), let whole = Int(exactly: try call.interpreter.number(call.this)) else {
        throw JSError("toString takes a radix from 2 to 36, and for a fraction only 10.")
      }
      return try call.interpreter.text(String(whole, radix: radix))
    },
  ])
}

extension JSCall {
  fileprivate func digits(from least: Int) throws -> Int {
    let count = try integer(0)
    guard (least...100).contains(count) else { throw JSError("The number of digits must be from \(least) to 100.") }
    try interpreter.charge(steps: 32 + count)
    return count
  }

  /// A string argument that will be read from end to end.
  func scanned(_ index: Int, else fallback: String = "undefined") throws -> String {
    let text = try string(index, else: fallback)
    try interpreter.charge(steps: text.utf8.count)
    return text
  }
}
