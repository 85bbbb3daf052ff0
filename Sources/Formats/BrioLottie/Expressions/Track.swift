import BrioFiles
import BrioLottieNames

/// A property's keyframes, without its expression.
struct Track {
  /// In frames. Unlike a `Property`, it keeps keyframes that change nothing.
  let keyTimes: [Double]
  let value: (inout Moment) -> PropertyValue

  init(_ node: ProjectNode, limits: Limits) throws {
    let context = ReadingContext(exporterVersion: nil, limits: limits)
    let json = node.json?.value
    let keys = node.json?.keyframes ?? []
    var latest: Double = -.infinity
    let times = try keys.map {
      latest = max(latest, try $0.required("t").quantity())
      return latest
    }
    // A constant text is written as one keyframe.
    keyTimes = node.kind == .text && times.count == 1 ? [] : times
    switch (node.kind, json) {
    case (.text, _):
      let steps: [Property<PlainText>.Keyframe] = zip(times, keys).map {
        .init(time: $0, value: PlainText(text: $1.part("s")?.text("t") ?? ""))
      }
      let text: Property<PlainText> =
        steps.count > 1 ? .animated(steps) : .constant(steps.first?.value ?? PlainText(text: ""))
      value = { .text(text.value(at: &$0).text) }
    case (.path, let json?):
      let handles = try node.layer.json.map(SplineHandles.init) ?? .relative
      let path = try context.spline(
        json, handles: handles, closedByDefault: node.parent?.flag("closed") ?? false)
      value = { .path(path.value(at: &$0)) }
    case (.selection, _): value = { _ in .vector([100, 100, 100]) }
    case (.gradient, let json?):
      let ramp = try context.ramp(json)
      value = { .vector(ramp.value(at: &$0).numbers) }
    case (.vector, _), (.color, _):
      let fallback = node.label.fallback
      let vector = try context.vector(json, else: Vector(fallback, fallback, fallback))
      let first = node.json?.firstNumbers ?? []
      let count = node.kind == .color ? 4 : first.count == 3 ? 3 : 2
      let alpha = first.count > 3 ? first[3] : 1
      value = { moment in
        let now = vector.value(at: &moment)
        return .vector(
          count == 2 ? [now.x, now.y] : count == 3 ? [now.x, now.y, now.z] : [now.x, now.y, now.z, alpha])
      }
    default:
      let number = try context.scalar(json, else: node.label.fallback)
      value = { .number(number.value(at: &$0)) }
    }
  }
}

private struct PlainText: Tweenable {
  let text: String

  func tweened(to end: PlainText, at fraction: Double, by tween: Never) -> PlainText {}
}
