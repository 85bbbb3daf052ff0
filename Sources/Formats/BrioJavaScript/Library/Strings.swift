extension Library {
  static let string = JSNative(functions: [
    "fromCharCode": { call in
      try call.interpreter.text(call.arguments.map { UInt16(truncatingIfNeeded: try call.interpreter.bits($0)) }[...])
    }
  ]) { .string($0.arguments.isEmpty ? "" : try $0.string(0)) }

  static let stringMethods: [String: JSNative] = JSNative.table([
    "charAt": { try $0.interpreter.text($0.units().part(at: $0.integer(0), length: 1)) },
    "charCodeAt": { .number(try $0.units().part(at: $0.integer(0), length: 1).first.map { Double($0) } ?? .nan) },
    "slice": { call in
      let units = try call.units()
      return try call.interpreter.text(units[call.range(count: units.count)])
    },
    "substring": { call in
      let ends = try [max(call.integer(0), 0), max(call.integer(1, else: 1 << 40), 0)].sorted()
      return try call.interpreter.text(call.units().part(at: ends[0], length: ends[1] - ends[0]))
    },
    "substr": { call in
      let units = try call.units()
      return try call.interpreter.text(
        units.part(at: call.place(0, count: units.count), length: call.integer(1, else: units.count)))
    },
    "indexOf": { call in
      let start = try call.integer(1)
      return JSValue(try call.places().first { $0 >= start } ?? -1)
    },
    "lastIndexOf": { call in
      let end = try call.integer(1, else: 1 << 40)
      return JSValue(try call.places().last { $0 <= end } ?? -1)
    },
    "includes": { .boolean(try !$0.places().isEmpty) },
    "startsWith": { .boolean(try $0.places().contains($0.integer(1))) },
    "endsWith": {
      .boolean(try $0.places().contains($0.integer(1, else: $0.units().count) - $0.string(0).utf16.count))
    },
    "toUpperCase toLocaleUpperCase": changing { $0.uppercased() },
    "toLowerCase toLocaleLowerCase": changing { $0.lowercased() },
    "trim": changing { $0.trimmed() }, "trimStart trimLeft": changing { $0.trimmed(end: false) },
    "trimEnd trimRight": changing { $0.trimmed(start: false) },
    "concat": { .string(try $0.interpreter.join([$0.this] + $0.arguments)) },
    "repeat": { call in
      let (units, count) = (try call.units(), try call.integer(0))
      guard count >= 0 else { throw JSError("A string cannot be repeated \(count) times.") }
      return try call.interpreter.text(call.cycle(units, length: units.count * min(count, 1 << 31))[...])
    },
    "padStart": { try $0.interpreter.text(($0.padding() + $0.units())[...]) },
    "padEnd": { try $0.interpreter.text(($0.units() + $0.padding())[...]) },
    "split": { try $0.split() }, "match": { try $0.match() },
    "replace": { try $0.replace(everywhere: false) }, "replaceAll": { try $0.replace(everywhere: true) },
    "search": {
      JSValue(try $0.pattern().match(in: $0.units(), from: 0, with: $0.interpreter)?.whole.lowerBound ?? -1)
    },
  ])

  private static func changing(_ change: @escaping @Sendable (String) -> String) -> JSNative.Body {
    { try $0.interpreter.text(change(String(decoding: $0.units(), as: UTF16.self))) }
  }
}

extension JSInterpreter {
  func text(_ units: ArraySlice<UInt16>) throws -> JSValue { try text(String(decoding: units, as: UTF16.self)) }
}

extension JSCall {
  /// Of the string that the method is called on.
  func units() throws -> [UInt16] {
    let text = try interpreter.string(this)
    try interpreter.charge(reading: text)
    return Array(text.utf16)
  }

  /// Everywhere that the first argument starts.
  func places() throws -> [Int] {
    let (units, wanted): ([UInt16], [UInt16]) = (try units(), Array(try scanned(0).utf16))
    try interpreter.charge(steps: units.count * (1 + wanted.count / 16) / 4)
    return (0...units.count).filter { units[$0...].starts(with: wanted) }
  }

  fileprivate func cycle(_ units: [UInt16], length: Int) throws -> [UInt16] {
    guard !units.isEmpty, length > 0 else { return [] }
    try interpreter.charge(bytes: length)
    return (0..<length).map { units[$0 % units.count] }
  }

  fileprivate func padding() throws -> [UInt16] {
    try cycle(Array(scanned(1, else: " ").utf16), length: integer(0) - units().count)
  }
}

extension [UInt16] {
  fileprivate func part(at start: Int, length: Int) -> ArraySlice<UInt16> {
    start < 0 ? [] : dropFirst(start).prefix(Swift.max(length, 0))
  }
}
