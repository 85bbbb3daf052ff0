import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import BrioViewLists
import BrioViewNavigation
import Foundation

/// The parts of a date that a picker shows.
public struct DatePickerComponents: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The time of day.
  public static let hourAndMinute: DatePickerComponents = .init(rawValue: 1)
  /// The day, the month and the year.
  public static let date: DatePickerComponents = .init(rawValue: 2)
}

/// A choice of a day, a time or both, in the Gregorian calendar and the environment's time zone.
public struct DatePicker<Label: View>: View {
  /// The parts of a date that it shows.
  public typealias Components = DatePickerComponents

  @Environment(\.datePickerKind) private var kind: DatePickerKind
  @Environment(\.hidesLabels) private var hidesLabel: Bool
  @Environment(\.timeZone) private var timeZone: TimeZone
  @Environment(\.locale) private var locale: Locale
  @Binding private var selection: Date
  private let bounds: ClosedRange<Date>
  private let components: Components
  private let label: Label

  /// A choice outside the range becomes the nearest date within it.
  public init(
    selection: Binding<Date>, in range: some RangeExpression<Date> = Date.distantPast...,
    displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    _selection = selection
    (components, self.label) = (displayedComponents, label())
    bounds =
      switch range {
      case let closed as ClosedRange<Date>: closed
      case let open as Range<Date>: open.lowerBound...open.upperBound
      case let from as PartialRangeFrom<Date>: from.lowerBound...max(from.lowerBound, .distantFuture)
      case let through as PartialRangeThrough<Date>: min(through.upperBound, .distantPast)...through.upperBound
      case let upTo as PartialRangeUpTo<Date>: min(upTo.upperBound, .distantPast)...upTo.upperBound
      default: Date.distantPast...Date.distantFuture
      }
  }

  public var body: some View {
    let choice = DateChoice($selection, in: bounds, locale: locale, timeZone: timeZone)
    if kind == .graphical, components.contains(.date) {
      VStack(spacing: 4) {
        MonthCalendar(choice: choice)
        if components.contains(.hourAndMinute) {
          HStack {
            Text("Time")
            Spacer()
            DatePlate(choice: choice, part: .hourAndMinute)
          }
          .padding(.horizontal, 8)
        }
      }
    } else {
      HStack(spacing: 4) {
        if !hidesLabel {
          label
          Spacer(minLength: 0)
        }
        if kind == .wheel {
          DateWheels(choice: choice, components: components).frame(maxWidth: 320).layoutPriority(1)
        } else {
          if components.contains(.date) { DatePlate(choice: choice, part: .date) }
          if components.contains(.hourAndMinute) { DatePlate(choice: choice, part: .hourAndMinute) }
        }
      }
    }
  }
}

extension DatePicker where Label == Text {
  /// A date picker whose label is a line of text.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>,
    in range: some RangeExpression<Date> = Date.distantPast...,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(titleKey) }
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: some RangeExpression<Date> = Date.distantPast...,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(title) }
  }
}

/// The day or the time on a plate, which opens a calendar or wheels.
private struct DatePlate: View {
  @State private var isOpen: Bool = false
  let choice: DateChoice
  let part: DatePickerComponents

  var body: some View {
    Button {
      isOpen = true
    } label: {
      Text(choice.string(part == .date ? "yMMMd" : "jmm")).lineLimit(1).fixedSize()
        .foregroundStyle(isOpen ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary))
        .padding(.horizontal, 11).padding(.vertical, 6).background(Color.pickerFill, in: .rect(cornerRadius: 8))
    }
    .buttonStyle(.plain)
    .popover(isPresented: $isOpen) {
      if part == .date {
        MonthCalendar(choice: choice).padding(8).frame(width: 320)
      } else {
        DateWheels(choice: choice, components: part).frame(width: 220, height: 200)
      }
    }
    // At a compact width, the popover would become a sheet.
    .environment(\.horizontalSizeClass, .regular)
  }
}
