extension Library {
  static let array = JSNative(functions: [
    "isArray": { if case .array = try $0.interpreter.plain($0[0]) { .boolean(true) } else { .boolean(false) } },
    "from": { call in
      let items = try call.interpreter.sequence(call[0])
      return try call.interpreter.array(
        call[1].isNothing ? items : items.enumerated().map { try call.interpreter.call(call[1], [$1, JSValue($0)]) })
    },
  ]) { call in
    guard call.arguments.count == 1, case .number = call[0] else { return try call.interpreter.array(call.arguments) }
    let made = try call.interpreter.array([])
    try call.interpreter.setElement(.string("length"), of: made, to: call[0])
    return made
  }

  static let arrayMethods: [String: JSNative] = JSNative.table([
    "push": { call in
      let array = try call.receiver()
      try call.interpreter.charge(elements: call.arguments.count)
      array.elements += call.arguments
      return JSValue(array.elements.count)
    },
    "pop": { try $0.receiver().elements.popLast() ?? .undefined },
    "shift": { try $0.replace(0..<min(1, $0.count()), with: []).first ?? .undefined },
    "unshift": { call in
      _ = try call.replace(0..<0, with: call.arguments)
      return JSValue(try call.count())
    },
    "splice": { call in
      let start = try call.place(0, count: call.count())
      let length = max(try call.integer(1, else: 1 << 40), 0)
      return try call.interpreter.array(call.replace(start..<start + length, with: Array(call.arguments.dropFirst(2))))
    },
    "reverse": { try $0.rearranged($0.items().reversed()) },
    "fill": { call in
      var items = try call.items()
      let start = try call.place(1, count: items.count)
      for index in start..<max(start, try call.place(2, count: items.count, else: items.count)) {
        items[index] = call[0]
      }
      return try call.rearranged(items)
    },
    "sort": { call in
      let run = call.interpreter
      return try call.rearranged(
        call.items().sorted { first, second in
          try run.charge(steps: 1)
          guard call[0].isNothing else { return try run.number(run.call(call[0], [first, second])) < 0 }
          return try run.order(.string(run.string(first)), .string(run.string(second))) < 0
        })
    },
    "slice": { call in
      let items = try call.items()
      return try call.interpreter.array(Array(items[call.range(count: items.count)]))
    },
    "concat": { call in
      try call.interpreter.array(call.items() + call.arguments.flatMap { try call.interpreter.elements($0) ?? [$0] })
    },
    "join": { .string(try $0.interpreter.list($0.items(), separator: $0.string(0, else: ","))) },
    "indexOf": { call in JSValue(try call.matches().first ?? -1) },
    "lastIndexOf": { call in JSValue(try call.matches().last ?? -1) },
    "includes": { .boolean(try !$0.matches().isEmpty) },
    "forEach": { call in
      _ = try call.items().enumerated().map(call.visit)
      return .undefined
    },
    "map": { try $0.interpreter.array($0.items().enumerated().map($0.visit)) },
    "filter": { try $0.interpreter.array($0.items().enumerated().filter($0.passes).map(\.element)) },
    "find": { try $0.items().enumerated().first(where: $0.passes)?.element ?? .undefined },
    "findIndex": { JSValue(try $0.items().enumerated().first(where: $0.passes)?.offset ?? -1) },
    "some": { .boolean(try $0.items().enumerated().contains(where: $0.passes)) },
    "every": { .boolean(try $0.items().enumerated().allSatisfy($0.passes)) },
    "reduce": { try $0.reduce(Array($0.items().enumerated())) },
    "reduceRight": { try $0.reduce($0.items().enumerated().reversed()) },
  ])
}

extension JSCall {
  fileprivate typealias Item = (offset: Int, element: JSValue)

  fileprivate func receiver() throws -> JSArray {
    guard case .array(let array) = try interpreter.plain(this) else { throw JSError("This is not an array.") }
    return array
  }

  fileprivate func count() throws -> Int { try receiver().elements.count }

  /// A copy, which stays as it is if a callback changes the array.
  fileprivate func items() throws -> [JSValue] { try interpreter.elements(.array(receiver())) ?? [] }

  fileprivate func rearranged(_ items: [JSValue]) throws -> JSValue {
    let array = try receiver()
    array.elements = items
    return .array(array)
  }

  /// Returns what was taken out.
  fileprivate func replace(_ range: Range<Int>, with new: [JSValue]) throws -> [JSValue] {
    let array = try receiver()
    let range: Range<Int> = range.clamped(to: array.elements.indices)
    try interpreter.charge(steps: array.elements.count / 4)
    try interpreter.charge(elements: new.count)
    defer { array.elements.replaceSubrange(range, with: new) }
    return Array(array.elements[range])
  }

  fileprivate func matches() throws -> [Int] {
    let items = try items()
    return try (place(1, count: items.count)..<items.count).filter { try interpreter.areIdentical(items[$0], self[0]) }
  }

  fileprivate func visit(_ item: Item) throws -> JSValue {
    try interpreter.call(self[0], this: self[1], [item.element, JSValue(item.offset), this])
  }

  fileprivate func passes(_ item: Item) throws -> Bool { try visit(item).isTrue }

  fileprivate func reduce(_ items: [Item]) throws -> JSValue {
    guard let start = arguments.count > 1 ? self[1] : items.first?.element else {
      throw JSError("An empty array cannot be reduced without a first value.")
    }
    return try items.dropFirst(arguments.count > 1 ? 0 : 1).reduce(start) {
      try interpreter.call(self[0], [$0, $1.element, JSValue($1.offset), this])
    }
  }
}
