import SwiftUI

/// A hill seen from above, cut from sheets of paper, with a trail that winds to its top.
struct PaperRelief: View {
  private static let sheets: Int = 9

  let foot: Color
  let summit: Color
  let seed: Double

  var body: some View {
    Canvas { context, size in
      let (chance, reach) = (Scatter(seed: seed), 0.72 * max(size.width, size.height))
      let top = CGPoint(x: size.width * (0.4 + 0.35 * chance(0, 1)), y: size.height * (0.28 + 0.2 * chance(0, 2)))
      func point(at angle: Double, share: Double) -> CGPoint {
        let lobes = (2...5).reduce(1.0) {
          $0 + 0.32 / Double($1) * sin(Double($1) * angle + 7 * chance($1, 3) + 2.2 * share)
        }
        return CGPoint(x: top.x + reach * share * lobes * cos(angle), y: top.y + reach * share * lobes * sin(angle))
      }
      context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(foot))
      for sheet in 1...Self.sheets {
        let height = Double(sheet) / Double(Self.sheets)
        let outline = Path { $0.addLines((0..<160).map { point(at: Double($0) * .pi / 80, share: 1.07 - height) }) }
        context.fill(outline.offsetBy(dx: 1.5, dy: 3), with: .color(.black.opacity(0.2)))
        context.fill(outline, with: .color(foot.mix(with: summit, by: height * height)))
      }
      let trail = stride(from: 0.0, through: 1, by: 0.01).map {
        point(at: 0.5 + 0.3 * sin(15 * $0) + 2.5 * (1 - $0), share: $0)
      }
      context.stroke(
        Path { $0.addLines(trail) }, with: .color(.white),
        style: StrokeStyle(lineWidth: 2.5, lineCap: .round, dash: [1, 6]))
      context.fill(Path(ellipseIn: CGRect(origin: top, size: .zero).insetBy(dx: -5, dy: -5)), with: .color(foot))
    }
    .clipped()
  }
}
