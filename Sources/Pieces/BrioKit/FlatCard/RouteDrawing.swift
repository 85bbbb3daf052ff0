import SwiftUI

/// A route's lines, none of them empty, about the origin.
struct RouteLines: Sendable {
  let lines: [[SIMD2<Double>]]
  let extent: SIMD2<Double>
}

extension RouteLines {
  init?(fitting points: [[CGPoint]]) {
    let lines = points.map { $0.filter { $0.x.isFinite && $0.y.isFinite }.map { SIMD2(Double($0.x), Double($0.y)) } }
      .filter { !$0.isEmpty }
    guard let first = lines.first?.first else { return nil }
    let (low, high) = (lines.joined().reduce(first, pointwiseMin), lines.joined().reduce(first, pointwiseMax))
    self.init(lines: lines.map { $0.map { $0 - (low + high) / 2 } }, extent: high - low)
  }
}

/// A route from above, which draws itself behind a dot.
struct RouteDrawing: View {
  let plan: RouteLines
  let palette: CardPalette
  let age: Double

  var body: some View {
    Canvas { context, size in
      let room: SIMD2<Double> = pointwiseMax(SIMD2(size.width, size.height) - 28, .one)
      let scale = (room / pointwiseMax(plan.extent, SIMD2(repeating: 1e-6))).min()
      func place(_ point: SIMD2<Double>) -> CGPoint {
        CGPoint(x: size.width / 2 + point.x * scale, y: size.height / 2 + point.y * scale)
      }
      let whole: Path = Path { path in for line in plan.lines { path.addLines(line.map(place)) } }
      let share = age.eased(from: 0, over: 2.6)
      let drawn = share < 1 ? whole.trimmedPath(from: 0, to: share) : whole
      let pen = StrokeStyle(lineWidth: 3, lineCap: .round, lineJoin: .round)
      if share < 1 { context.stroke(whole, with: .color(palette.line.opacity(0.16)), style: pen) }
      context.drawLayer { glow in
        glow.addFilter(.blur(radius: 7))
        glow.stroke(drawn, with: .color(palette.line.opacity(0.5)), style: pen)
      }
      context.stroke(drawn, with: .color(palette.line), style: pen)
      let start: CGPoint = place(plan.lines[0][0])
      context.fill(.disc(at: start, radius: 5), with: .color(palette.line))
      context.fill(.disc(at: start, radius: 2.4), with: .color(palette.background))
      context.drawMarker(at: drawn.currentPoint ?? start, color: palette.marker)
    }
  }
}
