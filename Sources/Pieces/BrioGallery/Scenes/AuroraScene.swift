import BrioKit
import SwiftUI

extension GalleryScene {
  static let aurora = GalleryScene(
    name: "aurora", title: "Aurora",
    summary: "Ten clouds of colour drift and fold under a fine grain.",
    code: """
      Aurora(.glacier)
      Aurora(Aurora.Palette([.mint, .teal, .indigo]))
      """,
    script: """
      2.6 tap 110 760
      5.4 tap 170 760
      8.2 tap 230 760
      """, duration: 11, posterTime: 4.6
  ) { MoodScreen() }
}

private struct MoodScreen: View {
  private static let moods: [(name: String, line: String, palette: Aurora.Palette)] = [
    ("Ember", "Wind down by the last of the light.", .ember), ("Glacier", "Cold air, and room to think.", .glacier),
    ("Lagoon", "Slow breaths in shallow water.", .lagoon),
    ("Carnival", "For the mornings that need a push.", .carnival),
  ]

  @State private var choice: Int = 0

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      Text("SOUNDSCAPE 0\(choice + 1)").font(.system(size: 12, weight: .semibold).monospacedDigit()).tracking(2.4)
        .opacity(0.8)
        .contentTransition(.numericText())
      ZStack(alignment: .leading) {
        VStack(alignment: .leading, spacing: 0) {
          Text(Self.moods[choice].name).font(.system(size: 68, weight: .regular, design: .serif)).tracking(-2.5)
          Text(Self.moods[choice].line).font(.system(size: 17)).opacity(0.85)
        }
        .id(choice).transition(.blurReplace)
      }
      swatches.padding(.top, 32)
    }
    .foregroundStyle(.white)
    .padding(.leading, 28).padding(.bottom, 62)
    .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .bottomLeading)
    .background {
      Aurora(Self.moods[choice].palette, speed: 2).overlay(alignment: .bottom) {
        LinearGradient(colors: [0, 0.06, 0.22, 0.4, 0.5].map(Color.black.opacity), startPoint: .top, endPoint: .bottom)
          .frame(height: 380)
      }
    }
    .phoneChrome(.white)
  }

  private var swatches: some View {
    HStack(spacing: 16) {
      ForEach(Self.moods.indices, id: \.self) { index in
        let colors = Self.moods[index].palette.colors
        Button {
          withAnimation(.easeInOut(duration: 0.9)) { choice = index }
        } label: {
          Circle().fill(
            LinearGradient(
              colors: [colors[0], colors[1], colors[3]], startPoint: .topLeading, endPoint: .bottomTrailing)
          )
          .padding(5)
          .overlay {
            Circle().strokeBorder(.white.opacity(index == choice ? 1 : 0.22), lineWidth: index == choice ? 2 : 1)
          }
          .frame(width: 44, height: 44)
        }
        .accessibilityLabel(Self.moods[index].name)
      }
    }
  }
}
