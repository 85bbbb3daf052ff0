import BrioKit
import SwiftUI

extension GalleryScene {
  static let habitGrid = GalleryScene(
    name: "habit-grid", title: "Habit grid",
    summary: "Ringed habits that turn into a month's calendar, and then into success rates, at a tap.",
    code: """
      HabitGrid([
        .init("Read", icon: Image(systemName: "book.fill"),
              start: newYear, completions: readings)
      ]) {
        isAdding = true
      }
      """,
    script: """
      0.8 tap 105 270
      1.5 tap 285 450
      2.3 tap 285 450
      3.0 tap 105 630
      4.2 tap 105 270
      4.9 tap 285 450
      5.4 tap 105 630
      5.9 tap 105 270
      6.4 tap 105 630
      7.1 tap 285 630
      8.8 tap 195 690
      """, duration: 10.5, posterTime: 3.9
  ) { HabitsScreen() }
}

private struct HabitsScreen: View {
  private static let green = Color(hex: 0x067A62)
  /// Noon on Saturday 21 June 2025.
  private static let today = Date(timeIntervalSince1970: 1_750_507_200)
  private static let ideas: [(title: String, symbol: String)] = [
    ("Call a friend", "phone.fill"), ("Practise piano", "music.note"), ("Get some sun", "sun.max.fill"),
  ]

  @State private var habits: [HabitGrid.Habit] = [
    habit(
      "Morning run", "figure.run", days: 96, missing: [2, 9, 10, 16, 24, 25, 33, 38, 41, 47, 52, 53, 60, 66, 71, 80]),
    habit("Read ten pages", "book.fill", days: 60, missing: [12, 27, 40, 41]),
    habit("Drink water", "drop.fill", days: 45, missing: [0, 3, 5, 14, 22]),
    habit(
      "Paint or draw", "paintpalette.fill", days: 70, missing: [6, 7, 13, 14, 18, 20, 21, 27, 28] + Array(34...52)),
    habit("Bed by eleven", "moon.stars.fill", days: 17, missing: [0, 1, 4, 7, 8]),
  ]
  @State private var isAdding: Bool = false

  var body: some View {
    VStack(spacing: 0) {
      header.padding(.horizontal, 30).padding(.top, 72)
      Spacer(minLength: 0)
      HabitGrid(habits, today: Self.today, onAdd: habits.count < 6 ? { present(true) } : nil)
        .padding(.horizontal, 14)
        .layoutPriority(1)
      Spacer(minLength: 0)
      tabs.padding(.bottom, 38)
    }
    .foregroundStyle(.white)
    .background(
      LinearGradient(
        colors: [Color(hex: 0x0F9C6C), Self.green, Color(hex: 0x07505A)], startPoint: .topLeading,
        endPoint: .bottomTrailing)
    )
    .overlay { Color(hex: 0x02201F).opacity(isAdding ? 0.5 : 0).onTapGesture { present(false) } }
    .overlay(alignment: .bottom) { sheet.offset(y: isAdding ? 0 : 320) }
    .phoneChrome(.white)
  }

  private var header: some View {
    HStack(alignment: .bottom) {
      VStack(alignment: .leading, spacing: 2) {
        Text("SATURDAY 21 JUNE").font(.system(size: 12, weight: .bold)).tracking(1.2).opacity(0.8)
        Text("Keep it up").font(.system(size: 34, weight: .bold))
      }
      Spacer()
      Label("12 days", systemImage: "flame.fill").font(.system(size: 14, weight: .bold))
        .foregroundStyle(Color(hex: 0x0A4A3C))
        .padding(.horizontal, 12)
        .frame(height: 32)
        .background(Color(hex: 0xE4FB8C), in: Capsule())
        .padding(.bottom, 4)
    }
  }

  private var tabs: some View {
    HStack(spacing: 0) {
      ForEach(["square.grid.2x2.fill", "chart.bar.fill", "gearshape.fill"], id: \.self) { name in
        let isCurrent = name == "square.grid.2x2.fill"
        Image(systemName: name).font(.system(size: 18)).opacity(isCurrent ? 1 : 0.55).frame(width: 64, height: 44)
          .background(.white.opacity(isCurrent ? 0.16 : 0), in: Capsule())
      }
    }
    .padding(5)
    .background(.black.opacity(0.2), in: Capsule())
  }

  private var sheet: some View {
    VStack(alignment: .leading, spacing: 8) {
      Text("Start something new").font(.system(size: 22, weight: .bold)).padding(.bottom, 8).padding(.leading, 4)
      ForEach(Self.ideas, id: \.title) { idea in
        Button {
          withAnimation(.smooth) {
            habits.append(Self.habit(idea.title, idea.symbol, days: 1, missing: []))
            isAdding = false
          }
        } label: {
          HStack(spacing: 14) {
            Image(systemName: idea.symbol).font(.system(size: 19)).foregroundStyle(Self.green).frame(width: 26)
            Text(idea.title).font(.system(size: 17, weight: .semibold))
            Spacer()
            Image(systemName: "plus").font(.system(size: 15, weight: .bold)).foregroundStyle(Self.green)
          }
          .padding(.horizontal, 18)
          .frame(height: 56)
          .background(Color(hex: 0xE6F2E8), in: RoundedRectangle(cornerRadius: 18, style: .continuous))
        }
        .buttonStyle(.plain)
        .allowsHitTesting(isAdding)
      }
    }
    .foregroundStyle(Color(hex: 0x0A2E28))
    .padding(EdgeInsets(top: 26, leading: 18, bottom: 18, trailing: 18))
    .background(Color(hex: 0xFAFDF7), in: RoundedRectangle(cornerRadius: 34, style: .continuous))
    .padding(.horizontal, 12)
    .padding(.bottom, 30)
  }

  private func present(_ isShown: Bool) { withAnimation(.snappy) { isAdding = isShown } }

  /// - Parameter missing: Counted in days before today.
  private static func habit(_ title: String, _ symbol: String, days: Int, missing: [Int]) -> HabitGrid.Habit {
    HabitGrid.Habit(
      title, icon: Image(systemName: symbol), start: today - Double(days - 1) * 86400,
      completions: (0..<days).filter { !missing.contains($0) }.map { today - Double($0) * 86400 })
  }
}
