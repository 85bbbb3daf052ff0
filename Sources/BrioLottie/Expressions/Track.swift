import BrioFiles

/// A property's keyframes, without its expression.
struct Track {
  /// In frames. Unlike a `Property`, it keeps keyframes that change nothing.
  let keyTimes: [Double]
  let value: (inout Moment) -> PropertyValue

  init(_ node: ProjectNode, limits: Limits) throws {
    let context: ReadingContext = ReadingContext(exporterVersion: nil, limits: limits)
    let json: JSONValue? = node.json?.value
    let keys: [JSONObject] = node.json?.keyframes ?? []
    var latest: Double = -.infinity
    let times: [Double] = try keys.map {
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
      let handles: SplineHandles = try node.layer.json.map(SplineHandles.init) ?? .relative
      let path: Property<Spline> = try context.spline(
        json, handles: handles, closedByDefault: node.parent?.flag("closed") ?? false)
      value = { .path(path.value(at: &$0)) }
    case (.selection, _): value = { _ in .vector([100, 100, 100]) }
    case (.gradient, let json?):
      let ramp: Property<GradientRamp> = try context.ramp(json)
      value = { .vector(ramp.value(at: &$0).numbers) }
    case (.vector, _), (.color, _):
      let fallback: Double = node.label.fallback
      let vector: Property<Vector> = try context.vector(json, else: Vector(fallback, fallback, fallback))
      let first: [Double] = node.json?.firstNumbers ?? []
      let count: Int = node.kind == .color ? 4 : first.count == 3 ? 3 : 2
      let alpha: Double = first.count > 3 ? first[3] : 1
      value = { moment in
        let now: Vector = vector.value(at: &moment)
        return .vector(
          count == 2 ? [now.x, now.y] : count == 3 ? [now.x, now.y, now.z] : [now.x, now.y, now.z, alpha])
      }
    default:
      let number: Property<Double> = try context.scalar(json, else: node.label.fallback)
      value = { .number(number.value(at: &$0)) }
    }
  }
}

private struct PlainText: Tweenable {
  let text: String

  func tweened(to end: PlainText, at fraction: Double, by tween: Never) -> PlainText {}
}
