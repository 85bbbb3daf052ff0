import Brio

extension Option {
  static let limit = Option(
    name: "limit", valueName: "NAME=N", help: "Change a limit on files, such as pixels=4000000; may be repeated"
  ) { settings, text in
    let pair = try Value.assignment(text, like: "pixels=4000000")
    guard let limit = NamedLimit.all.first(where: { $0.name.lowercased() == pair.key.lowercased() }) else {
      throw InvalidValue(expected: "one of " + NamedLimit.all.map(\.name).joined(separator: ", "))
    }
    guard let value = Int(pair.value), (1...limit.most).contains(value) else {
      throw InvalidValue(expected: "a whole number from 1 to \(limit.most) for \(limit.name)")
    }
    settings.rendering.limits[keyPath: limit.property] = value
  }

  var isLimit: Bool { name == Self.limit.name }
}

/// One of `Limits`, by the name that errors give it.
private struct NamedLimit {
  let name: String
  let property: WritableKeyPath<Limits, Int> & Sendable
  /// Those that bound recursion must stay within the stack.
  var most: Int = 1_000_000_000_000

  static let all: [NamedLimit] = [
    NamedLimit(name: "fileBytes", property: \.fileBytes),
    NamedLimit(name: "decompressedBytes", property: \.decompressedBytes),
    NamedLimit(name: "documentValues", property: \.documentValues),
    NamedLimit(name: "nesting", property: \.nesting, most: 512),
    NamedLimit(name: "expandedWork", property: \.expandedWork),
    NamedLimit(name: "overdraw", property: \.overdraw),
    NamedLimit(name: "memoryBytes", property: \.memoryBytes),
    NamedLimit(name: "animationFrames", property: \.animationFrames),
    NamedLimit(name: "pixels", property: \.pixels),
    NamedLimit(name: "expressionSteps", property: \.expressionSteps),
    NamedLimit(name: "frameExpressionSteps", property: \.frameExpressionSteps),
    NamedLimit(name: "expressionDepth", property: \.expressionDepth, most: 2000),
    NamedLimit(name: "expressionBytes", property: \.expressionBytes),
  ]
}
