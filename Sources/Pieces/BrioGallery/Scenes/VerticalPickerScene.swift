import BrioKit
import SwiftUI

extension GalleryScene {
  static let verticalPicker = GalleryScene(
    name: "vertical-picker", title: "Vertical picker",
    summary: "A frosted button unfolds under the finger, so that one stroke opens it, chooses and closes it.",
    code: """
      VerticalPicker("Light", selection: $light, options: Light.allCases) {
        Image(systemName: $0.symbol)
      }
      """,
    script: """
      0.6 down 98 744
      1.1 glide 98 559 1.3
      2.7 glide 98 621 0.4
      3.5 up 98 621
      4.2 down 195 744
      4.6 glide 195 621 0.9
      5.9 up 195 621
      6.6 down 292 744
      6.7 up 292 744
      7.5 down 292 682
      7.7 up 292 682
      """, duration: 9, posterTime: 5.85
  ) { WallpaperScreen() }
}

private struct WallpaperScreen: View {
  private static let lights: [Vista.Light: String] = [
    .dawn: "sunrise.fill", .noon: "sun.max.fill", .dusk: "sunset.fill", .night: "moon.stars.fill",
  ]
  private static let lands: [Vista.Land: String] = [
    .peaks: "triangle.fill", .forest: "tree.fill", .coast: "drop.fill", .dunes: "wind",
  ]

  @State private var light: Vista.Light = .dawn
  @State private var land: Vista.Land = .peaks
  @State private var design: Font.Design = .default

  var body: some View {
    VStack(spacing: 0) {
      Text("Saturday 14 June").font(.system(size: 20, weight: .semibold, design: design)).padding(.top, 104)
      Text("7:24").font(.system(size: 108, weight: .semibold, design: design)).frame(height: 116)
      Spacer()
      HStack(spacing: 20) {
        VerticalPicker("Light", selection: $light, options: Vista.Light.allCases) {
          Image(systemName: Self.lights[$0] ?? "")
        }
        VerticalPicker("Land", selection: $land, options: Vista.Land.allCases) {
          Image(systemName: Self.lands[$0] ?? "")
        }
        VerticalPicker("Type", selection: $design, options: [.default, .serif, .rounded, .monospaced]) {
          Text("Aa").font(.system(size: 22, weight: .semibold, design: $0))
        }
      }
      .padding(.bottom, 48)
    }
    .animation(.easeInOut(duration: 0.3), value: design)
    .frame(maxWidth: .infinity)
    .background { Wallpaper(land: land, light: light) }
    .foregroundStyle(.white)
    .environment(\.colorScheme, .dark)
    .phoneChrome(.white)
  }
}

/// Each picture fades in over the last, which stays whole until it is hidden, so that nothing darkens between them.
private struct Wallpaper: View {
  let land: Vista.Land
  let light: Vista.Light

  @State private var changes: Double = 0
  @State private var picture: Vista?

  var body: some View {
    ZStack {
      (picture ?? Vista(land: land, light: light, seed: 3)).id(changes).zIndex(changes)
        .transition(
          .asymmetric(insertion: .opacity, removal: .opacity.animation(.linear(duration: 0.01).delay(0.35))))
    }
    .onChange(of: [AnyHashable(land), AnyHashable(light)], initial: true) {
      withAnimation(picture == nil ? nil : .easeInOut(duration: 0.35)) {
        (picture, changes) = (Vista(land: land, light: light, seed: 3), changes + 1)
      }
    }
  }
}
