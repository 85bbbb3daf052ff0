import BrioFiles
import BrioGeometry
import BrioJavaScript
import BrioLottieNames

/// A property whose expression changes with time.
final class Driver<Value: Tweenable>: Sendable {
  let keyframes: Property<Value>
  /// Results that were tried while loading, from which the cost of drawing is worked out.
  let samples: [Value]
  private let drive: @Sendable (ExpressionRunner, inout Moment) -> Value?

  init(
    keyframes: Property<Value>, samples: [Value], drive: @escaping @Sendable (ExpressionRunner, inout Moment) -> Value?
  ) {
    (self.keyframes, self.samples, self.drive) = (keyframes, samples, drive)
  }

  @inline(never)
  func value(at moment: inout Moment) -> Value {
    guard let runner: ExpressionRunner = .current else {
      moment.limitToInstant()
      return keyframes.value(at: &moment)
    }
    return drive(runner, &moment) ?? keyframes.value(at: &moment)
  }
}

extension ReadingContext {
  /// Nil if the object has no expression to run. The file's first one makes the project.
  func runner(for object: JSONObject) throws -> ExpressionRunner? {
    guard let root = expressionRoot, object["x"]?.isString == true else { return nil }
    if trialRunner == nil {
      let project = try Project(StoredJSON(root, limits: limits), limits: limits)
      trialRunner = ExpressionRunner(Expressions(project, limits: limits), isTrying: true)
    }
    return trialRunner
  }

  /// Applies a property's expression, if it has one. One whose result never changes is run only here.
  @inline(never)
  func driven<Value: Drivable>(_ keyframes: Property<Value>, by object: JSONObject) throws -> Property<Value> {
    guard let runner = try runner(for: object) else { return keyframes }
    let id = object.value.id
    guard let node = runner.expressions.project.nodes[id] else {
      warn("An expression in an unknown place is not run.", at: object.value)
      return keyframes
    }
    let times = runner.expressions.project.times
    var first = Moment(times.lowerBound)
    let result = runner.result(ofProperty: id, at: &first)
    if first.isAlwaysSteady { return result.map(keyframes.replacingValues) ?? keyframes }
    let base = keyframes.keyValues[0]
    var samples = [result.flatMap(base.replaced) ?? base]
    var ceiling: Double = .infinity
    if let tries = node.kind?.boundingTries {
      let (start, end) = (
        node.layer.number("ip") ?? times.lowerBound, node.layer.number("op") ?? times.upperBound
      )
      for index in 0...tries {
        var moment = Moment(start.mixed(with: end, by: Double(index) / Double(tries)))
        if let value = runner.result(ofProperty: id, at: &moment).flatMap(base.replaced) {
          samples.append(value)
        }
      }
      let largest = ((samples + keyframes.keyValues).max { $0.bulk < $1.bulk } ?? base).enlarged
      samples.append(largest)
      ceiling = largest.bulk
    }
    return .driven(
      Driver(keyframes: keyframes, samples: samples) { [ceiling] runner, moment in
        guard let result = runner.result(ofProperty: id, at: &moment) else { return nil }
        // A text keeps the style of its keyframe.
        let own = if case .text = result { keyframes.value(at: &moment) } else { base }
        if let value = own.replaced(by: result), value.bulk <= ceiling { return value }
        runner.expressions.project.nodes[id].map {
          runner.expressions.report(JSError("The result is much larger than it was found to be while loading."), in: $0)
        }
        return nil
      })
  }
}

extension ProjectNode.Kind {
  /// At how many times a result is tried, to bound the work of drawing it. Nil if the work does not depend on it.
  fileprivate var boundingTries: Int? { self == .count ? 128 : self == .path || self == .text ? 8 : nil }
}

extension Property where Value: Drivable {
  fileprivate func replacingValues(by result: PropertyValue) -> Property {
    if case (.text, .animated(let keys)) = (result, self) {
      return .animated(keys.map { Keyframe(time: $0.time, value: $0.value.replaced(by: result) ?? $0.value) })
    }
    return keyValues[0].replaced(by: result).map(Property.constant) ?? self
  }
}
