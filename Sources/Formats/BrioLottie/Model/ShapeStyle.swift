import BrioPicture

/// A fill or a stroke, in a colour or a gradient.
struct ShapeStyle: Sendable {
  enum Coverage: Sendable {
    case fill(FillRule)
    indirect case stroke(Stroke)
  }

  enum Ink: Sendable {
    /// The file's values are divided by `fullScale`, which is 255 for the oldest exporters.
    case color(Property<Vector>, fullScale: Double)
    indirect case gradient(Gradient)
  }

  var coverage: Coverage
  var ink: Ink
  var opacity: Property<Double>
  var blend: Blend

  func work(painting paths: Cost) -> Double {
    var work = Cost.item + paths.vertices
    if case .gradient(let gradient) = ink {
      work += Double(gradient.ramp.keyValues.reduce(0) { max($0, $1.numbers.count) })
    }
    if case .stroke(let stroke) = coverage {
      // The pattern is taken at its longest, since ordinary files let it shrink to nothing.
      let period = stroke.dashes.reduce(0) { $0 + max($1.upperBound, 0) }
      if period > 0 { work += Double(stroke.dashes.count) * (1 + 4 * paths.length / period) }
    }
    return work
  }

  /// Nil for a stroke with no width.
  func outlineStyle(at moment: inout Moment) -> Outline.Style? {
    switch coverage {
    case .fill(let rule): .fill(rule)
    case .stroke(let stroke): stroke.pen(at: &moment).map { .stroke($0) }
    }
  }

  func paint(at moment: inout Moment) -> Paint {
    switch ink {
    case .color(let color, let fullScale):
      let value = color.value(at: &moment)
      return .color(RGBA(red: value.x / fullScale, green: value.y / fullScale, blue: value.z / fullScale).clamped)
    case .gradient(let gradient):
      return .gradient(gradient.paint(at: &moment))
    }
  }
}

struct Stroke: Sendable {
  var width: Property<Double>
  var cap: Pen.Cap
  var join: Pen.Join
  var miterLimit: Property<Double>
  /// Dashes and gaps in turn.
  var dashes: [Property<Double>] = []
  var dashOffset: Property<Double> = .constant(0)

  func pen(at moment: inout Moment) -> Pen? {
    let width = width.value(at: &moment)
    guard width > 0 else { return nil }
    var pen = Pen(width: width, cap: cap, join: join, miterLimit: max(miterLimit.value(at: &moment), 1))
    let lengths = dashes.map { max($0.value(at: &moment), 0) }
    if lengths.contains(where: { $0 > 0 }) { (pen.dashes, pen.dashPhase) = (lengths, dashOffset.value(at: &moment)) }
    return pen
  }
}
