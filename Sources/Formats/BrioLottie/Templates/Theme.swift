import BrioFiles
import BrioLottieNames

/// Turns the rules of a dotLottie theme into edits of the things that name its slots.
struct Theme {
  private static let textKeys: [String: String] = [
    "text": "t", "fontName": "f", "fontFamily": "f", "fontSize": "s", "fillColor": "fc", "strokeColor": "sc",
    "strokeWidth": "sw", "strokeOverFill": "of", "lineHeight": "lh", "tracking": "tr", "justify": "j", "textCaps": "ca",
    "baselineShift": "ls", "wrapSize": "sz", "wrapPosition": "ps",
  ]
  /// In the order of their numbers.
  private static let textChoices: [String: [String]] = [
    "j": ["Left", "Right", "Center", "JustifyLastLeft", "JustifyLastRight", "JustifyLastCenter", "JustifyLastFull"],
    "ca": ["Regular", "AllCaps", "SmallCaps"],
  ]

  private(set) var edits = Edits()

  init(_ theme: JSONValue, animationID: String?, root: JSONValue, limits: Limits) throws {
    var rules: [String: JSONObject] = [:]
    for rule in try theme.object().objects("rules") {
      let only = try rule["animations"]?.array().map { try $0.string() }
      if only?.contains(animationID ?? "") ?? true { rules[try rule.required("id").string()] = rule }
    }
    // A gradient's count lies beside its stops, and either may name the slot.
    var gradients: [Int: JSONObject] = [:]
    for gradient in root.objects(having: "g").compactMap({ $0.part("g") }) {
      for object in [gradient, gradient.part("k") ?? gradient] { gradients[object.value.id] = gradient }
    }
    var (size, bytes) = (0, 0)
    for object in root.objects(having: "sid") {
      guard let rule = rules[object.text("sid") ?? ""] else { continue }
      size += rule.value.valueCount * (1 + object.value.valueCount)
      guard size <= limits.documentValues else {
        throw rule.value.error("The theme makes the animation too large (Limits.documentValues).", kind: .limitExceeded)
      }
      bytes += try Self.textSize(of: rule.value)
      guard bytes <= limits.decompressedBytes else {
        throw rule.value.error(
          "The theme makes the animation too large (Limits.decompressedBytes).", kind: .limitExceeded)
      }
      try apply(rule, to: object, gradient: gradients[object.value.id])
    }
  }

  private mutating func apply(_ rule: JSONObject, to object: JSONObject, gradient: JSONObject?) throws {
    let type = try rule.required("type")
    switch try type.string() {
    case "Color", "Scalar", "Position", "Vector": edits.set(try property(rule, value: Self.numbers), in: object)
    case "Gradient":
      guard let gradient else { throw type.error("The slot is not a gradient's.") }
      let stops = try (rule.objects("keyframes").first ?? rule).required("value")
      edits.set(
        [("p", .number(Double(try stops.array().count))), ("k", .object(try property(rule, value: Self.ramp)))],
        in: gradient)
    case "Text":
      let keys = try rule.objects("keyframes")
      let own: [JSONMember] = object.keyframes.first?.part("s")?.members.map { ($0.name, .copy($0.value)) } ?? []
      let documents: [JSONLiteral] = try (keys.isEmpty ? [rule] : keys).map { key in
        .object([
          ("t", .number(try key["frame"]?.quantity() ?? 0)), ("s", .object(try own + Self.text(key.required("value")))),
        ])
      }
      edits.set([("k", .array(documents))] + (try Self.expression(rule)), in: object)
    case "Image":
      let image = try rule.required("value").object()
      let link = try (image["src"] ?? image["url"] ?? image["path"] ?? image.required("id")).string()
      let sides: [JSONMember] = try [("w", image["width"]), ("h", image["height"])].compactMap { name, side in
        try side.map { (name, .number(try $0.quantity())) }
      }
      edits.set([("p", .string(link)), ("u", .string(""))] + sides, in: object)
    case let other: throw type.error("A rule of type \"\(other.excerpt)\" is not known.")
    }
  }

  private func property(_ rule: JSONObject, value: (JSONValue) throws -> JSONLiteral) throws -> [JSONMember] {
    let keys: [JSONLiteral] = try rule.objects("keyframes").map { key in
      var members: [JSONMember] = try [
        ("t", .number(key.required("frame").quantity())), ("s", value(key.required("value"))),
        ("h", .number(key.flag("hold") ? 1 : 0)),
      ]
      for (name, handle) in [("i", key["inTangent"]), ("o", key["outTangent"])] {
        guard let handle = try handle?.object() else { continue }
        members.append(
          (name, .object(try [("x", Self.numbers(handle.required("x"))), ("y", Self.numbers(handle.required("y")))])))
      }
      for case (let name, let handle?) in [("ti", key["valueInTangent"]), ("to", key["valueOutTangent"])] {
        members.append((name, try Self.numbers(handle)))
      }
      return .object(members)
    }
    let content = keys.isEmpty ? try rule["value"].map(value) : .array(keys)
    return (content.map { [("a", keys.isEmpty ? 0 : 1), ("k", $0)] } ?? []) + (try Self.expression(rule))
  }

  /// The bytes of the strings in it, which each use of a rule copies.
  private static func textSize(of value: JSONValue) throws -> Int {
    if value.isString { return try value.string().utf8.count }
    if value.isArray { return try value.array().reduce(0) { try $0 + textSize(of: $1) } }
    guard value.isObject else { return 0 }
    return try value.object().members.reduce(0) { try $0 + $1.name.utf8.count + textSize(of: $1.value) }
  }

  private static func expression(_ rule: JSONObject) throws -> [JSONMember] {
    try rule["expression"].map { [("x", .string(try $0.string()))] } ?? []
  }

  private static func numbers(_ value: JSONValue) throws -> JSONLiteral {
    try value.isArray ? JSONLiteral(value.array().map { try $0.quantity() }) : .number(value.quantity())
  }

  private static func ramp(_ value: JSONValue) throws -> JSONLiteral {
    let stops: [(offset: Double, color: [Double])] = try value.array().map { stop in
      try (
        stop.object().required("offset").quantity(), stop.object().required("color").array().map { try $0.quantity() }
      )
    }
    let colors = stops.flatMap { [$0.offset, $0.color[padded: 0], $0.color[padded: 1], $0.color[padded: 2]] }
    return JSONLiteral(colors + stops.flatMap { [$0.offset, $0.color.count > 3 ? $0.color[3] : 1] })
  }

  private static func text(_ value: JSONValue) throws -> [JSONMember] {
    try value.object().members.compactMap { name, value in
      guard let key = textKeys[name] else { return nil }
      guard value.isString else {
        return (key, key == "of" ? .number(try value.boolean() ? 1 : 0) : try numbers(value))
      }
      guard let choices = textChoices[key] else { return (key, .string(try value.string())) }
      guard let number = choices.firstIndex(of: try value.string()) else {
        throw value.error("Expected one of \(choices.joined(separator: ", ")).")
      }
      return (key, .number(Double(number)))
    }
  }
}
