import SwiftUI

/// Mountains over a lake, which stand in for a photo. It fills any frame.
struct Landscape: View {
  /// See `Daylight`.
  let time: Double
  /// Decides the lie of the land.
  let seed: Int

  var body: some View {
    Canvas { context, size in
      guard size.height > 0 else { return }
      // From here on, the picture is 1 high, and x is 0 in its middle.
      context.translateBy(x: size.width / 2, y: 0)
      context.scaleBy(x: size.height, y: size.height)
      LandscapePainter(light: Daylight(time: time), seed: seed, reach: size.width / size.height / 2).paint(in: context)
    }
    .clipped()
  }
}

@MainActor
private struct LandscapePainter {
  let light: Daylight
  let seed: Int
  /// Half the width.
  let reach: Double

  private var shore: Double { 0.66 + 0.06 * chance(1) }

  func paint(in context: GraphicsContext) {
    paintScenery(in: context)
    let lake = band(from: shore, to: 1)
    var mirror = context
    mirror.clip(to: lake)
    mirror.translateBy(x: 0, y: 1.7 * shore)
    mirror.scaleBy(x: 1, y: -0.7)
    paintScenery(in: mirror)
    context.fill(
      lake, with: fade([light.sky.opacity(0.3), light.zenith.opacity(0.3), light.nearHills.opacity(0.7)], shore, 1))
    for index in 0..<90 {
      let depth = pow(chance(index, 20), 2)
      let sway = 0.012 * sin(3 * light.angle + Double(index))
      let centre = CGPoint(x: chance(index, 21) - 0.5 + sway, y: shore + 0.002 + depth * (1 - shore))
      let ripple = oval(centre, 0.02 + 0.07 * chance(index, 22), 0.0004 + 0.0012 * depth)
      context.fill(ripple, with: .color(light.horizon.opacity(0.3 - 0.2 * depth)))
    }
    paintBanks(in: context)
  }

  private func paintScenery(in context: GraphicsContext) {
    context.fill(band(from: 0, to: shore - 0.02), with: fade([light.zenith, light.sky, light.horizon], 0, 0.52))
    for index in 0..<160 where light.darkness > 0 {
      let (distance, angle) = (0.8 * chance(index, 2).squareRoot(), 7 * chance(index, 3))
      let turned = angle + 0.12 * cos(light.angle)
      let place = CGPoint(x: distance * cos(turned), y: 0.5 - abs(distance * sin(turned)))
      let radius = 0.0008 + 0.0016 * pow(chance(index, 4), 3)
      context.fill(oval(place, radius, radius), with: .color(.white.opacity(light.darkness * (1 - 1.7 * place.y))))
    }
    for (angle, color, radius) in [(light.angle, light.sun, 0.04), (light.angle + .pi, Color(hex: 0xE4ECFF), 0.022)] {
      let place = CGPoint(x: -0.13 * cos(angle), y: 0.44 - 0.28 * sin(angle))
      glow(color.opacity(min(max(0.75 + 1.5 * sin(angle), 0), 0.75)), at: place, 10 * radius, 10 * radius, in: context)
      context.fill(oval(place, radius, radius), with: .color(color.mix(with: .white, by: 0.6)))
    }
    for index in 0..<14 {
      let drift = (chance(index, 5) + light.angle / 2 / .pi).truncatingRemainder(dividingBy: 1)
      let place = CGPoint(x: 1.6 * drift - 0.8, y: 0.1 + 0.3 * chance(index, 6))
      let color = light.horizon.mix(with: .white, by: 0.25).opacity(0.55 * sin(.pi * drift))
      glow(color, at: place, 0.16 + 0.2 * chance(index, 7), 0.012 + 0.02 * chance(index, 8), in: context)
    }
    for range in 0..<5 { paintRange(range, in: context) }
  }

  /// Range 0 is the furthest. Nearer ones are darker, and open into a valley.
  private func paintRange(_ range: Int, in context: GraphicsContext) {
    let nearness = Double(range) / 4
    let foot = 0.52 + (shore - 0.52) * nearness
    func crest(_ x: Double) -> Double {
      let valley = min(abs(x - 0.2 * (chance(range, 9) - 0.5)) * 4, 1)
      let height = (0.2 - 0.1 * nearness) * ridges(x, layer: range) + 0.04 * valley
      return foot - height * (1 - (0.35 + 0.6 * nearness) * (1 - valley))
    }
    let steps = Array(stride(from: -reach, through: reach + 0.004, by: 0.004))
    let line = steps.map { CGPoint(x: $0, y: crest($0)) }
    var outline = Path()
    outline.addLines(line + [CGPoint(x: reach + 0.004, y: shore + 0.02), CGPoint(x: -reach, y: shore + 0.02)])
    let color = light.farHills.mix(with: light.nearHills, by: 0.82 * pow(nearness, 1.2))
    let mist = color.mix(with: light.horizon, by: 0.55 - 0.45 * nearness)
    context.fill(outline, with: fade([color, color, mist], foot - 0.2, foot + 0.03))
  }

