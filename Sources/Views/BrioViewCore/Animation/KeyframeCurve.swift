import Foundation

/// Keyframes with their starting values and velocities worked out, so that any time can be sampled.
struct KeyframeCurve<Value: Animatable> {
  typealias Data = Value.AnimatableData

  private struct Segment {
    let keyframe: Keyframe<Value>
    let startTime: Double
    let start: Data
    let startVelocity: Data
    let endVelocity: Data

    func state(at elapsed: Double) -> (value: Data, velocity: Data) {
      let change: Data = keyframe.target - start
      let length = keyframe.duration
      guard length > 0 else { return (keyframe.target, .zero) }
      let t = (elapsed / length).clampedToUnit
      switch keyframe.kind {
      case .linear(let curve):
        return (start + change.scaled(by: curve.value(at: t)), change.scaled(by: curve.velocity(at: t) / length))
      case .spring(let spring, _):
        let time = min(elapsed, length)
        return (
          start + spring.value(target: change, initialVelocity: startVelocity, time: time),
          spring.velocity(target: change, initialVelocity: startVelocity, time: time)
        )
      case .cubic:
        func hermite(_ along: Double, _ leaving: Double, _ arriving: Double) -> Data {
          change.scaled(by: along) + startVelocity.scaled(by: leaving * length)
            + endVelocity.scaled(by: arriving * length)
        }
        return (
          start + hermite(t * t * (3 - 2 * t), t * (1 - t) * (1 - t), t * t * (t - 1)),
          hermite(6 * t * (1 - t), (1 - t) * (1 - 3 * t), t * (3 * t - 2)).scaled(by: 1 / length)
        )
      }
    }
  }

  private var segments: [Segment] = []

  init(_ keyframes: [Keyframe<Value>], from initial: Data) {
    var state: (value: Data, velocity: Data) = (initial, .zero)
    var time: Double = 0
    for (index, keyframe) in keyframes.enumerated() {
      var velocities: (start: Data?, end: Data?) = (nil, nil)
      if case .spring(_, let start) = keyframe.kind { velocities.start = start }
      if case .cubic(let start, let end) = keyframe.kind {
        velocities = (
          start,
          end
            ?? keyframes.dropFirst(index + 1).first.map { Self.velocity(between: keyframe, and: $0, from: state.value) }
        )
      }
      let segment = Segment(
        keyframe: keyframe, startTime: time, start: state.value, startVelocity: velocities.start ?? state.velocity,
        endVelocity: velocities.end ?? .zero)
      segments.append(segment)
      state = segment.state(at: keyframe.duration)
      time += keyframe.duration
    }
  }

  /// Nil if there are no keyframes.
  func value(at time: Double) -> Data? {
    (segments.last { $0.startTime <= time } ?? segments.first).map { $0.state(at: time - $0.startTime).value }
  }

  /// Where a cubic keyframe hands over: that of a Catmull-Rom curve, or that with which a straight stretch starts.
  private static func velocity(between keyframe: Keyframe<Value>, and next: Keyframe<Value>, from start: Data) -> Data {
    guard next.duration > 0 else { return .zero }
    switch next.kind {
    case .cubic(let given, _): return given ?? (next.target - start).scaled(by: 1 / (keyframe.duration + next.duration))
    case .linear(let curve): return (next.target - keyframe.target).scaled(by: curve.velocity(at: 0) / next.duration)
    case .spring(_, let given): return given ?? .zero
    }
  }
}
