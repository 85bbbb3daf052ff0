import BrioFiles

/// Members, taken as missing if they are of the wrong type.
extension JSONObject {
  func text(_ key: StaticString) -> String? { try? self[key]?.identifier() }

  func part(_ key: StaticString) -> JSONObject? { self[key].flatMap { $0.isObject ? try? $0.object() : nil } }

  func list(_ key: StaticString) -> [JSONObject] {
    guard let value = self[key], value.isArray else { return [] }
    return (try? value.array().filter(\.isObject).map { try $0.object() }) ?? []
  }

  /// Of a property. None if it is constant.
  var keyframes: [JSONObject] { list("k").filter { $0["t"] != nil } }

  /// A property's constant, or its value at the first keyframe.
  var firstNumbers: [Double] { (keyframes.first?["s"] ?? self["k"])?.numbers ?? [] }
}

extension JSONValue {
  /// None unless it is a number or an array of them.
  var numbers: [Double] {
    guard isNumber || isArray && (try? array().first?.isNumber) == true else { return [] }
    return (try? isArray ? array().map { try $0.quantity() } : [quantity()]) ?? []
  }
}
