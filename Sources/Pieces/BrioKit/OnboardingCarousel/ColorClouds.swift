import SwiftUI

/// Ten large blurred ellipses that swing to and fro, under grain.
struct ColorClouds: View {
  private static let palettes: [[Color]] = [
    Aurora.Palette(0xF98425, 0xE82840, 0x4A0D21, 0xB12040, 0xF4523B).colors,
    Aurora.Palette.glacier.colors, Aurora.Palette.lagoon.colors,
  ]

  /// If there are none, the page's number picks them.
  let colors: [Color]
  let page: Int

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  var body: some View {
    let palette = colors.isEmpty ? Self.palettes[page % Self.palettes.count] : colors
    GeometryReader { stage in
      ZStack {
        ForEach(Cloud.all.indices, id: \.self) { index in
          SwingingCloud(cloud: Cloud.all[index], stage: stage.size, isMoving: !reducesMotion)
            .foregroundStyle(palette[index % 5 % palette.count])
        }
      }
      .frame(width: stage.size.width, height: stage.size.height)
      .id(reducesMotion)
      .blur(radius: 45)
    }
    .background(palette[3 % palette.count])
    // Every page's ellipses are in the same places, so mixing their colours is a cross-fade at half the cost.
    .animation(.easeInOut(duration: 1.5), value: palette)
    .overlay {
      // Keeps white text legible over the palest colours.
      LinearGradient(
        colors: [0.08, 0, 0, 0.1, 0.35, 0.55].map(Color.black.opacity), startPoint: .top, endPoint: .bottom)
    }
    .overlay { Grain() }
    .contentShape(Rectangle())
    .accessibilityHidden(true)
  }
}

private struct Cloud {
  static let all: [Cloud] = [
    Cloud(size: (620, 440), from: (0.9, 0.3), to: (0.3, 0.38), seconds: 8.2),
    Cloud(size: (750, 380), from: (0.2, -0.04), to: (0.8, -0.07), seconds: 10),
    Cloud(size: (640, 440), from: (0.1, 0.95), to: (0.9, 0.85), seconds: 7.4),
    Cloud(size: (420, 480), from: (1.05, 0.7), to: (0.1, 0.72), seconds: 9.1),
    Cloud(size: (380, 330), from: (-0.15, 0.5), to: (0.1, 0.85), seconds: 6.6),
    Cloud(size: (250, 300), from: (1.05, 0.26), to: (0.7, 0.32), seconds: 5),
    Cloud(size: (340, 280), from: (0, 0), to: (-0.05, 0.45), seconds: 5.8),
    Cloud(size: (320, 260), from: (0.85, 1), to: (0.2, 0.98), seconds: 6.2),
    Cloud(size: (280, 360), from: (-0.15, 0.65), to: (1.1, 0.6), seconds: 9.6),
    Cloud(size: (300, 250), from: (1.15, 0.55), to: (1.05, 0.95), seconds: 7.9),
  ]

  /// In points, on a phone.
  let size: (width: CGFloat, height: CGFloat)
  /// In shares of the stage.
  let from: (x: CGFloat, y: CGFloat)
  let to: (x: CGFloat, y: CGFloat)
  /// Each way.
  let seconds: Double
}

private struct SwingingCloud: View {
  let cloud: Cloud
  let stage: CGSize
  let isMoving: Bool

  @State private var hasSwung: Bool = false

  var body: some View {
    let place = hasSwung ? cloud.to : cloud.from
    let scale = max((stage.width * stage.height / (390 * 844)).squareRoot(), 1)
    Ellipse()
      .frame(width: cloud.size.width * scale, height: cloud.size.height * scale)
      .offset(x: (place.x - 0.5) * stage.width, y: (place.y - 0.5) * stage.height)
      .onAppear {
        if isMoving { withAnimation(.easeInOut(duration: cloud.seconds).repeatForever()) { hasSwung = true } }
      }
  }
}
