import BrioKit
import SwiftUI

extension GalleryScene {
  static let activityDial = GalleryScene(
    name: "activity-dial", title: "Activity dial",
    summary: "A score in a flower that opens into a ring of emoji, and folds back from wherever it has got to.",
    code: """
      ActivityDial(
        score: 86, emoji: $mood,
        caption: "Activity score",
        legend: "Best this week"
      )
      """,
    script: """
      2.0 tap 195 297
      3.5 tap 309 260
      5.2 tap 195 297
      5.55 tap 136 216
      """, duration: 8, posterTime: 1.5, colorScheme: .light
  ) { TodayScreen() }
}

private struct TodayScreen: View {
  private static let berry = Color(hex: 0xF0246E)
  private static let ink = Color(hex: 0x35122B)
  private static let card = RoundedRectangle(cornerRadius: 24, style: .continuous)
  private static let levels: [ActivityDial.Level] = [
    ActivityDial.Level("Resting", upTo: 25, color: Color(hex: 0xFFD9A8)),
    ActivityDial.Level("Light", upTo: 50, color: Color(hex: 0xFFB77D)),
    ActivityDial.Level("Active", upTo: 75, color: Color(hex: 0xFF8A6B)),
    ActivityDial.Level("On fire", upTo: 100, color: Color(hex: 0xD6119B)),
  ]

  @State private var mood: String = "😀"
  @State private var isPicking: Bool = false

  var body: some View {
    VStack(spacing: 0) {
      VStack(spacing: 2) {
        Text("SUNDAY 22 JUNE").font(.system(size: 12, weight: .bold)).tracking(1.2).foregroundStyle(Self.berry)
        Text("A day well spent").font(.system(size: 30, weight: .bold))
      }
      .frame(height: 82, alignment: .top)
      .padding(.top, 70)
      ActivityDial(
        score: 86, emoji: $mood, caption: "Activity score", legend: "Best this week", levels: Self.levels,
        color: Self.berry, onOpenChange: { isPicking = $0 }
      )
      .overlay(alignment: .bottom) { prompt }
      .padding(.horizontal, 12)
      Spacer(minLength: 0)
      HStack(spacing: 10) {
        figure("12,480", "Steps", symbol: "figure.walk")
        figure("64", "Minutes", symbol: "stopwatch.fill")
        figure("710", "Calories", symbol: "flame.fill")
      }
      week.padding(.top, 10).padding(.bottom, 40)
    }
    .padding(.horizontal, 16)
    .foregroundStyle(Self.ink)
    .background(
      LinearGradient(
        colors: [Color(hex: 0xFFF6EE), Color(hex: 0xFFEDEE), Color(hex: 0xF8DDEE)], startPoint: .top, endPoint: .bottom)
    )
    .environment(\.colorScheme, .light)
    .phoneChrome(Self.ink)
  }

  private var prompt: some View {
    VStack(spacing: 3) {
      Text("How did it feel?").font(.system(size: 20, weight: .bold))
      Text("Pick one for your diary").font(.system(size: 14)).foregroundStyle(.secondary)
    }
    .padding(.bottom, 12)
    .opacity(isPicking ? 1 : 0)
    .animation(isPicking ? .easeOut(duration: 0.3).delay(0.38) : .easeOut(duration: 0.12), value: isPicking)
  }

  private func figure(_ value: String, _ unit: String, symbol: String) -> some View {
    VStack(alignment: .leading, spacing: 1) {
      Image(systemName: symbol).font(.system(size: 17, weight: .semibold)).foregroundStyle(Self.berry)
        .frame(height: 28, alignment: .top)
      Text(value).font(.system(size: 22, weight: .bold))
      Text(unit).font(.system(size: 13, weight: .medium)).foregroundStyle(.secondary)
    }
    .frame(maxWidth: .infinity, alignment: .leading)
    .padding(16)
    .background(.white.opacity(0.8), in: Self.card)
  }

  private var week: some View {
    let days: [(name: String, mood: String, score: Int)] = [
      ("M", "😌", 52), ("T", "💪", 78), ("W", "😴", 24), ("T", "😤", 61), ("F", "😎", 70), ("S", "🥵", 81),
      ("S", mood, 86),
    ]
    return HStack(spacing: 0) {
      ForEach(days.indices, id: \.self) { day in
        VStack(spacing: 6) {
          Text(days[day].name).font(.system(size: 11, weight: .semibold)).foregroundStyle(.secondary)
          Text(days[day].mood).font(.system(size: 22)).animation(.smooth, value: mood)
          Text("\(days[day].score)").font(.system(size: 13, weight: .bold))
            .foregroundStyle(day == 6 ? Self.berry : Self.ink)
        }
        .frame(maxWidth: .infinity)
        .padding(.vertical, 10)
        .background(Self.berry.opacity(day == 6 ? 0.1 : 0), in: RoundedRectangle(cornerRadius: 16, style: .continuous))
      }
    }
    .padding(10)
    .background(.white.opacity(0.8), in: Self.card)
  }
}
