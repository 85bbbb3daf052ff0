import SwiftUI

/// The faces of the gallery's medals, each for a square of 400 points. Bright lines are metal, and part the enamels.
enum MedalArtwork {
  /// Peaks before a rising sun, in gold.
  struct Summit: View {
    private static let gold = Color(hex: 0xF6C667)

    var body: some View {
      Canvas { context, _ in
        context.fill(Path(CGRect(x: 0, y: 0, width: 400, height: 400)), with: .color(Self.gold))
        context.fill(disc(radius: 192), with: .color(Color(hex: 0x0F2350)))
        context.letter("TEN THOUSAND METRES", color: Self.gold, isBelow: false)
        context.letter("SUMMIT CLUB", color: Self.gold, isBelow: true)
        for x in [-157.0, 157] { context.fill(star(at: [200 + x, 258], radius: 10), with: .color(Self.gold)) }
        var inner = context
        inner.clip(to: disc(radius: 142))
        paintLandscape(inner)
        context.stroke(disc(radius: 142), with: .color(Self.gold), lineWidth: 6)
      }
    }

    private func paintLandscape(_ context: GraphicsContext) {
      func cell(_ path: Path, _ enamel: UInt32) {
        context.fill(path, with: .color(Color(hex: enamel)))
        context.stroke(path, with: .color(Self.gold), style: StrokeStyle(lineWidth: 3.5, lineJoin: .round))
      }
      let sun: SIMD2<Double> = [246, 160]
      for ray in 0..<18 {
        let edges: [SIMD2<Double>] = [ray, ray + 1].map { (edge: Int) in
          let angle = Double(edge) * .pi / 9 + 0.1
          return sun + SIMD2(cos(angle), sin(angle)) * 300
        }
        cell(polygon([sun] + edges), ray.isMultiple(of: 2) ? 0xC8202F : 0xEA5A24)
      }
      context.fill(disc(at: sun, radius: 36), with: .color(Self.gold))
      for radius in [28.0, 20, 12] {
        context.stroke(disc(at: sun, radius: radius), with: .color(Color(hex: 0xE8A83E)), lineWidth: 3)
      }
      cell(polygon([[190, 290], [286, 182], [390, 290]]), 0x1668A8)
      cell(polygon([[286, 182], [280, 226], [300, 290], [390, 290]]), 0x123C7C)
      cell(polygon([[20, 300], [104, 192], [120, 204], [172, 122], [310, 310]]), 0x1C86C4)
      cell(polygon([[172, 122], [164, 190], [190, 226], [180, 310], [310, 310]]), 0x14488F)
      let snow = polygon([[172, 122], [139, 174], [156, 168], [165, 190], [184, 168], [211, 176]])
      cell(snow, 0xF4F6FA)
      cell(Path(ellipseIn: CGRect(x: 150, y: 268, width: 300, height: 170)), 0x0E8A72)
      cell(Path(ellipseIn: CGRect(x: -60, y: 276, width: 350, height: 190)), 0x075A52)
      for (x, foot, height) in [(122.0, 282.0, 46.0), (154, 286, 34), (262, 276, 32)] {
        let side: [SIMD2<Double>] = [[0.2, -0.55], [0.1, -0.55], [0.32, -0.12], [0.04, -0.12], [0.04, 0]]
        let pine = [[0, -1]] + side + side.reversed().map { $0 * [-1, 1] }
        context.fill(polygon(pine.map { SIMD2(x, foot) + $0 * height }), with: .color(Self.gold))
      }
    }
  }

  /// A distance over the lanes of a track, in silver on black.
  struct Distance: View {
    let figure: String
    let name: String
    var hasSilverRim: Bool = false

    private let silver = Color(hex: 0xE6EAF0)

    var body: some View {
      Canvas { context, _ in
        context.fill(disc(radius: hasSilverRim ? 300 : 190), with: .color(silver))
        context.fill(disc(radius: 186), with: .color(.black))
        context.letter(name, color: silver, isBelow: false, radius: 163)
        context.letter("FINISHER", color: silver, isBelow: true, radius: 163)
        for (lane, enamel) in [0xE0245E, 0x9B2FC9, 0x4338CA, 0x0B0B14].enumerated() {
          let ring = disc(radius: 140 - 13 * Double(lane))
          context.fill(ring, with: .color(Color(hex: UInt32(enamel))))
          context.stroke(ring, with: .color(silver), lineWidth: 3.5)
        }
        context.draw(
          Text(figure).font(.system(size: 74, weight: .black)).tracking(-2).foregroundStyle(silver),
          at: CGPoint(x: 200, y: 192))
        context.draw(
          Text("KM").font(.system(size: 22, weight: .heavy)).tracking(4).foregroundStyle(silver),
          at: CGPoint(x: 202, y: 248))
      }
    }
  }
}

private func disc(at centre: SIMD2<Double> = [200, 200], radius: Double) -> Path {
  Path(ellipseIn: CGRect(x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius))
}

private func polygon(_ corners: [SIMD2<Double>]) -> Path {
  Path {
    $0.addLines(corners.map { CGPoint(x: $0.x, y: $0.y) })
    $0.closeSubpath()
  }
}

private func star(at centre: SIMD2<Double>, radius: Double) -> Path {
  polygon(
    (0..<10).map { corner in
      let (angle, reach) = (
        Double(corner) * .pi / 5, corner.isMultiple(of: 2) ? radius : 0.45 * radius
      )
      return SIMD2(centre.x + reach * sin(angle), centre.y - reach * cos(angle))
    })
}

extension GraphicsContext {
  /// Sets words along the top or the bottom of a circle.
  fileprivate func letter(_ words: String, color: Color, isBelow: Bool, radius: Double = 168) {
    let letters = words.map {
      resolve(Text(String($0)).font(.system(size: 28, weight: .heavy)).foregroundStyle(color))
    }
    let widths: [Double] = letters.map { max($0.measure(in: CGSize(width: 99, height: 99)).width, 7) + 5 }
    var along = -widths.reduce(0, +) / 2
    for (letter, width) in zip(letters, widths) {
      var turned = self
      turned.translateBy(x: 200, y: 200)
      turned.rotate(by: .radians((along + width / 2) / radius * (isBelow ? -1 : 1)))
      turned.draw(letter, at: CGPoint(x: 0, y: isBelow ? radius : -radius))
      along += width
    }
  }
}
