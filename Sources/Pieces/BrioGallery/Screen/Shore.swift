import SwiftUI

/// A beach seen from above, with surf and parasols. Each seed has its own water.
struct Shore: View {
  /// Sand, shallows and depths.
  private static let palettes: [[UInt32]] = [
    [0xF7DFB4, 0x62E0D2, 0x075C9C], [0xF6C3B4, 0x8FD9E8, 0x3B3F9E], [0x3A3740, 0x58B8B0, 0x06313F],
    [0xFFF1D6, 0x9BF0C8, 0x037F86], [0xF0A85E, 0xFF8C7A, 0x5A2A78], [0xD9D4EE, 0x6FA8F5, 0x101C66],
  ]
  private static let cloths: [UInt32] = [0xFF4D5E, 0xFFC233, 0x1F6FEB]

  let seed: Int

  var body: some View {
    Canvas { context, size in
      let (chance, colors) = (
        Scatter(seed: Double(seed)), Self.palettes[seed % Self.palettes.count].map(Color.init(hex:))
      )
      let unit = (size.width * size.height).squareRoot() / 100
      context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(colors[0]))
      // The shore runs along x, through a point above the middle, and the sea is below it.
      context.translateBy(x: size.width / 2, y: size.height * 0.38)
      context.rotate(by: .radians(1.1 * (chance(0, 1) - 0.5)))
      context.scaleBy(x: unit, y: unit)
      context.fill(water(from: -4, ripple: 0.5, phase: 1), with: .color(.black.opacity(0.1)))
      for wave in 0..<7 {
        let (edge, depth) = (Double(wave * (6 + wave)), Double(wave) / 6)
        context.fill(
          water(from: edge, ripple: 0.9, phase: Double(wave)), with: .color(.white.opacity(0.95 * pow(1 - depth, 2))))
        context.fill(
          water(from: edge + 2.2, ripple: 1.3, phase: Double(wave) + 0.4),
          with: .color(colors[1].mix(with: colors[2], by: depth)))
      }
      for index in 0..<9 {
        let x = 15 * (Double(index) - 4 + 0.5 * chance(index, 2))
        let place = CGPoint(x: x, y: bay(at: x) - 13 - 11 * Double(index % 3) - 4 * chance(index, 3))
        parasol(at: place, color: Color(hex: Self.cloths[(index + index / 3) % 3]), in: context)
      }
    }
    .clipped()
  }

  private func bay(at x: Double) -> Double { 7 * sin(x / 21 + Double(seed)) }

  private func water(from edge: Double, ripple: Double, phase: Double) -> Path {
    let line = stride(from: -130.0, through: 130, by: 0.8).map { x in
      CGPoint(
        x: x, y: edge + bay(at: x + 3 * phase) + ripple * (sin(x / 3.1 + 5 * phase) + 0.5 * sin(x / 1.3 + 9 * phase)))
    }
    return Path { $0.addLines(line + [CGPoint(x: 130, y: 200), CGPoint(x: -130, y: 200)]) }
  }

  private func parasol(at center: CGPoint, color: Color, in context: GraphicsContext) {
    let rim = (0...8).map {
      CGPoint(x: center.x + 4.5 * cos(Double($0) * .pi / 4), y: center.y + 4.5 * sin(Double($0) * .pi / 4))
    }
    let cloth = Path { $0.addLines(rim) }
    context.fill(cloth.offsetBy(dx: 2.2, dy: 1.6), with: .color(.black.opacity(0.2)))
    context.fill(cloth, with: .color(.white))
    for panel in [0, 2, 4, 6] {
      context.fill(Path { $0.addLines([center, rim[panel], rim[panel + 1]]) }, with: .color(color))
    }
  }
}
