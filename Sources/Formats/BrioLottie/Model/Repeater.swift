import BrioPicture
import Glibc

/// Draws copies of shapes, each one step further on than the last.
struct Repeater: Sendable {
  var copies: Property<Double>
  /// The steps that the first copy has already taken.
  var offset: Property<Double>
  var step: Transform
  var startOpacity: Property<Double>
  var endOpacity: Property<Double>
  /// Otherwise the first copy is in front.
  var laterCopiesAreInFront: Bool

  var mostCopies: Double { max(copies.upperBound.rounded(.up), 0) }

  /// Nil while there are too few copies to include this one.
  func placement(ofCopy index: Int, at moment: inout Moment) -> Placement? {
    let count = copies.value(at: &moment).rounded(.up)
    guard Double(index) < count else { return nil }
    let steps = Double(index) + offset.value(at: &moment)
    let anchor = step.anchor.value(at: &moment).point
    let scale = step.scale.value(at: &moment).point
    let target = anchor + step.position.value(at: &moment).point * steps
    let matrix = Affine.translation(-anchor.x, -anchor.y)
      .then(.rotation(radians: step.rotation.value(at: &moment).degreesInRadians * steps))
      .then(.scale(Self.compound(scale.x / 100, steps: steps), Self.compound(scale.y / 100, steps: steps)))
      .then(.translation(target.x, target.y))
    let opacity = startOpacity.value(at: &moment)
      .mixed(with: endOpacity.value(at: &moment), by: Double(index) / max(count - 1, 1))
    return Placement(matrix: matrix, opacity: opacity / 100)
  }

  /// A part of a step is taken linearly, because a mirroring scale has no fractional power.
  private static func compound(_ scale: Double, steps: Double) -> Double {
    let whole = abs(steps).rounded(.down)
    let factor = pow(scale, whole) * 1.0.mixed(with: scale, by: abs(steps) - whole)
    return steps < 0 ? 1 / factor : factor
  }
}
