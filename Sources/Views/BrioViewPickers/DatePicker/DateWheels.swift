import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A wheel for each part of a date.
struct DateWheels: View {
  /// How many days the wheel of days has on each side of the first day of 2001.
  private static let dayReach: Int = 700_000

  let choice: DateChoice
  let components: DatePickerComponents
  var showsDay: Bool = true

  var body: some View {
    HStack(spacing: 0) {
      if components == .date {
        let months = choice.calendar.standaloneMonthSymbols
        wheel(.month, values: 1..<13) { months[$0 - 1] }
        if showsDay {
          wheel(.day, values: choice.calendar.range(of: .day, in: .month, for: choice.date) ?? 1..<32).frame(width: 56)
        }
        wheel(.year, values: 1..<10000, isEndless: false).frame(width: 96)
      } else {
        if components.contains(.date) { days.frame(minWidth: 136) }
        time
      }
    }
    .padding(.horizontal, 12).onWheelBand()
  }

  private var days: some View {
    let selected = Self.dayReach - choice.days(to: Date(timeIntervalSinceReferenceDate: 0))
    return Wheel(count: 2 * Self.dayReach, selected: selected) {
      choice.add($0 - selected, .day)
    } row: {
      Text(choice.string("EEEMMMd", for: choice.calendar.date(byAdding: .day, value: $0 - selected, to: choice.date)))
    }
  }

  @ViewBuilder private var time: some View {
    let hour = choice[.hour]
    wheel(.hour, values: 0..<24) { choice.hasTwelveHours ? String(($0 + 11) % 12 + 1) : String(format: "%02d", $0) }
      .frame(width: 48)
    wheel(.minute, values: 0..<60) { String(format: "%02d", $0) }.frame(width: 56)
    if choice.hasTwelveHours {
      Wheel(count: 2, selected: hour / 12) {
        choice.set(.hour, to: hour % 12 + 12 * $0)
      } row: {
        Text($0 == 0 ? choice.calendar.amSymbol : choice.calendar.pmSymbol)
      }
      .frame(width: 56)
    }
  }

  private func wheel(
    _ component: Calendar.Component, values: Range<Int>, isEndless: Bool = true,
    name: @escaping (Int) -> String = { String($0) }
  ) -> some View {
    Wheel(count: values.count, selected: choice[component] - values.lowerBound, isEndless: isEndless) {
      choice.set(component, to: values.lowerBound + $0)
    } row: {
      Text(name(values.lowerBound + $0))
    }
  }
}
