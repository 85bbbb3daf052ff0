import SwiftUI

/// A sport's symbol in a dial of ticks, for a card with nothing to plot.
struct SportEmblem: View {
  let symbol: String
  let palette: CardPalette
  let age: Double

  var body: some View {
    Canvas { context, size in
      let radius = min(size.width / 2, size.height / 2, 124) - 4
      context.translateBy(x: size.width / 2, y: size.height / 2)
      context.fill(.disc(at: .zero, radius: radius * 0.7), with: .color(palette.line.opacity(0.1)))
      context.draw(
        Text(Image(systemName: symbol)).font(.system(size: max(radius * 0.62, 1))).foregroundColor(palette.line),
        at: .zero)
      let tick = Path(
        roundedRect: CGRect(x: -radius / 90, y: -radius, width: radius / 45, height: radius * 0.17),
        cornerRadius: radius / 90)
      for index in 0..<72 {
        let share = Double(index) / 72
        let lit = age.eased(from: 1.4 * share, over: 0.6)
        context.fill(tick, with: .color(palette.line.opacity(0.12 + 0.88 * lit * (0.15 + 0.85 * share))))
        context.rotate(by: .degrees(5))
      }
    }
  }
}
