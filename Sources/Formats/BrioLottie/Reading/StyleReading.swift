import BrioFiles
import BrioPicture

extension ReadingContext {
  /// A fill ("fl"), a stroke ("st"), or either with a gradient ("gf", "gs").
  func style(_ item: JSONObject, type: String) throws -> ShapeStyle {
    let coverage: ShapeStyle.Coverage =
      type == "st" || type == "gs"
      ? try .stroke(stroke(item))
      : try .fill(choice(item["r"], of: [.nonZero, .evenOdd], named: "Fill rule", else: .nonZero))
    let ink: ShapeStyle.Ink =
      type == "gf" || type == "gs"
      ? try .gradient(gradient(item)) : try .color(vector(item.required("c")), fullScale: colorScale)
    return try ShapeStyle(coverage: coverage, ink: ink, opacity: scalar(item["o"], else: 100), blend: blend(of: item))
  }

  private func stroke(_ item: JSONObject) throws -> Stroke {
    var stroke = try Stroke(
      width: scalar(item.required("w")),
      cap: choice(item["lc"], of: [.butt, .round, .square], named: "Line cap", else: .round),
      join: choice(item["lj"], of: [.miter, .round, .bevel], named: "Line join", else: .round),
      miterLimit: scalar(item["ml2"], else: item["ml"]?.quantity() ?? 4))
    for entry in try item.objects("d") {
      let length = try scalar(entry["v"])
      if try entry["n"]?.string() == "o" { stroke.dashOffset = length } else { stroke.dashes.append(length) }
    }
    return stroke
  }

  private func gradient(_ item: JSONObject) throws -> Gradient {
    let stops = try item.required("g").object()
    let ramp = try ramp(stops.required("k"))
    let colorCount = try stops.required("p").integer()
    guard colorCount >= 0, ramp.keyValues.allSatisfy({ $0.numbers.count / 4 >= colorCount }) else {
      throw stops.value.error("The gradient does not have the \(colorCount) colours that \"p\" announces.")
    }
    return try Gradient(
      kind: choice(item["t"], of: [.linear, .radial, .conic], named: "Gradient type", else: .linear),
      start: vector(item.required("s")), end: vector(item.required("e")), highlightLength: scalar(item["h"]),
      highlightAngle: scalar(item["a"]), ramp: ramp, colorCount: colorCount)
  }
}
