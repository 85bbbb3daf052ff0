import BrioPicture

/// The Stroke effect, which runs a round brush along a layer's mask paths.
struct MaskStroke: Sendable {
  enum Style: Sendable {
    case overContent, alone, revealsContent
  }

  var paths: [Property<Spline>]
  /// Treats the paths as one length, end to end.
  var isSequential: Bool
  var color: Property<Vector>
  var radius: Property<Double>
  /// From 0 to 1.
  var opacity: Property<Double>
  /// In percent.
  var start: Property<Double>
  var end: Property<Double>
  var style: Style

  func apply(to content: Picture, at moment: inout Moment) -> Picture {
    let window = TrimWindow(
      start: start.value(at: &moment) / 100, end: end.value(at: &moment) / 100, offset: 0)
    let measures = window.keepsNothing ? [] : paths.map { PathMeasure($0.value(at: &moment).path) }
    let total = measures.reduce(0) { $0 + $1.length }
    var track = BezierPath()
    var origin: Double = 0
    for measure in measures {
      track.append(window.apply(to: measure, origin: origin, total: isSequential ? total : measure.length))
      if isSequential { origin += measure.length }
    }
    let brush = Drawing(
      Outline(track, .stroke(Pen(width: 2 * radius.value(at: &moment), cap: .round, join: .round))),
      paint: .color(color.value(at: &moment).color), opacity: opacity.value(at: &moment).clampedToUnit)
    guard style != .revealsContent else { return Picture(Layer(content, mask: Layer.Mask(Picture(brush)))) }
    var picture = style == .alone ? Picture() : content
    picture.append(brush)
    return picture
  }
}
