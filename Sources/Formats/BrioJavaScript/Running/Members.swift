extension JSInterpreter {
  package func member(_ name: String, of value: JSValue) throws -> JSValue {
    try charge(reading: name)
    let methods: [String: JSNative]
    switch value {
    case .undefined, .null: throw JSError("Cannot read \"\(name)\" of \(try string(value)).")
    case .host(let host):
      return try host.member(name, in: self) ?? host.value(in: self).map { try member(name, of: $0) } ?? .undefined
    case .array(let array):
      if name == "length" { return JSValue(array.elements.count) }
      methods = Library.arrayMethods
    case .string(let text):
      if name == "length" { return JSValue(text.utf16.count) }
      methods = Library.stringMethods
    case .number, .boolean: methods = Library.numberMethods
    case .native(let native):
      if let function = native.functions[name] { return .native(function) }
      if let constant = native.constants[name] { return .number(constant) }
      // For `Array.prototype.slice.call`: an empty array has all the methods.
      if native === Library.array, name == "prototype" { return try array([]) }
      methods = Library.functionMethods
    case .object(let object):
      if let found = try inherited(name, of: object) { return found }
      if object is Closure, name == "prototype" {
        try object.set(name, to: self.object([:]), in: self)
        return try member(name, of: value)
      }
      methods = object is Closure ? Library.functionMethods : object is Pattern ? Library.patternMethods : [:]
    }
    return (methods[name] ?? Library.objectMethods[name]).map(JSValue.native) ?? .undefined
  }

  func inherited(_ name: String, of object: JSObject) throws -> JSValue? {
    var next: JSObject? = object
    while let current = next {
      try charge(steps: 1 + name.utf8.count / 4)
      if let found = current.own(name) { return found }
      next = current.prototype
    }
    return nil
  }

  func element(_ key: JSValue, of value: JSValue) throws -> JSValue {
    guard let index = try index(key) else { return try member(string(key), of: value) }
    switch try plain(value) {
    case .array(let array): return index < array.elements.count ? array.elements[index] : .undefined
    case .string(let text):
      try charge(reading: text)
      return text.utf16.dropFirst(index).first.map { .string(String(decoding: [$0], as: UTF16.self)) } ?? .undefined
    // A host's number serves as a vector of one.
    case .number(let number) where index == 0 && value.identity != nil: return .number(number)
    default: return try member(String(index), of: value)
    }
  }

  func setElement(_ key: JSValue, of target: JSValue, to value: JSValue) throws {
    switch try plain(target) {
    case .object(let object):
      let name = try string(key)
      try charge(reading: name)
      try object.set(name, to: value, in: self)
    case .array(let array):
      if let index = try index(key) {
        if index >= array.elements.count { try resize(array, to: index + 1) }
        array.elements[index] = value
      } else if try string(key) == "length", let count = try index(value) {
        try resize(array, to: count)
      } else {
        throw JSError("An array holds only numbered elements.")
      }
    default: throw JSError("Cannot set \"\(try string(key))\": only a script's own arrays and objects can be changed.")
    }
  }

  func resize(_ array: JSArray, to count: Int) throws {
    let growth = count - array.elements.count
    guard growth > 0 else { return array.elements.removeLast(-growth) }
    try charge(elements: growth)
    array.elements += repeatElement(.undefined, count: growth)
  }

  func keys(of value: JSValue) throws -> [JSValue] {
    guard case .object(let object) = value else {
      return try elements(value)?.indices.map { .string(String($0)) } ?? []
    }
    try charge(steps: object.keys.count)
    return object.keys.map(JSValue.string)
  }

  func index(_ key: JSValue) throws -> Int? {
    switch try plain(key) {
    case .number(let number): UInt32(exactly: number).map(Int.init)
    case .string(let text) where text.utf8.count <= 10: UInt32(text).map(Int.init)
    default: nil
    }
  }
}
