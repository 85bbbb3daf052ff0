import BrioJavaScript
import BrioLottieNames

/// One run of one expression, and the names that it can use without an object in front.
final class Evaluation: JSHost {
  static let functions: [String: JSNative] = JSNative.table(
    [vectorFunctions, interpolationFunctions, colorFunctions, randomFunctions, timeFunctions].reduce(into: [:]) {
      $0.merge($1) { first, _ in first }
    })

  let property: ProjectNode
  let runner: ExpressionRunner
  /// Narrowed by all that the script reads.
  var span: Moment
  var randomness = Randomness()
  /// As the script sees it, which `posterizeTime` changes.
  private var frame: Double
  private let unit: TextUnit?
  /// Kept, because scripts change its elements.
  private var ownValue: JSValue?

  init(_ property: ProjectNode, at frame: Double, unit: TextUnit?, runner: ExpressionRunner) {
    self.unit = unit
    (self.property, self.frame, self.runner, span) = (property, frame, runner, Moment(frame))
  }

  var project: Project { runner.expressions.project }

  /// The time in frames. Asking ties the result to this instant.
  func now() -> Double {
    span.limitToInstant()
    return frame
  }

  func posterize(rate: Double) {
    let seconds = now() / project.frameRate
    (frame, ownValue) = (rate > 0 ? frames(inSeconds: (seconds * rate + 1e-9).rounded(.down) / rate) : 0, nil)
  }

  /// Undoes the rounding of a conversion to seconds, which could otherwise miss a hold keyframe.
  func frames(inSeconds seconds: Double) -> Double {
    let frames = seconds * project.frameRate
    return abs(frames - frames.rounded()) < 1e-9 ? frames.rounded() : frames
  }

  /// Does some work at a time in frames, which is the present if it is nil.
  func at<Result>(_ time: Double?, _ work: (inout Moment) throws -> Result) throws -> Result {
    var moment = Moment(time ?? frame)
    guard moment.time.isFinite else { throw JSError("The time is not a finite number.") }
    // Another time is either fixed, or worked out from `now()`, which has narrowed the span already.
    defer { if time == nil { span.limit(to: moment) } }
    return try work(&moment)
  }

  /// After the property's expression, unless that is this one.
  func value(of node: ProjectNode, at time: Double? = nil, in interpreter: JSInterpreter) throws -> PropertyValue {
    if node.kind == .splitPosition {
      let parts = ["xPosition", "yPosition", "zPosition"].compactMap {
        node.parent?.child(attribute: $0)
      }
      return .vector(try parts.flatMap { try self.value(of: $0, at: time, in: interpreter).numbers })
    }
    let value = try at(time) { moment in
      try (node.expression == nil ? nil : runner.result(of: node, at: &moment)) ?? runner.track(of: node).value(&moment)
    }
    try interpreter.charge(steps: 4 + value.size)
    return value
  }

  func member(_ name: String, in interpreter: JSInterpreter) throws -> JSValue? {
    if let function = Self.functions[name] { return .native(function) }
    switch name {
    case "textIndex": return unit.map { JSValue($0.index + 1) }
    case "textTotal": return unit.map { JSValue($0.count) }
    case "selectorValue": return try unit.map { _ in try interpreter.array(numbers: [100, 100, 100]) }
    case "$bm_transform": return try member("transform", in: interpreter)
    case "value":
      ownValue = try ownValue ?? value(of: property, in: interpreter).inScript(interpreter)
      return ownValue
    case "thisProperty": return .host(Reference(property))
    case "thisLayer": return .host(Reference(property.layer))
    case "thisComp": return .host(Reference(property.composition))
    case "colorDepth": return .number(8)
    default:
      return try Reference(property.layer).layerMember(name, in: interpreter)
        ?? Reference(property).member(name, in: interpreter)
    }
  }
}

extension JSInterpreter {
  var evaluation: Evaluation {
    get throws {
      guard let evaluation = globals as? Evaluation else { throw JSError("This is not an expression.") }
      return evaluation
    }
  }
}

extension JSCall {
  var evaluation: Evaluation { get throws { try interpreter.evaluation } }

  /// The thing whose method is called. With no object in front, that is the expression's own property.
  var subject: ProjectNode {
    get throws {
      if case .host(let reference as Reference) = this { reference.node } else { try evaluation.property }
    }
  }

  /// An argument in seconds, as frames. Nil if it is left out.
  func time(_ index: Int) throws -> Double? {
    self[index].isNothing ? nil : try evaluation.frames(inSeconds: number(index))
  }

  /// An argument that is a number or an array of them.
  func vector(_ index: Int) throws -> [Double] { try interpreter.numbers(self[index]) ?? [number(index)] }

  /// An array if any of the given arguments is one, and otherwise a number.
  func result(_ numbers: [Double], like indices: Int...) throws -> JSValue {
    try indices.contains { try interpreter.elements(self[$0]) != nil }
      ? interpreter.array(numbers: numbers) : .number(numbers.first ?? .nan)
  }
}

extension [Double] {
  /// A missing component is 0.
  subscript(padded index: Int) -> Double { index < count ? self[index] : 0 }
}
