import SwiftUI

/// A gold seal with a scalloped edge, and a number or a star on it.
struct Rosette: View {
  private static let gold: [Color] = [
    0xFFE9A6, 0xF2B23C, 0xB9741A, 0xF7CC63, 0xFFF1BF, 0xE09A2B, 0xA96514, 0xF4C254, 0xFFE9A6,
  ].map(Color.init(hex:))

  var number: String?

  var body: some View {
    GeometryReader { proxy in
      let side = proxy.size.width
      ZStack {
        Scallops().fill(AngularGradient(colors: Self.gold, center: .center))
        Circle().fill(AngularGradient(colors: Self.gold, center: .center, angle: .degrees(100))).padding(0.1 * side)
        Circle().fill(
          LinearGradient(
            colors: [Color(hex: 0xFFDF8A), Color(hex: 0xE39A2A)], startPoint: .topLeading, endPoint: .bottomTrailing)
        )
        .padding(0.125 * side)
        Circle().stroke(
          Color(hex: 0x8A4F0B).opacity(0.5),
          style: StrokeStyle(lineWidth: side / 70, lineCap: .round, dash: [0, .pi * 0.66 * side / 48])
        )
        .padding(0.17 * side)
        Group {
          if let number { Text(number).tracking(-side / 150) } else { Image(systemName: "star.fill").scaleEffect(1.3) }
        }
        .font(.system(size: 0.26 * side, weight: .black))
        .foregroundStyle(Color(hex: 0x74400A))
        .shadow(color: .white.opacity(0.55), radius: 0, y: side / 150)
      }
    }
  }
}

private struct Scallops: Shape {
  func path(in rect: CGRect) -> Path {
    Path { path in
      path.addLines(
        (0..<360).map { degrees in
          let angle = Double(degrees) * .pi / 180
          let radius = rect.width * (0.482 + 0.018 * cos(20 * angle))
          return CGPoint(x: rect.midX + radius * cos(angle), y: rect.midY + radius * sin(angle))
        })
      path.closeSubpath()
    }
  }
}
