import SwiftUI

/// A landscape in the manner of a travel poster, made to fit any frame.
struct Vista: View {
  enum Land: CaseIterable {
    case peaks, forest, coast, dunes
  }

  enum Light: CaseIterable {
    case dawn, noon, dusk, night

    /// The top, middle and foot of the sky, the sun, and the land from far to near.
    fileprivate var colors: [Color] {
      let codes: [UInt32] =
        switch self {
        case .dawn: [0x5468D4, 0xF29AB4, 0xFFDDB0, 0xFFF8E4, 0xD58FB8, 0xA26FB3, 0x6C509F, 0x3D3479, 0x1C1A48]
        case .noon: [0x0B72D9, 0x4FBDEB, 0xD5F6EA, 0xFFFDE8, 0x7CCBD0, 0x3FAAAE, 0x1B8587, 0x0C5C61, 0x06343C]
        case .dusk: [0x51197A, 0xF0453F, 0xFFBE4A, 0xFFF0B8, 0xEE6A3E, 0xC93B45, 0x8F2150, 0x531446, 0x240A2C]
        case .night: [0x050A26, 0x15307A, 0x3D8FC4, 0xEAF4FF, 0x2F69AC, 0x214C8F, 0x15336D, 0x0C1E49, 0x050D26]
        }
      return codes.map { Color(hex: $0) }
    }
  }

  let land: Land
  let light: Light
  var seed: Double = 0

  var body: some View {
    Canvas { context, size in
      let painter = Painter(context: context, size: size, colors: light.colors, seed: seed)
      painter.sky(hasStars: light == .night)
      switch land {
      case .peaks:
        for layer in 0..<3 { painter.mountains(layer) }
        for layer in 3..<5 { painter.hill(layer, hasPines: true) }
      case .forest:
        painter.mountains(0)
        for layer in 1..<5 { painter.hill(layer, hasPines: true) }
      case .coast:
        painter.mountains(1, foot: 0.64)
        painter.water(from: 0.64)
        painter.hill(4, hasPines: true)
      case .dunes:
        for layer in 0..<5 { painter.hill(layer, hasPines: false) }
      }
    }
    .clipped()
  }
}

@MainActor private struct Painter {
  let context: GraphicsContext
  let size: CGSize
  let colors: [Color]
  let seed: Double

  private var chance: Scatter { Scatter(seed: seed) }
  /// Things are sized by this, so that they keep their shape in any frame.
  private var unit: CGFloat { (size.width * size.height).squareRoot() / 100 }
  private var sun: CGPoint { CGPoint(x: size.width * (0.25 + 0.5 * chance(0, 1)), y: size.height * 0.58 - 17 * unit) }

  func sky(hasStars: Bool) {
    fill(Path(CGRect(origin: .zero, size: size)), Array(colors[0...2]), from: 0, to: 0.6 * size.height)
    var stars = Path()
    for star in 0..<(hasStars ? Int(26 * unit) : 0) {
      let place = CGPoint(x: size.width * chance(star, 2), y: size.height * 0.5 * chance(star, 3))
      stars.addPath(disc(place, 0.35 + 0.8 * pow(chance(star, 4), 4)))
    }
    context.fill(stars, with: .color(.white.opacity(0.85)))
    for (radius, opacity) in [(24.0, 0.07), (17, 0.1), (12, 0.16), (8, 1)] {
      context.fill(disc(sun, radius * unit * (hasStars ? 0.7 : 1)), with: .color(colors[3].opacity(opacity)))
    }
  }

  func mountains(_ layer: Int, foot: CGFloat? = nil) {
    let base = size.height * (foot ?? 0.64 + 0.075 * CGFloat(layer))
    let count = Int(size.width / (24 * unit)) + 2
    for peak in (0..<count).sorted(by: { chance($0, 10 + layer) > chance($1, 10 + layer) }) {
      let height = unit * (10 + 13 * chance(peak, 10 + layer)) * (foot == nil ? 1 : 0.6)
      let top = CGPoint(
        x: 24 * unit * (CGFloat(peak) - 0.3 + 0.7 * chance(peak, 20 + layer)), y: base - height)
      func edge(lean: CGFloat, salt: Int) -> [CGPoint] {
        (1...7).map { step in
          let down = height * CGFloat(step) / 5
          return CGPoint(
            x: top.x + lean * down + height * 0.26 * (chance(step + 9 * peak, salt + layer) - 0.5), y: top.y + down)
        }
      }
      let (left, right) = (edge(lean: -1.25, salt: 30), edge(lean: 1.25, salt: 40))
      let ground = [CGPoint(x: right[6].x, y: size.height), CGPoint(x: left[6].x, y: size.height)]
      context.fill(polygon([top] + right + ground + left.reversed()), with: .color(colors[4 + layer]))
      let face = polygon([top] + (top.x < sun.x ? right : left) + edge(lean: 0, salt: 50).reversed())
      fill(face, [colors[3].opacity(0.4 / Double(1 + layer)), colors[3].opacity(0)], from: top.y, to: base)
    }
  }

