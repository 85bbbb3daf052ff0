import BrioGeometry
import BrioJavaScript
import BrioLottieNames

/// The value of any property, apart from the interpreter that may have made it.
enum PropertyValue: Sendable {
  case number(Double)
  case vector([Double])
  case path(Spline)
  case text(String)

  /// A path has none.
  var numbers: [Double] {
    switch self {
    case .number(let number): [number]
    case .vector(let numbers): numbers
    case .path, .text: []
    }
  }

  /// How many numbers or characters it holds, roughly.
  var size: Int {
    switch self {
    case .number, .vector: numbers.count
    case .path(let spline): 6 * spline.vertices.count
    case .text(let text): text.utf8.count
    }
  }

  /// The same kind of value, with each component changed. Those of a path are the coordinates of its vertices.
  func map(_ change: (_ index: Int, Double) -> Double) throws -> PropertyValue {
    switch self {
    case .number(let number): return .number(change(0, number))
    case .vector(let numbers): return .vector(numbers.enumerated().map(change))
    case .path(var spline):
      for (index, vertex) in spline.vertices.enumerated() {
        spline.vertices[index].point = Point(change(2 * index, vertex.point.x), change(2 * index + 1, vertex.point.y))
      }
      return .path(spline)
    case .text: throw JSError("A text has no numbers to work with.")
    }
  }

  func adding(_ other: PropertyValue, times factor: Double) throws -> PropertyValue {
    var terms = other.numbers
    if case .path(let spline) = other { terms = spline.vertices.flatMap { [$0.point.x, $0.point.y] } }
    return try map { $1 + ($0 < terms.count ? terms[$0] * factor : 0) }
  }

  func inScript(_ interpreter: JSInterpreter) throws -> JSValue {
    switch self {
    case .number(let number): .number(number)
    case .vector(let numbers): try interpreter.array(numbers: numbers)
    case .path(let spline): .host(PathObject(spline))
    case .text(let text): .string(text)
    }
  }
}

extension PropertyValue {
  /// Checks that a script's result suits its property.
  init(result: JSValue, for kind: ProjectNode.Kind, in interpreter: JSInterpreter) throws {
    let value = try interpreter.plain(result)
    guard !value.isNothing else { throw JSError("It gives no value.") }
    switch kind {
    case .text: self = .text(try interpreter.string(value))
    case .path:
      guard case .host(let path as PathObject) = value else { throw JSError("The result must be a path.") }
      self = .path(path.spline)
    case .number, .count, .layerIndex, .selection:
      let number =
        if case .host(let layer as Reference) = value { JSValue(layer.node.label.index) } else {
          try interpreter.elements(value)?.first ?? value
        }
      self = .number(try Self.checked(interpreter.number(number)))
    case .vector, .color, .gradient, .splitPosition:
      let least = kind == .color ? 3 : 2
      guard let numbers = try interpreter.numbers(value), numbers.count >= least else {
        throw JSError("The result must be an array of at least \(least) numbers.")
      }
      // Scripts written for three dimensions leave NaN in a third component that a flat property does not have.
      let used =
        numbers.count == 3 && kind == .vector && numbers[2].isNaN ? numbers[..<2] : numbers[...]
      self = .vector(try used.map(Self.checked))
    }
    try interpreter.charge(steps: size)
    if case .path(let spline) = self {
      _ = try Self.checked(spline.lengthBound + (spline.vertices.first?.point.length ?? 0))
    }
  }

  private static func checked(_ number: Double) throws -> Double {
    guard abs(number) <= 1e15 else { throw JSError("The result is not a number within ±1e15.") }
    return number
  }
}
