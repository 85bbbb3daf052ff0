import SwiftUI

/// Habits in square cells, two across and three down; more of them scroll. A tap turns a cell from its ringed icon to
/// this month's calendar, then to its success rates. It is drawn in white, for a coloured or dark ground.
///
/// ```swift
/// HabitGrid(habits) { isAdding = true }.background(.orange)
/// ```
public struct HabitGrid: View {
  /// Something to be done every day.
  public struct Habit: Identifiable {
    /// No two in a grid may have the same.
    public var id: String
    /// One line under the ring, which shrinks to fit and is then cut short.
    public var title: String
    /// Scaled to fit inside the ring.
    public var icon: Image
    /// No day before this one counts as missed.
    public var start: Date
    /// When it was done, at any time of day and in any order.
    public var completions: [Date]

    /// With no `id`, the title identifies it.
    public init(_ title: String, id: String? = nil, icon: Image, start: Date, completions: [Date] = []) {
      (self.id, self.title, self.icon, self.start, self.completions) = (id ?? title, title, icon, start, completions)
    }
  }

  private let habits: [Habit]
  private let today: Date
  private let calendar: Calendar
  private let addTitle: String
  private let onAdd: (() -> Void)?

  /// - Parameters:
  ///   - habits: A ring shows the share of its habit's last 7 days that were done.
  ///   - today: It does not count as missed until it is over.
  ///   - calendar: Sets where days and weeks begin.
  ///   - addTitle: The title of the add cell.
  ///   - onAdd: Called once the add cell's arc has gone round. With nil there is no add cell.
  public init(
    _ habits: [Habit], today: Date = Date(), calendar: Calendar = .current, addTitle: String = "Add a habit",
    onAdd: (() -> Void)? = nil
  ) {
    (self.habits, self.today, self.calendar, self.addTitle, self.onAdd) = (habits, today, calendar, addTitle, onAdd)
  }

  public var body: some View {
    let count = habits.count + (onAdd == nil ? 0 : 1)
    GeometryReader { space in
      let side = space.size.width / 2
      ScrollView {
        LazyVStack(alignment: .leading, spacing: 0) {
          ForEach(Array(stride(from: 0, to: count, by: 2)), id: \.self) { first in
            HStack(spacing: 0) {
              ForEach(habits[first..<min(first + 2, habits.count)]) { habit in
                HabitCell(habit: habit, history: History(habit, today: today, calendar: calendar), side: side)
              }
              if let onAdd, first + 2 > habits.count { AddCell(title: addTitle, side: side, action: onAdd) }
            }
            .frame(width: 2 * side, alignment: .leading)
          }
        }
      }
      .scrollDisabled(count <= 6)
      .scrollIndicators(.hidden)
    }
    .aspectRatio(2 / 3, contentMode: .fit)
    .foregroundStyle(.white)
  }
}

/// A habit's days, counted from today: yesterday is -1.
private struct History {
  enum Mark: String {
    case done, missed
    case toCome = "to come"
    case beforeStart = "before the start"
  }

  let today: Date
  let calendar: Calendar
  private let start: Int
  private let done: Set<Int>

  init(_ habit: HabitGrid.Habit, today: Date, calendar: Calendar) {
    func isReal(_ date: Date) -> Bool { abs(date.timeIntervalSince1970) < 1e11 }
    let midnight = calendar.startOfDay(for: isReal(today) ? today : Date())
    func day(_ date: Date) -> Int? {
      guard isReal(date) else { return nil }
      // Rounded, since a change of the clocks makes a day shorter or longer.
      return Int((calendar.startOfDay(for: date).timeIntervalSince(midnight) / 86400).rounded())
    }
    (self.today, self.calendar) = (midnight, calendar)
    done = Set(habit.completions.compactMap(day).filter { $0 <= 0 })
    start = done.reduce(day(habit.start) ?? 0, min)
  }

  func mark(_ day: Int) -> Mark {
    done.contains(day) ? .done : day >= 0 ? .toCome : day < start ? .beforeStart : .missed
  }

  /// The share that were done of the last so many days that count, or of them all.
  func rate(days: Int? = nil) -> Double {
    let last = done.contains(0) ? 0 : -1
    let first = days.map { max(start, last - $0 + 1) } ?? start
    return first > last ? 0 : Double(done.filter { $0 >= first }.count) / Double(last - first + 1)
  }
}

/// A face over a title. Its sizes are for a side of 180 points, and it shrinks as a whole below 160.
private struct CellFrame<Face: View>: View {
  let title: String
  let side: CGFloat
  @ViewBuilder let face: Face

  var body: some View {
    let layoutSide = max(side, 160)
    VStack(spacing: 10) {
      ZStack { face }.frame(width: layoutSide * 0.76, height: layoutSide * 0.68)
      Text(title).font(.system(size: 15, weight: .semibold)).lineLimit(1).minimumScaleFactor(0.75)
        .frame(width: layoutSide - 20, height: 18)
    }
    .scaleEffect(side / layoutSide)
    .frame(width: side, height: side)
    .contentShape(Rectangle())
  }
}

private struct RingedIcon: View {
  let icon: Image
  let progress: Double
  var arcOpacity: Double = 1

  var body: some View {
    GeometryReader { space in
      ZStack {
        Circle().strokeBorder(.black.opacity(0.2), lineWidth: 8)
        Circle().inset(by: 4).trim(from: 0, to: progress)
          .stroke(style: StrokeStyle(lineWidth: 8, lineCap: .round))
          .rotationEffect(.degrees(-90))
          .opacity(arcOpacity)
        icon.resizable().scaledToFit().fontWeight(.bold).padding(space.size.width * 0.3)
      }
    }
    .aspectRatio(1, contentMode: .fit)
    .accessibilityIdentifier("habit-grid.ring")
  }
}

