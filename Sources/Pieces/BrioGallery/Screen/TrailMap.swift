import SwiftUI

/// A night map of a made-up hill, in contour lines, with a trail round it.
struct TrailMap: View {
  let tint: Color

  var body: some View {
    Canvas { context, size in
      context.translateBy(x: size.width / 2, y: 0.41 * size.height)
      for level in 1..<28 {
        let height = Double(level)
        let contour = loop(radius: 14 * height, twist: 0.11 * height, roughness: 0.02)
        context.stroke(contour, with: .color(.white.opacity(level.isMultiple(of: 4) ? 0.2 : 0.08)), lineWidth: 1)
      }
      let trail = loop(radius: 0.31 * size.width, twist: 3.4, roughness: 0.05).trimmedPath(from: 0, to: 0.94)
      var glow = context
      glow.addFilter(.blur(radius: 9))
      glow.stroke(trail, with: .color(tint.opacity(0.5)), lineWidth: 7)
      context.stroke(trail, with: .color(tint), style: StrokeStyle(lineWidth: 3.5, lineCap: .round, lineJoin: .round))
      let end = CGRect(origin: trail.currentPoint ?? .zero, size: .zero)
      context.fill(Path(ellipseIn: end.insetBy(dx: -8, dy: -8)), with: .color(.white))
      context.fill(Path(ellipseIn: end.insetBy(dx: -5, dy: -5)), with: .color(tint))
    }
    .background(Color(hex: 0x161C1B))
  }

  private func loop(radius: Double, twist: Double, roughness: Double) -> Path {
    let points = (0...240).map { (step: Int) -> CGPoint in
      let angle = 2 * .pi * Double(step) / 240 + 1.9
      let swell = 0.14 * sin(2 * angle + twist) + 0.1 * sin(3 * angle - 0.7 * twist)
      let detail = sin(7 * angle + 2 * twist) + 0.5 * sin(13 * angle - twist)
      let distance = radius * (1 + swell + roughness * detail)
      return CGPoint(x: distance * cos(angle), y: 1.12 * distance * sin(angle))
    }
    return Path { $0.addLines(points) }
  }
}
