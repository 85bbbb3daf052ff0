import BrioKit
import SwiftUI

extension GalleryScene {
  static let mediaAlert = GalleryScene(
    name: "media-alert", title: "Media alert",
    summary: "An alert in the system's style that shows what it is asking about, with a looping video.",
    code: """
      journal.overlay {
        MediaAlert(
          "Try Living Posters",
          message: "The sky follows the time of day.",
          isPresented: $isAsking,
          confirm: "Turn On",
          onConfirm: { isLiving = true }
        ) {
          LoopingVideo("day", contentMode: .fill)
        }
      }
      """,
    script: """
      0.8 tap 330 504
      3.4 down 127 568
      3.75 up 127 568
      4.7 tap 330 504
      8.6 down 263 568
      8.95 up 263 568
      """, duration: 11.5, posterTime: 1.45, colorScheme: .light
  ) { JournalScreen() }
}

private struct JournalScreen: View {
  private static let walks: [(title: String, detail: String, time: Double, seed: Int)] = [
    ("Larch Saddle", "Thursday · 9.8 km", 0.02, 1), ("Heron Water", "Monday · 6.1 km", 0.75, 7),
    ("Amber Ridge", "Last week · 14.3 km", 0.4, 2),
  ]

  @State private var isAsking: Bool = false
  @State private var isLiving: Bool = false

  var body: some View {
    VStack(alignment: .leading, spacing: 16) {
      Text("Journal").font(.system(size: 34, weight: .bold)).padding(.leading, 4)
      ZStack {
        Landscape(time: 0.36, seed: 4)
        if isLiving { TimeLapse() }
        Poster(title: "Mirror Lake", figures: [("12.6", "km"), ("740", "m up"), ("3:52", "h")])
      }
      .clipShape(RoundedRectangle(cornerRadius: 24, style: .continuous))
      Toggle(isOn: Binding(get: { isLiving }, set: { if $0 { isAsking = true } else { isLiving = false } })) {
        Label("Living posters", systemImage: "sparkles").font(.system(size: 17, weight: .medium))
      }
      .padding(.horizontal, 16)
      .frame(height: 56)
      .background(.background, in: RoundedRectangle(cornerRadius: 18, style: .continuous))
      earlierWalks
    }
    .padding(EdgeInsets(top: 60, leading: 20, bottom: 44, trailing: 20))
    .background(Color(hex: 0x8A7660).opacity(0.11))
    .overlay {
      MediaAlert(
        "Try Living Posters", message: "The sky on each poster follows the time of day, from first light to the stars.",
        isPresented: $isAsking, confirm: "Turn On", onConfirm: { withAnimation(.smooth) { isLiving = true } }
      ) { TimeLapse() }
    }
    .phoneChrome()
  }

  private var earlierWalks: some View {
    VStack(spacing: 0) {
      ForEach(Self.walks, id: \.title) { walk in
        HStack(spacing: 14) {
          Landscape(time: walk.time, seed: walk.seed).frame(width: 60, height: 60)
            .clipShape(RoundedRectangle(cornerRadius: 12, style: .continuous))
          VStack(alignment: .leading, spacing: 3) {
            Text(walk.title).font(.system(size: 17, weight: .semibold))
            Text(walk.detail).font(.system(size: 14)).foregroundStyle(.secondary)
          }
          Spacer()
          Image(systemName: "chevron.right").font(.system(size: 14, weight: .semibold)).foregroundStyle(.tertiary)
        }
        .frame(height: 78)
      }
    }
    .padding(EdgeInsets(top: 7, leading: 16, bottom: 7, trailing: 16))
    .background(.background, in: RoundedRectangle(cornerRadius: 18, style: .continuous))
  }
}
