import BrioKit
import SwiftUI

extension GalleryScene {
  static let neonSign = GalleryScene(
    name: "neon-sign", title: "Neon sign",
    summary: "Any text, shape or image as a glass tube that stutters on, hums and drops out.",
    code: """
      NeonSign(color: .pink, isOn: isOpen) {
        Text("open late")
      }
      """,
    script: """
      3.6 tap 195 762
      4.8 tap 195 762
      """, duration: 8, posterTime: 2.6
  ) { BarScreen() }
}

private struct BarScreen: View {
  private static let rose = Color(hex: 0xFF2D87)
  private static let ice = Color(hex: 0x1FC8FF)

  @State private var isOpen: Bool = true

  var body: some View {
    VStack(spacing: 0) {
      Spacer()
      NeonSign(color: Self.ice, isOn: isOpen, floats: true, seed: 7) {
        Coupe().stroke(style: StrokeStyle(lineWidth: 5, lineCap: .round, lineJoin: .round)).frame(
          width: 150, height: 190)
      }
      NeonSign(color: Self.rose, isOn: isOpen, seed: 2) {
        Text("night owl").font(.system(size: 70, weight: .regular, design: .rounded))
      }
      .padding(.top, 22)
      NeonSign(color: Color(hex: 0xFFA41B), isOn: isOpen, seed: 4) {
        Text("OPEN TILL 4").font(.system(size: 21, weight: .semibold, design: .rounded)).tracking(4)
          .padding(.horizontal, 24).frame(height: 50).overlay { Capsule().stroke(lineWidth: 2.5) }
      }
      .padding(.top, 20)
      Spacer()
      Toggle("Open", isOn: $isOpen).labelsHidden().tint(Self.rose).padding(.bottom, 66)
    }
    .frame(maxWidth: .infinity)
    .background { wall }
    .environment(\.colorScheme, .dark)
    .phoneChrome(.white)
  }

  /// Lit by the sign while that is on.
  private var wall: some View {
    ZStack {
      Color(hex: 0x17141C)
      ZStack {
        RadialGradient(
          colors: [0.34, 0.14, 0.04, 0].map(Self.rose.opacity), center: UnitPoint(x: 0.5, y: 0.54), startRadius: 0,
          endRadius: 330)
        RadialGradient(
          colors: [0.24, 0.09, 0.02, 0].map(Self.ice.opacity), center: UnitPoint(x: 0.5, y: 0.33), startRadius: 0,
          endRadius: 260)
      }
      .opacity(isOpen ? 1 : 0).animation(.easeIn(duration: isOpen ? 0.9 : 0.05), value: isOpen)
      Bricks()
      RadialGradient(colors: [.clear, .black.opacity(0.85)], center: .center, startRadius: 160, endRadius: 500)
    }
  }
}

/// Mortar, and a shade for each brick, to lay over a colour.
private struct Bricks: View {
  var body: some View {
    Canvas { context, size in
      var mortar = Path(CGRect(origin: .zero, size: size))
      for row in 0...Int(min(size.height, 4000) / 28) {
        for column in -1...Int(min(size.width, 4000) / 74) {
          let corner = CGPoint(x: 74 * column + 37 * (row % 2), y: 28 * row)
          let brick = Path(
            roundedRect: CGRect(origin: corner, size: CGSize(width: 71, height: 25)), cornerRadius: 2.5)
          let shade = abs(sin(Double(row * 37 + column * 101)) * 1000).truncatingRemainder(dividingBy: 1)
          context.fill(brick, with: .color(.black.opacity(0.3 * shade)))
          mortar.addPath(brick)
        }
      }
      context.fill(mortar, with: .color(.black.opacity(0.55)), style: FillStyle(eoFill: true))
    }
    .clipped()
  }
}

/// A cocktail glass with a cherry on a stick, in a frame of 150 by 190.
private struct Coupe: Shape {
  func path(in rect: CGRect) -> Path {
    Path { path in
      path.addLines([(75, 116), (6, 36), (144, 36), (75, 116), (75, 184)].map { CGPoint(x: $0.0, y: $0.1) })
      path.addLines([CGPoint(x: 40, y: 186), CGPoint(x: 110, y: 186)])
      path.addEllipse(in: CGRect(x: 63, y: 58, width: 24, height: 24))
      path.addLines([CGPoint(x: 82, y: 60), CGPoint(x: 122, y: 4)])
    }
  }
}
