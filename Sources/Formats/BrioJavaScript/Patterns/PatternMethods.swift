extension Library {
  static let patternMethods: [String: JSNative] = JSNative.table([
    "test": { .boolean(try $0.nextMatch().isTrue) }, "exec": { try $0.nextMatch() },
  ])
}

/// The methods that search a string, for a regular expression or for plain text.
extension JSCall {
  func pattern() throws -> Pattern {
    if case .object(let pattern as Pattern) = self[0] { return pattern }
    return try interpreter.keep(Pattern(string(0), flags: "", with: interpreter))
  }

  func match() throws -> JSValue {
    let (pattern, units) = (try pattern(), try units())
    let found = try pattern.matches(in: units, all: pattern.isGlobal, with: interpreter)
    guard let first = found.first else { return .null }
    return try interpreter.array(texts(pattern.isGlobal ? found.map(\.whole) : first.groups, in: units))
  }

  func split() throws -> JSValue {
    let units = try units()
    var parts: [Range<Int>?] = []
    var start = 0
    for match in self[0].isNothing ? [] : try matches(in: units, all: true)
    where match.whole.upperBound > start && match.whole.lowerBound < units.count {
      parts += [start..<match.whole.lowerBound] + match.groups.dropFirst()
      start = match.whole.upperBound
    }
    if try !units.isEmpty || !string(0).isEmpty { parts.append(start..<units.count) }
    return try interpreter.array(texts(Array(parts.prefix(max(integer(1, else: parts.count), 0))), in: units))
  }

  func replace(everywhere: Bool) throws -> JSValue {
    let units = try units()
    var parts: [JSValue] = []
    var start = 0
    for match in try matches(in: units, all: everywhere) {
      parts.append(try interpreter.text(units[start..<match.whole.lowerBound]))
      let groups = try texts(match.groups, in: units)
      parts +=
        try self[1].typeName == "function"
        ? [interpreter.call(self[1], groups + [JSValue(match.whole.lowerBound), this])] : expand(scanned(1), groups)
      start = match.whole.upperBound
    }
    return .string(try interpreter.join(parts + [interpreter.text(units[start...])]))
  }

  /// Fills in `$1`, `$&` and `$$`.
  private func expand(_ template: String, _ groups: [JSValue]) -> [JSValue] {
    var parts: [JSValue] = []
    var rest: Substring = template[...]
    while let sign = rest.firstIndex(of: "$") {
      parts.append(.string(String(rest[..<sign])))
      rest = rest[sign...].dropFirst()
      let number = rest.first == "&" ? 0 : rest.first == "0" ? nil : rest.first?.wholeNumberValue
      let group = number.flatMap { groups.indices.contains($0) ? groups[$0] : nil }
      if group?.isNothing != true { parts.append(group ?? .string("$")) }
      if group != nil || rest.first == "$" { rest.removeFirst() }
    }
    return parts + [.string(String(rest))]
  }

  private func matches(in units: [UInt16], all: Bool) throws -> [Match] {
    if case .object(let pattern as Pattern) = self[0] {
      return try pattern.matches(in: units, all: all || pattern.isGlobal, with: interpreter)
    }
    let length = try string(0).utf16.count
    var found: [Match] = []
    for place in try places() where found.last.map({ all && place >= $0.whole.upperBound }) ?? true {
      try interpreter.charge(elements: 2)
      found.append(Match(groups: [place..<place + length]))
    }
    return found
  }

  private func texts(_ ranges: [Range<Int>?], in units: [UInt16]) throws -> [JSValue] {
    try ranges.map { try $0.map { try interpreter.text(units[$0]) } ?? .undefined }
  }

  fileprivate func nextMatch() throws -> JSValue {
    guard case .object(let pattern as Pattern) = this else { throw JSError("This is not a regular expression.") }
    let units: [UInt16] = Array(try scanned(0).utf16)
    let start = pattern.isGlobal ? try pattern.own("lastIndex").flatMap(interpreter.index) ?? 0 : 0
    let match = try pattern.match(in: units, from: start, with: interpreter)
    try pattern.set("lastIndex", to: JSValue(match?.whole.upperBound ?? 0), in: interpreter)
    return try match.map { try interpreter.array(texts($0.groups, in: units)) } ?? .null
  }
}
