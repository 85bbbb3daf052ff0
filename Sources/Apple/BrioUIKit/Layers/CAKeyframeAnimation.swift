import BrioGeometry
import BrioMotion
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// How a keyframe animation goes between its values.
public enum CAAnimationCalculationMode: Sendable {
  case linear, discrete, paced, cubic, cubicPaced
}

/// Whether a layer turns with the path that it follows.
public enum CAAnimationRotationMode: Sendable {
  case rotateAuto, rotateAutoReverse
}

/// Goes through several values, or along a path.
open class CAKeyframeAnimation: CAPropertyAnimation {
  public var values: [Any]?
  public var path: CGPath?
  public var keyTimes: [NSNumber]?
  public var timingFunctions: [CAMediaTimingFunction]?
  public var calculationMode: CAAnimationCalculationMode = .linear
  public var rotationMode: CAAnimationRotationMode?

  override func curve(for keyPath: LayerKeyPath, lasting duration: Double) -> Curve? {
    if let follow = follower {
      return { share, underlying in follow(share).map { [$0.point.x, $0.point.y] } ?? underlying }
    }
    let stops = (values ?? []).compactMap(keyPath.numbers)
    guard let last = stops.last else { return nil }
    let isDiscrete = calculationMode == .discrete
    let points = isDiscrete || stops.count == 1 ? stops + [last] : stops
    let locate = locator(
      lengths: zip(points, points.dropFirst()).map {
        VariableVector(values: $0.adding($1, times: -1)).magnitudeSquared.squareRoot()
      })
    let isCubic = calculationMode == .cubic || calculationMode == .cubicPaced
    return { share, _ in
      let (index, t) = locate(share)
      if isDiscrete { return points[index] }
      guard isCubic else { return keyPath.mix(points[index], points[index + 1], by: t) }
      // Catmull-Rom.
      let leaving = points[index + 1].adding(points[max(index - 1, 0)], times: -1)
      let arriving = points[min(index + 2, points.count - 1)].adding(points[index], times: -1)
      return points[index].mixed(with: points[index + 1], by: t * t * (3 - 2 * t))
        .adding(leaving, times: t * (1 - t) * (1 - t) / 2).adding(arriving, times: t * t * (t - 1) / 2)
    }
  }

  override func effect(lasting duration: Double) -> LayerTrack.Effect? {
    let move = super.effect(lasting: duration)
    guard let rotationMode, let follow = follower else { return move }
    return { state, share, laps in
      move?(&state, share, laps)
      guard let tangent = follow(share)?.tangent else { return }
      let angle = atan2(tangent.y, tangent.x) + (rotationMode == .rotateAuto ? 0 : .pi)
      state[any: .transform] = CATransform3DConcat(state[.transform], CATransform3DMakeRotation(angle, 0, 0, 1))
    }
  }

  /// Each of the path's segments leads from one keyframe to the next.
  private var follower: ((Double) -> (point: Point, tangent: Point)?)? {
    var (segments, start) = ([PathMeasure](), Point.zero)
    func add(from point: Point, _ build: (inout BezierPath) -> Void) {
      var segment = BezierPath()
      segment.move(to: point)
      build(&segment)
      segments.append(PathMeasure(segment))
    }
    var last = Point.zero
    path?.path.bezier.forEachSegment { segment in
      switch segment {
      case .move(let point): (start, last) = (point, point)
      case .line(let from, let end):
        add(from: from) { $0.addLine(to: end) }
        last = end
      case .cubic(let curve):
        add(from: last) { $0.addCubic(control1: curve.control1, control2: curve.control2, to: curve.end) }
        last = curve.end
      case .close:
        if last != start { add(from: last) { $0.addLine(to: start) } }
        last = start
      }
    }
    guard !segments.isEmpty else { return nil }
    let locate = locator(lengths: segments.map(\.length))
    return { share in
      let (index, t) = locate(share)
      return segments[index].location(at: t * segments[index].length)
    }
  }

  /// Finds the stretch that a share of a run lies in, and the eased share of that.
  private func locator(lengths: [Double]) -> (Double) -> (index: Int, share: Double) {
    let isPaced = (calculationMode == .paced || calculationMode == .cubicPaced) && lengths.contains { $0 > 0 }
    let weights = isPaced ? lengths : lengths.map { _ in 1 }
    let total = weights.reduce(0, +)
    var times = weights.reduce(into: [0.0]) { $0.append($0[$0.count - 1] + $1 / total) }
    if !isPaced { for (index, time) in zip(times.indices, keyTimes ?? []) { times[index] = time.doubleValue } }
    let curves = isPaced ? [] : (timingFunctions ?? []).map(\.curve)
    return { [times] share in
      let index = times.dropLast().lastIndex { $0 <= share } ?? 0
      let length = times[index + 1] - times[index]
      let t = length > 0 ? ((share - times[index]) / length).clampedToUnit : 1
      return (index, index < curves.count ? curves[index].value(at: t) : t)
    }
  }
}
