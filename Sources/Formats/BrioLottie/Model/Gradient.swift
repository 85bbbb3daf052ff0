import BrioMotion
import BrioPicture
import Glibc

struct Gradient: Sendable {
  enum Kind: Sendable {
    case linear, radial, conic
  }

  var kind: Kind
  var start: Property<Vector>
  var end: Property<Vector>
  /// How far a radial gradient's focus lies from its centre, in percent of the radius.
  var highlightLength: Property<Double>
  /// In degrees from the direction of `end`.
  var highlightAngle: Property<Double>
  var ramp: Property<GradientRamp>
  var colorCount: Int

  func paint(at moment: inout Moment) -> GradientPaint {
    GradientPaint(geometry(at: &moment), stops: ramp.value(at: &moment).stops(colorCount: colorCount))
  }

  private func geometry(at moment: inout Moment) -> GradientPaint.Geometry {
    let start = start.value(at: &moment).point
    let end = end.value(at: &moment).point
    if kind == .linear { return .linear(start: start, end: end) }
    let angle = atan2(end.y - start.y, end.x - start.x) + highlightAngle.value(at: &moment).degreesInRadians
    if kind == .conic { return .angular(center: start, startAngle: angle, endAngle: angle + 2 * .pi) }
    let radius = start.distance(to: end)
    // A focus on the rim would leave half the plane unpainted.
    let shift = radius * min(max(highlightLength.value(at: &moment) / 100, -0.99), 0.99)
    return .radial(center: start, radius: radius, focus: start + Point(cos(angle), sin(angle)) * shift, focusRadius: 0)
  }
}

/// Stops as the file lists them: offset, red, green and blue for each colour, then offset and opacity pairs.
struct GradientRamp: Tweenable {
  var numbers: [Double]

  func tweened(to end: GradientRamp, at fraction: Double, by easing: CubicEasing) -> GradientRamp {
    let progress = easing.value(at: fraction)
    return GradientRamp(
      numbers: zip(numbers, end.numbers).map { $0.mixed(with: $1, by: progress) } + numbers.dropFirst(end.numbers.count)
    )
  }

  /// One stop for each colour and one for each opacity, which takes what it lacks from the other list.
  func stops(colorCount: Int) -> [GradientPaint.Stop] {
    var colors = Cursor(numbers: numbers.prefix(4 * colorCount), stride: 4)
    var opacities = Cursor(numbers: numbers.dropFirst(4 * colorCount), stride: 2)
    var stops: [GradientPaint.Stop] = []
    stops.reserveCapacity(colors.count + opacities.count)
    for _ in 0..<colors.count + opacities.count {
      let offset = min(colors.nextOffset, opacities.nextOffset)
      let color = RGBA(
        red: colors.channel(1, at: offset), green: colors.channel(2, at: offset), blue: colors.channel(3, at: offset),
        alpha: opacities.channel(1, at: offset))
      let stop = GradientPaint.Stop(offset: offset.clampedToUnit, color: color.clamped)
      if stop != stops.last { stops.append(stop) }
      if colors.nextOffset <= opacities.nextOffset { colors.passed += 1 } else { opacities.passed += 1 }
    }
    return stops
  }

  /// Walks one of the two lists. Keeping its place, instead of searching by offset, preserves hard edges.
  private struct Cursor {
    let numbers: ArraySlice<Double>
    let stride: Int
    var passed: Int = 0

    var count: Int { numbers.count / stride }
    var nextOffset: Double { passed < count ? number(0, ofStop: passed) : .infinity }

    func channel(_ channel: Int, at offset: Double) -> Double {
      guard count > 0 else { return 1 }
      let before = max(passed - 1, 0)
      let after = min(passed, count - 1)
      let start = number(0, ofStop: before)
      let end = number(0, ofStop: after)
      guard offset < end, start < end else { return number(channel, ofStop: after) }
      return number(channel, ofStop: before)
        .mixed(with: number(channel, ofStop: after), by: ((offset - start) / (end - start)).clampedToUnit)
    }

    private func number(_ index: Int, ofStop stop: Int) -> Double {
      numbers[numbers.startIndex + stop * stride + index]
    }
  }
}