private struct HabitCell: View {
  let habit: HabitGrid.Habit
  let history: History
  let side: CGFloat

  @State private var taps: Int = 0

  var body: some View {
    CellFrame(title: habit.title, side: side) {
      face.id(taps).transition(
        .asymmetric(
          insertion: .opacity.animation(.linear(duration: 0.1).delay(0.1)),
          removal: .opacity.animation(.linear(duration: 0.1))))
    }
    .onTapGesture { withAnimation(.linear(duration: 0.2)) { taps += 1 } }
    .accessibilityIdentifier("habit-grid.cell.\(habit.id)")
    .accessibilityAddTraits(.isButton)
  }

  private var face: some View {
    ZStack {
      switch taps % 3 {
      case 0: RingedIcon(icon: habit.icon, progress: history.rate(days: 7))
      case 1: MonthFace(history: history)
      default: RatesFace(history: history)
      }
    }
  }
}

private struct MonthFace: View {
  let history: History

  var body: some View {
    let calendar = history.calendar
    let today = calendar.component(.day, from: history.today)
    let days = calendar.range(of: .day, in: .month, for: history.today) ?? 1..<31
    let blanks = (calendar.component(.weekday, from: history.today) - calendar.firstWeekday - today + 43) % 7
    let weeks = (blanks + days.count + 6) / 7
    VStack(spacing: 4) {
      Text(history.today, format: Date.FormatStyle(calendar: calendar, timeZone: calendar.timeZone).month(.wide))
        .font(.system(size: 12, weight: .bold))
      GeometryReader { space in
        let pitch = CGSize(width: space.size.width / 7, height: space.size.height / CGFloat(weeks + 1))
        ForEach(0..<7) { column in
          Text(calendar.veryShortWeekdaySymbols[(column + calendar.firstWeekday - 1) % 7])
            .font(.system(size: 9, weight: .bold)).opacity(0.7)
            .position(place(column, pitch: pitch))
        }
        ForEach(days, id: \.self) { day in
          let mark = history.mark(day - today)
          symbol(mark)
            .overlay { if day == today { Circle().strokeBorder(lineWidth: 1.2).frame(width: 16, height: 16) } }
            .accessibilityLabel("Day \(day), \(mark.rawValue)")
            .position(place(blanks + day + 6, pitch: pitch))
        }
      }
    }
    .accessibilityIdentifier("habit-grid.month")
  }

  private func place(_ slot: Int, pitch: CGSize) -> CGPoint {
    CGPoint(x: (CGFloat(slot % 7) + 0.5) * pitch.width, y: (CGFloat(slot / 7) + 0.5) * pitch.height)
  }

  @ViewBuilder private func symbol(_ mark: History.Mark) -> some View {
    switch mark {
    case .done: Circle().frame(width: 10, height: 10)
    case .toCome: Circle().fill(.black.opacity(0.24)).frame(width: 10, height: 10)
    case .beforeStart: Circle().fill(.black.opacity(0.24)).frame(width: 3, height: 3)
    case .missed:
      Path { path in
        path.addLines([CGPoint(x: 0, y: 0), CGPoint(x: 6, y: 6)])
        path.addLines([CGPoint(x: 6, y: 0), CGPoint(x: 0, y: 6)])
      }
      .stroke(style: StrokeStyle(lineWidth: 1.8, lineCap: .round)).frame(width: 6, height: 6).opacity(0.75)
    }
  }
}

private struct RatesFace: View {
  let history: History

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @State private var hasGrown: Bool = false

  var body: some View {
    VStack(spacing: 11) {
      bar("Last 7 days", rate: history.rate(days: 7), delay: 0.1)
      bar("Last 30 days", rate: history.rate(days: 30), delay: 0.15)
      bar("All time", rate: history.rate(), delay: 0.2)
    }
    .accessibilityIdentifier("habit-grid.rates")
    .onAppear { hasGrown = true }
  }

  private func bar(_ title: String, rate: Double, delay: Double) -> some View {
    VStack(spacing: 4) {
      HStack(alignment: .firstTextBaseline) {
        Text(title).font(.system(size: 11, weight: .semibold)).opacity(0.8)
        Spacer(minLength: 0)
        Text("\(Int((rate * 100).rounded()))%").font(.system(size: 13, weight: .bold))
      }
      GeometryReader { space in
        Capsule().frame(width: hasGrown || reducesMotion ? rate * space.size.width : 0)
          .accessibilityIdentifier("habit-grid.bar")
          .animation(.easeOut(duration: 0.4).delay(delay), value: hasGrown)
      }
      .frame(height: 8)
      .background(.black.opacity(0.2), in: Capsule())
    }
  }
}

private struct AddCell: View {
  let title: String
  let side: CGFloat
  let action: () -> Void

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @State private var isSweeping: Bool = false
  @State private var hasSwept: Bool = false

  var body: some View {
    CellFrame(title: title, side: side) {
      RingedIcon(
        icon: Image(systemName: "plus"), progress: isSweeping || reducesMotion ? 1 : 0,
        arcOpacity: hasSwept || (reducesMotion && !isSweeping) ? 0 : 1)
    }
    .onTapGesture(perform: sweep)
    .accessibilityIdentifier("habit-grid.add")
    .accessibilityAddTraits(.isButton)
  }

  private func sweep() {
    guard !isSweeping else { return }
    withAnimation(.easeInOut(duration: 0.5)) {
      isSweeping = true
    } completion: {
      action()
      withAnimation(.easeOut(duration: 0.25)) {
        hasSwept = true
      } completion: {
        (isSweeping, hasSwept) = (false, false)
      }
    }
  }
}
