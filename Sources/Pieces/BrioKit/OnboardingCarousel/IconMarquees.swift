import SwiftUI

/// Four rows of icons that glide in alternate directions, and fade out at the sides.
struct IconMarquees: View {
  private static let rows: Int = 4

  let icons: [Image]
  let size: CGSize

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  var body: some View {
    VStack(spacing: 0) {
      ForEach(0..<Self.rows, id: \.self) { row in
        Marquee(
          icons: stride(from: row % icons.count, to: icons.count, by: Self.rows).map { icons[$0] }, row: row,
          pitch: max(size.height / CGFloat(Self.rows), 16), width: size.width, isMoving: !reducesMotion)
      }
    }
    // A repeating animation cannot be given a new distance, so it starts again.
    .id([size.width, size.height, CGFloat(icons.count), reducesMotion ? 1 : 0])
    .mask {
      LinearGradient(
        stops: [(0, 0), (0.22, 1), (0.78, 1), (1, 0)].map {
          Gradient.Stop(color: .black.opacity($0.1), location: $0.0)
        },
        startPoint: .leading, endPoint: .trailing)
    }
    .accessibilityHidden(true)
  }
}

private struct Marquee: View {
  let icons: [Image]
  let row: Int
  let pitch: CGFloat
  let width: CGFloat
  let isMoving: Bool

  @State private var laps: CGFloat = 0

  var body: some View {
    // A lap is a whole number of rounds of the icons, and covers the width.
    let count = icons.count * max(Int((width / pitch / CGFloat(icons.count)).rounded(.up)), 1)
    let lap = pitch * CGFloat(count)
    HStack(spacing: 0) {
      ForEach(0..<2 * count, id: \.self) { index in tile(icons[index % icons.count]) }
    }
    .accessibilityIdentifier("onboarding-carousel.marquee.\(row)")
    .offset(x: -lap * (row.isMultiple(of: 2) ? laps : 1 - laps))
    .frame(width: width, alignment: .leading)
    .onAppear {
      if isMoving { withAnimation(.linear(duration: 20).repeatForever(autoreverses: false)) { laps = 1 } }
    }
  }

  private func tile(_ icon: Image) -> some View {
    let outline = RoundedRectangle(cornerRadius: 0.24 * pitch, style: .continuous)
    return icon.resizable().scaledToFit()
      .frame(width: 0.38 * pitch, height: 0.38 * pitch)
      .frame(width: 0.84 * pitch, height: 0.84 * pitch)
      .background(.black.opacity(0.24), in: outline)
      .overlay { outline.strokeBorder(.white.opacity(0.2), lineWidth: 1) }
      .frame(width: pitch, height: pitch)
  }
}