  private func paintBanks(in context: GraphicsContext) {
    let color = light.nearHills.mix(with: .black, by: 0.45)
    let side: Double = seed.isMultiple(of: 2) ? 1 : -1
    func ground(_ x: Double) -> Double { 0.965 - 0.05 * x * side / reach - 0.02 * ridges(x, layer: 7) }
    var bank = Path()
    bank.addLines(stride(from: -reach, through: reach + 0.01, by: 0.01).map { CGPoint(x: $0, y: ground($0)) })
    for x in [reach + 0.01, -reach] { bank.addLine(to: CGPoint(x: x, y: 1.1)) }
    context.fill(bank, with: .color(color))
    for index in 0..<6 {
      let x = side * (reach - 0.01 - 0.034 * Double(index) - 0.015 * chance(index, 10))
      let height = (0.36 - 0.05 * Double(index)) * (0.7 + 0.3 * chance(index, 11))
      context.fill(pine(at: CGPoint(x: x, y: ground(x) + 0.015), height: height, number: index), with: .color(color))
    }
  }

  private func pine(at foot: CGPoint, height: Double, number: Int) -> Path {
    func edge(_ side: Double) -> [CGPoint] {
      (1...18).flatMap { (bough: Int) -> [CGPoint] in
        let down = Double(bough) / 18
        let spread = side * 0.17 * height * down * (0.65 + 0.5 * chance(bough + 40 * number, 13 + Int(side)))
        let y = foot.y - height * (1 - down) + 0.012 * height * side
        return [CGPoint(x: foot.x + spread, y: y), CGPoint(x: foot.x + 0.35 * spread, y: y - 0.012 * height)]
      }
    }
    return Path { $0.addLines([CGPoint(x: foot.x, y: foot.y - 1.03 * height)] + edge(1) + edge(-1).reversed()) }
  }

  /// From 0 to about 1: straight slopes between random heights, at six scales.
  private func ridges(_ x: Double, layer: Int) -> Double {
    (0..<6).reduce(0) { (sum: Double, octave: Int) -> Double in
      let place = (x + 9 + chance(layer, 15)) * 7 * pow(2.1, Double(octave))
      let (cell, share) = (Int(place), place - place.rounded(.down))
      let kind = 100 + 10 * layer + octave
      return sum + 0.62 * pow(0.44, Double(octave))
        * (chance(cell, kind) * (1 - share) + chance(cell + 1, kind) * share)
    }
  }

  /// From 0 to 1, and always the same for the same numbers.
  private func chance(_ index: Int, _ kind: Int = 0) -> Double {
    var bits = UInt64(truncatingIfNeeded: index &+ 7919 &* kind &+ 1_000_003 &* seed)
    for _ in 0..<3 { bits = (bits ^ bits >> 31) &* 0x9E37_79B9_7F4A_7C15 &+ 1 }
    return Double(bits >> 40) / 16_777_216
  }

  private func glow(_ color: Color, at centre: CGPoint, _ width: Double, _ height: Double, in context: GraphicsContext)
  {
    var local = context
    local.translateBy(x: centre.x, y: centre.y)
    local.scaleBy(x: width, y: height)
    let falloff = Gradient(colors: [1, 0.62, 0.33, 0.14, 0.04, 0].map(color.opacity))
    local.fill(oval(.zero, 1, 1), with: .radialGradient(falloff, center: .zero, startRadius: 0, endRadius: 1))
  }

  private func band(from top: Double, to bottom: Double) -> Path {
    Path(CGRect(x: -reach, y: top, width: 2 * reach, height: bottom - top))
  }

  private func oval(_ centre: CGPoint, _ width: Double, _ height: Double) -> Path {
    Path(ellipseIn: CGRect(x: centre.x - width, y: centre.y - height, width: 2 * width, height: 2 * height))
  }

  private func fade(_ colors: [Color], _ top: Double, _ bottom: Double) -> GraphicsContext.Shading {
    .linearGradient(Gradient(colors: colors), startPoint: CGPoint(x: 0, y: top), endPoint: CGPoint(x: 0, y: bottom))
  }
}
