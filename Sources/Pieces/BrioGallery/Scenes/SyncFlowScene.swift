import BrioKit
import SwiftUI

extension GalleryScene {
  static let syncFlow = GalleryScene(
    name: "sync-flow", title: "Sync flow",
    summary: "Dots of light run from a passing row of sources to one hub, and on down to a badge.",
    code: """
      SyncFlow(devices, color: \\.tint, showsBadge: isDone) {
        DeviceIcon($0)
      } hub: {
        AppIcon()
      } badge: {
        Medal()
      }
      """, script: "5 tap 195 762", duration: 10, posterTime: 3.1
  ) { ConnectScreen() }
}

private struct ConnectScreen: View {
  private static let sources: [(symbol: String, color: Color)] = [
    ("heart.fill", 0xFF4F6E), ("bicycle", 0x2FD181), ("applewatch", 0x4D9DFF), ("flame.fill", 0xFF8A2B),
    ("moon.stars.fill", 0x9D7BFF),
    ("drop.fill", 0x22C7E0),
  ].map { ($0.0, Color(hex: $0.1)) }

  @State private var showsBadge: Bool = false

  var body: some View {
    SyncFlow(Self.sources, color: \.color, showsBadge: showsBadge) { source in
      tile(radius: 15, colors: [source.color, source.color.mix(with: .black, by: 0.3)])
        .overlay { Image(systemName: source.symbol).font(.system(size: 27)).foregroundStyle(.white) }
    } hub: {
      tile(radius: 26, colors: [.white, Color(hex: 0xCFD3DC)]).overlay { rings }
    } badge: {
      Rosette()
    }
    .overlay(alignment: .top) { fade(from: .top).frame(height: 200) }
    .overlay(alignment: .bottom) { fade(from: .bottom).frame(height: 210) }
    .overlay(alignment: .top) {
      heading("Everything you do,\nin one place").opacity(showsBadge ? 0 : 1).padding(.top, 84)
    }
    .overlay {
      heading("Every workout\nearns its medal").offset(y: showsBadge ? 110 : 170).opacity(showsBadge ? 1 : 0)
        .animation(.smooth(duration: showsBadge ? 0.7 : 0.3).delay(showsBadge ? 0.8 : 0), value: showsBadge)
    }
    .overlay(alignment: .bottom) { button.padding(.horizontal, 24).padding(.bottom, 52) }
    .background(.black)
    .phoneChrome(.white)
  }

  private var rings: some View {
    ForEach(0..<3) { ring in
      Circle().trim(from: 0, to: [0.8, 0.62, 0.72][ring]).stroke(
        Color(hex: 0x14161B), style: StrokeStyle(lineWidth: 6.5, lineCap: .round)
      )
      .rotationEffect(.degrees(-90)).padding(20 + 10 * CGFloat(ring))
    }
  }

  private var button: some View {
    Button {
      withAnimation(.smooth) { showsBadge.toggle() }
    } label: {
      Text(showsBadge ? "Back" : "Connect my apps").font(.system(size: 18, weight: .semibold)).foregroundStyle(.black)
        .frame(maxWidth: .infinity, minHeight: 60).background(.white, in: Capsule())
    }
    .buttonStyle(.plain)
  }

  private func heading(_ text: String) -> some View {
    Text(text).font(.system(size: 32, weight: .bold)).multilineTextAlignment(.center).foregroundStyle(.white)
  }

  private func tile(radius: CGFloat, colors: [Color]) -> some View {
    RoundedRectangle(cornerRadius: radius).fill(LinearGradient(colors: colors, startPoint: .top, endPoint: .bottom))
      .overlay { RoundedRectangle(cornerRadius: radius).strokeBorder(.white.opacity(0.18)) }
  }

  private func fade(from edge: UnitPoint) -> some View {
    LinearGradient(
      colors: [1, 1, 0.8, 0.3, 0].map(Color.black.opacity), startPoint: edge, endPoint: edge == .top ? .bottom : .top
    )
    .allowsHitTesting(false)
  }
}