  func hill(_ layer: Int, hasPines: Bool) {
    let base = size.height * (0.57 + 0.085 * CGFloat(layer))
    func height(at x: CGFloat) -> CGFloat {
      let angle: CGFloat = x / (15 * unit) + 2.4 * CGFloat(layer) + seed
      return base + unit * (hasPines ? 2.4 : 4) * (sin(angle) + 0.3 * sin(2.1 * angle + 1))
    }
    let crest = stride(from: -2, to: size.width + 4, by: 2).map { CGPoint(x: $0, y: height(at: $0)) }
    let ground = polygon(crest + [CGPoint(x: size.width + 4, y: size.height), CGPoint(x: -2, y: size.height)])
    let color = colors[4 + layer]
    guard hasPines else {
      fill(ground, [color, colors[min(5 + layer, 8)]], from: base, to: base + 0.3 * size.height)
      for ripple in 0..<5 {
        let line = Path { $0.addLines(crest) }.offsetBy(dx: 0, dy: unit * 1.5 * CGFloat(ripple))
        context.stroke(line, with: .color(colors[2].opacity(0.4 / Double(1 + 2 * ripple))), lineWidth: 0.7)
      }
      return
    }
    context.fill(ground, with: .color(color))
    let tallest = unit * (2.5 + 0.62 * CGFloat(layer * layer))
    var pines = Path()
    for (index, place) in stride(from: 0, to: size.width + tallest, by: 0.27 * tallest).enumerated() {
      let x = place + 0.2 * tallest * chance(index, 60 + layer)
      pines.addPath(
        pine(
          at: CGPoint(x: x, y: height(at: x) + 0.1 * tallest),
          height: tallest * (0.45 + 0.55 * chance(index, 70 + layer))))
    }
    context.fill(pines, with: .color(color))
  }

  func water(from level: CGFloat) {
    let top = level * size.height
    let area = CGRect(x: 0, y: top, width: size.width, height: size.height - top)
    fill(Path(area), [colors[2], colors[1], colors[0], colors[7]], from: top - 2 * unit, to: size.height)
    for row in 0..<16 {
      let depth: CGFloat = pow(CGFloat(row + 1) / 16, 1.4)
      let width = unit * (5 + 14 * chance(row, 5)) * (0.7 + depth)
      let middles: [(CGFloat, Double)] = [
        (sun.x + 9 * unit * depth * (chance(row, 6) - 0.5), 1 - depth), (size.width * chance(row, 7), 0.16),
      ]
      for (x, opacity) in middles {
        let glint = CGRect(
          x: x - width / 2, y: top + 0.55 * depth * area.height, width: width, height: unit * (0.25 + 0.4 * depth))
        context.fill(Capsule().path(in: glint), with: .color(colors[3].opacity(opacity)))
      }
    }
  }

  private func pine(at foot: CGPoint, height: CGFloat) -> Path {
    let side = (1...5).flatMap { tier -> [CGPoint] in
      let share = CGFloat(tier) / 5
      return [CGPoint(x: 0.04 + 0.2 * share, y: share), CGPoint(x: 0.01 + 0.12 * share, y: share - 0.02)]
    }
    return polygon([.zero] + side + side.reversed().map { CGPoint(x: -$0.x, y: $0.y) })
      .applying(CGAffineTransform(translationX: foot.x, y: foot.y - height).scaledBy(x: height, y: height))
  }

  private func polygon(_ corners: [CGPoint]) -> Path { Path { $0.addLines(corners) } }

  private func disc(_ centre: CGPoint, _ radius: CGFloat) -> Path {
    Path(ellipseIn: CGRect(origin: centre, size: .zero).insetBy(dx: -radius, dy: -radius))
  }

  private func fill(_ path: Path, _ colors: [Color], from top: CGFloat, to bottom: CGFloat) {
    context.fill(
      path,
      with: .linearGradient(
        Gradient(colors: colors), startPoint: CGPoint(x: 0, y: top), endPoint: CGPoint(x: 0, y: bottom)))
  }
}
