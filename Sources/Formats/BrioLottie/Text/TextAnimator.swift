import BrioPicture
import Glibc

/// Changes to characters, each made in proportion to how strongly a selector picks the character.
struct TextAnimator: Sendable {
  /// Changes to a fill or a stroke. The hue is in degrees, and the rest in percent.
  struct Ink: Sendable {
    var color: Property<Vector>?
    var hue: Property<Double>
    var saturation: Property<Double>
    var brightness: Property<Double>
    var opacity: Property<Double>
  }

  var selector: RangeSelector
  var transform: Transform
  var fill: Ink
  var stroke: Ink
  var strokeWidth: Property<Double>
  /// In the layer's units, unlike a document's tracking.
  var tracking: Property<Double>
  var lineSpacing: Property<Vector>
  var blur: Property<Vector>

  func apply(to looks: inout [LetterLook], of layout: TextLayout, at moment: inout Moment) {
    let unit = selector.unit.rawValue
    let strengths = selector.strengths(count: layout.unitCounts[unit], at: &moment)
    let weights = layout.letters.map { $0.units[unit] < strengths.count ? strengths[$0.units[unit]] : 0 }
    guard weights.contains(where: { $0 != 0 }) else { return }
    func add(_ value: Double, to path: WritableKeyPath<LetterLook, Double>) {
      guard value != 0 else { return }
      for index in looks.indices { looks[index][keyPath: path] += value * weights[index] }
    }
    func add(_ value: Point, to path: WritableKeyPath<LetterLook, Point>) {
      add(value.x, to: path.appending(path: \.x))
      add(value.y, to: path.appending(path: \.y))
    }
    func multiply(_ path: WritableKeyPath<LetterLook, Double>, byPercent value: Double) {
      guard value != 100 else { return }
      for index in looks.indices { looks[index][keyPath: path] *= 1.0.mixed(with: value / 100, by: weights[index]) }
    }
    add(transform.anchor.value(at: &moment).point, to: \.anchor)
    add(transform.position.value(at: &moment).point, to: \.position)
    multiply(\.scale.x, byPercent: transform.scale.value(at: &moment).x)
    multiply(\.scale.y, byPercent: transform.scale.value(at: &moment).y)
    add(transform.rotation.value(at: &moment), to: \.rotation)
    add(transform.tilt?.aroundX.value(at: &moment) ?? 0, to: \.tilt.x)
    add(transform.tilt?.aroundY.value(at: &moment) ?? 0, to: \.tilt.y)
    add(transform.skew.value(at: &moment), to: \.skew)
    add(transform.skewAxis.value(at: &moment), to: \.skewAxis)
    multiply(\.opacity, byPercent: transform.opacity.value(at: &moment))
    add(strokeWidth.value(at: &moment), to: \.strokeWidth)
    add(tracking.value(at: &moment), to: \.tracking)
    add(lineSpacing.value(at: &moment).point, to: \.lineSpacing)
    add(blur.value(at: &moment).point, to: \.blur)
    for index in looks.indices where weights[index] != 0 {
      looks[index].fill = looks[index].fill.map { fill.apply(to: $0, weight: weights[index], at: &moment) }
      looks[index].stroke = looks[index].stroke.map { stroke.apply(to: $0, weight: weights[index], at: &moment) }
    }
  }
}

extension TextAnimator.Ink {
  fileprivate func apply(to old: RGBA, weight: Double, at moment: inout Moment) -> RGBA {
    var new = old
    if let target = color?.value(at: &moment) {
      new =
        RGBA(
          red: old.red.mixed(with: target.x, by: weight), green: old.green.mixed(with: target.y, by: weight),
          blue: old.blue.mixed(with: target.z, by: weight)
        ).clamped
    }
    let shift = SIMD3(
      hue.value(at: &moment) / 360, saturation.value(at: &moment) / 100, brightness.value(at: &moment) / 100)
    if shift != .zero {
      let shifted = new.hueSaturationBrightness + shift * weight
      new = RGBA(hue: shifted.x, saturation: shifted.y, brightness: shifted.z.clampedToUnit)
    }
    new.alpha = old.alpha * 1.0.mixed(with: opacity.value(at: &moment) / 100, by: weight)
    return new
  }
}

extension RGBA {
  fileprivate var hueSaturationBrightness: SIMD3<Double> {
    let top = max(red, green, blue)
    let spread = top - min(red, green, blue)
    guard spread > 0 else { return SIMD3(0, 0, top) }
    let sixths =
      top == red ? (green - blue) / spread : top == green ? 2 + (blue - red) / spread : 4 + (red - green) / spread
    return SIMD3(sixths / 6, spread / top, top)
  }
}

/// What all the animators together make of one character. Angles are in degrees.
struct LetterLook {
  var fill: RGBA?
  var stroke: RGBA?
  var strokeWidth: Double
  var anchor: Point = .zero
  var position: Point = .zero
  var scale = Point(1, 1)
  var rotation: Double = 0
  /// Around the x and the y axis.
  var tilt: Point = .zero
  var skew: Double = 0
  var skewAxis: Double = 0
  var opacity: Double = 1
  var tracking: Double = 0
  var lineSpacing: Point = .zero
  var blur: Point = .zero

  /// Around the origin, and without the position.
  var matrix: Affine {
    let flat = Affine.translation(-anchor.x, -anchor.y).then(.scale(scale.x, scale.y))
      .then(.skew(radians: skew.degreesInRadians, axis: skewAxis.degreesInRadians))
      .then(.rotation(radians: rotation.degreesInRadians))
    guard tilt != .zero else { return flat }
    return SpaceMatrix(flat).then(.rotation(aroundY: tilt.y.degreesInRadians))
      .then(.rotation(aroundX: tilt.x.degreesInRadians)).flattened
  }
}
