import BrioFiles
import BrioLottieNames
import BrioPicture

/// A place in the JSON where a value can be put.
enum Site {
  case property(JSONObject, LottieParameter.Kind)
  /// The object that holds the stops and their count.
  case gradient(JSONObject)
  /// One member of each keyframe of a source text.
  case text(JSONObject, member: StaticString, LottieParameter.Kind)
  case solid(JSONObject)
  case image(asset: JSONObject)

  var kind: LottieParameter.Kind {
    switch self {
    case .property(_, let kind), .text(_, _, let kind): kind
    case .gradient: .gradient
    case .solid: .color
    case .image: .image
    }
  }

  var slot: String? {
    switch self {
    case .property(let object, _), .image(let object), .text(let object, _, .text): object.text("sid")
    case .gradient(let object): object.text("sid") ?? object.part("k")?.text("sid")
    case .text, .solid: nil
    }
  }

  /// `colorScale` is the value of a colour channel at full strength.
  func value(colorScale: Double) -> String? {
    func spell(_ numbers: [Double], scale: Double = colorScale) -> String {
      guard kind == .color || kind == .gradient else {
        return numbers.map { Int(exactly: $0).map(String.init) ?? String($0) }.joined(separator: ",")
      }
      return RGBA(red: numbers[padded: 0] / scale, green: numbers[padded: 1] / scale, blue: numbers[padded: 2] / scale)
        .hex
    }
    switch self {
    case .property(let object, _): return spell(object.firstNumbers)
    case .gradient(let object):
      return Self.stops(of: object).colors.map { spell(Array($0.dropFirst()), scale: 1) }.joined(separator: ",")
    case .text(let object, let member, let kind):
      let value = object.keyframes.first?.part("s")?[member]
      return kind == .text ? (try? value?.identifier())?.replacing("\r", with: "\n") : value.map { spell($0.numbers) }
    case .solid(let layer): return layer.text("sc")
    case .image: return nil
    }
  }

  /// The value is of the site's kind. It replaces the keyframes and the expression.
  func put(_ value: LottieValue.Content, colorScale: Double, into edits: inout Edits) {
    let literal: JSONLiteral =
      switch value {
      case .number(let number): .number(number)
      case .vector(let numbers): JSONLiteral(numbers)
      case .color(let color): JSONLiteral([color.red, color.green, color.blue, 1].map { $0 * colorScale })
      case .text(let text): .string(text)
      case .gradient, .image: .null
      }
    switch (self, value) {
    case (.property(let object, _), _): edits.set([("a", 0), ("k", literal), ("x", .null)], in: object)
    case (.text(let object, let member, let kind), _):
      if kind == .text { edits.set([("x", .null)], in: object) }
      for document in object.keyframes.compactMap({ $0.part("s") }) {
        edits.set([(member.description, literal)], in: document)
        // Lines keep their distance in proportion to the size.
        guard case .number(let size) = value, let old = document["s"]?.numbers.first, old > 0 else { continue }
        edits.set(document["lh"]?.numbers.map { ("lh", .number($0 * size / old)) } ?? [], in: document)
      }
    case (.solid(let layer), .color(let color)): edits.set([("sc", .string(color.hex))], in: layer)
    case (.gradient(let object), .gradient(let colors)):
      let old = Self.stops(of: object)
      let offsets =
        old.colors.count == colors.count
        ? old.colors.map { $0[0] } : colors.indices.map { Double($0) / Double(max(colors.count - 1, 1)) }
      let opacities =
        colors.allSatisfy { $0.alpha == 1 } ? old.opacities : zip(offsets, colors).flatMap { [$0, $1.alpha] }
      let numbers = zip(offsets, colors).flatMap { [$0, $1.red, $1.green, $1.blue] } + opacities
      edits.set([("p", .number(Double(colors.count)))], in: object)
      edits.set([("a", 0), ("k", JSONLiteral(numbers)), ("x", .null)], in: object.part("k") ?? object)
    default: break
    }
  }

  private static func stops(of gradient: JSONObject) -> (colors: [[Double]], opacities: [Double]) {
    let numbers = gradient.part("k")?.firstNumbers ?? []
    let count = min(max((try? gradient["p"]?.integer()) ?? 0, 0), numbers.count / 4)
    return ((0..<count).map { Array(numbers[4 * $0..<4 * $0 + 4]) }, Array(numbers[(4 * count)...]))
  }

}
