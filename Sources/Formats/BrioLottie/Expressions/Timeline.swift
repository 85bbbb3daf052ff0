import BrioJavaScript
import BrioLottieNames

/// A property over time, as one run of a script sees it. Times are in frames, and nil is the present.
struct Timeline {
  /// Velocities are differences over this many frames.
  private static let step: Double = 0.01

  let node: ProjectNode
  let evaluation: Evaluation
  private let interpreter: JSInterpreter

  init(_ node: ProjectNode, in interpreter: JSInterpreter) throws {
    (self.node, self.interpreter, evaluation) = (node, interpreter, try interpreter.evaluation)
  }

  var keyTimes: [Double] {
    get throws { node.kind == .splitPosition ? [] : try evaluation.runner.track(of: node).keyTimes }
  }

  func value(at time: Double?) throws -> PropertyValue { try evaluation.value(of: node, at: time, in: interpreter) }

  /// In units a second. At a keyframe, it is the velocity of arriving there.
  func velocity(at time: Double?) throws -> PropertyValue {
    let end = time ?? evaluation.now()
    return try value(at: end).adding(value(at: end - Self.step), times: -1).map {
      $1 / Self.step * evaluation.project.frameRate
    }
  }

  func average(around time: Double?, width: Double, samples: Int) throws -> PropertyValue {
    let middle = time ?? evaluation.now()
    var total = try value(at: middle).map { _, _ in 0 }
    for index in 0..<samples {
      let offset = samples == 1 ? 0 : Double(index) / Double(samples - 1) - 0.5
      total = try total.adding(value(at: middle + width * offset), times: 1 / Double(samples))
    }
    return total
  }

  /// Counted from 1.
  func key(_ index: Int) throws -> JSValue {
    let times = try keyTimes
    guard (1..<times.count + 1).contains(index) else { throw JSError("There is no keyframe \(index).") }
    var moment = Moment(times[index - 1])
    let value = try evaluation.runner.track(of: node).value(&moment)
    try interpreter.charge(bytes: 64 + 8 * value.size)
    return .host(Key(index: index, seconds: moment.time / evaluation.project.frameRate, value: value))
  }

  /// Repeats the last or the first stretch of keyframes: that of so many `keys` or frames, or with 0, all.
  func loop(_ type: String, isOut: Bool, keys: Int = 0, duration: Double = 0) throws -> PropertyValue {
    let type = type.lowercased()
    guard ["cycle", "pingpong", "offset", "continue"].contains(type) else {
      throw JSError("A loop is \"cycle\", \"pingpong\", \"offset\" or \"continue\".")
    }
    let times = try keyTimes
    guard let first = times.first, let last = times.last, first < last,
      try evaluation.at(nil, { isOut ? $0.hasReached(last.nextUp) : !$0.hasReached(first) })
    else { return try value(at: nil) }
    let (now, edge) = (evaluation.now(), isOut ? last : first)
    if type == "continue" {
      let velocity = try velocity(at: isOut ? last : first + Self.step)
      return try value(at: edge).adding(velocity, times: (now - edge) / evaluation.project.frameRate)
    }
    var period = duration > 0 ? min(duration, last - first) : last - first
    if keys > 0, keys < times.count { period = abs(times[isOut ? times.count - 1 - keys : keys] - edge) }
    guard period > 0 else { return try value(at: edge) }
    let start = isOut ? last - period : first
    let turns = ((now - start) / period).rounded(.down)
    let phase = now - start - turns * period
    let isBackwards = type == "pingpong" && turns.truncatingRemainder(dividingBy: 2) != 0
    let looped = try value(at: start + (isBackwards ? period - phase : phase))
    guard type == "offset" else { return looped }
    return try looped.adding(value(at: start + period), times: turns).adding(value(at: start), times: -turns)
  }
}

private final class Key: JSHost {
  private let index: Int
  private let seconds: Double
  private let value: PropertyValue

  init(index: Int, seconds: Double, value: PropertyValue) {
    (self.index, self.seconds, self.value) = (index, seconds, value)
  }

  func member(_ name: String, in interpreter: JSInterpreter) throws -> JSValue? {
    name == "index"
      ? JSValue(index) : name == "time" ? .number(seconds) : name == "value" ? try value(in: interpreter) : nil
  }

  func value(in interpreter: JSInterpreter) throws -> JSValue? { try value.inScript(interpreter) }
}
