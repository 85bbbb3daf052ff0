import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// The days of a month, under its name and buttons for the months around it.
struct MonthCalendar: View {
  private static let gridHeight: CGFloat = 240

  @Environment(\.graph) private var graph: ViewGraph?
  /// A day of the month that has been turned to, until the selection changes.
  @State private var turnedTo: Date?
  @State private var showsWheels: Bool = false
  let choice: DateChoice

  private var calendar: Calendar { choice.calendar }
  private var month: Date { calendar.dateInterval(of: .month, for: turnedTo ?? choice.date)?.start ?? choice.date }

  var body: some View {
    VStack(spacing: 0) {
      header.frame(height: 44).padding(.horizontal, 8)
      VStack(spacing: 0) {
        if showsWheels {
          DateWheels(choice: choice, components: .date, showsDay: false)
        } else {
          weekdays.frame(height: 24)
          days
        }
      }
      .frame(height: Self.gridHeight + 24)
    }
    .buttonStyle(.borderless).frame(idealWidth: 320).onChange(of: choice.date) { turnedTo = nil }
  }

  private var header: some View {
    HStack(spacing: 4) {
      Button {
        withAnimation(.easeInOut(duration: 0.2)) { showsWheels.toggle() }
      } label: {
        Text(choice.string("yMMMM", for: month)).font(.system(size: 17, weight: .semibold))
          .foregroundStyle(showsWheels ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary))
        Image(systemName: "chevron.right").font(.system(size: 13, weight: .bold)).foregroundStyle(.tint)
          .rotationEffect(.degrees(showsWheels ? 90 : 0))
      }
      Spacer()
      if !showsWheels {
        turner(by: -1, symbol: "chevron.left").accessibilityLabel("Previous Month")
        turner(by: 1, symbol: "chevron.right").accessibilityLabel("Next Month")
      }
    }
  }

  private func turner(by months: Int, symbol: String) -> some View {
    let other = calendar.date(byAdding: .month, value: months, to: month) ?? month
    return Button {
      turnedTo = other
    } label: {
      Image(systemName: symbol).font(.system(size: 20, weight: .medium)).frame(width: 32, height: 44)
    }
    .disabled(!choice.allows(.month, of: other))
  }

  private var weekdays: some View {
    HStack(spacing: 0) {
      ForEach(0..<7) { column in
        Text(calendar.shortWeekdaySymbols[(column + calendar.firstWeekday - 1) % 7].uppercased())
          .frame(maxWidth: .infinity)
      }
    }
    .font(.system(size: 13, weight: .semibold)).foregroundStyle(Color.labels[2]).lineLimit(1)
  }

  private var days: some View {
    let blanks = (calendar.component(.weekday, from: month) - calendar.firstWeekday + 7) % 7
    let count = calendar.range(of: .day, in: .month, for: month)?.count ?? 31
    return VStack(spacing: 0) {
      ForEach(0..<(blanks + count + 6) / 7, id: \.self) { week in
        HStack(spacing: 0) {
          ForEach(0..<7) { column in
            let offset = 7 * week + column - blanks
            ZStack {
              if (0..<count).contains(offset), let date = calendar.date(byAdding: .day, value: offset, to: month) {
                cell(date, number: offset + 1)
              }
            }
            .frame(maxWidth: .infinity, maxHeight: .infinity)
          }
        }
      }
    }
  }

  private func cell(_ date: Date, number: Int) -> some View {
    let isChosen = calendar.isDate(date, inSameDayAs: choice.date)
    let isToday = graph.map { calendar.isDate(date, inSameDayAs: $0.clock.date) } ?? false
    let isAllowed = choice.allows(.day, of: date)
    let plain = isAllowed ? Color.primary : Color.labels[2]
    let ink =
      isChosen && isToday ? AnyShapeStyle(.white) : isChosen || isToday ? AnyShapeStyle(.tint) : AnyShapeStyle(plain)
    return Button {
      choice.add(choice.days(to: date), .day)
    } label: {
      Text(String(number)).font(.system(size: 20, weight: isChosen ? .semibold : .regular)).foregroundStyle(ink)
        .frame(width: 40, height: 40).background { if isChosen { Circle().fill(.tint).opacity(isToday ? 1 : 0.12) } }
    }
    .disabled(!isAllowed)
  }
}
