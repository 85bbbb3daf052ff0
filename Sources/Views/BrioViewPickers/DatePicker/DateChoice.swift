@_spi(Engine) import BrioViewCore
import Foundation

/// A date picker's selection, and the arithmetic on it.
@MainActor
struct DateChoice {
  let bounds: ClosedRange<Date>
  let calendar: Calendar
  /// The selection, within the bounds.
  let date: Date
  private let selection: Binding<Date>
  private let locale: Locale

  init(_ selection: Binding<Date>, in bounds: ClosedRange<Date>, locale: Locale, timeZone: TimeZone) {
    var calendar = Calendar(identifier: .gregorian)
    (calendar.locale, calendar.timeZone) = (locale, timeZone)
    (self.selection, self.bounds, self.calendar, self.locale) = (selection, bounds, calendar, locale)
    let given = selection.wrappedValue
    date =
      given.timeIntervalSince1970.isFinite ? min(max(given, bounds.lowerBound), bounds.upperBound) : bounds.lowerBound
  }

  var hasTwelveHours: Bool { locale.hourCycle == .oneToTwelve || locale.hourCycle == .zeroToEleven }

  subscript(component: Calendar.Component) -> Int { calendar.component(component, from: date) }

  /// Changes one part. A day that the new month lacks becomes its last.
  func set(_ component: Calendar.Component, to value: Int) { add(value - self[component], component) }

  func add(_ amount: Int, _ component: Calendar.Component) {
    guard let new = calendar.date(byAdding: component, value: amount, to: date) else { return }
    let allowed = min(max(new, bounds.lowerBound), bounds.upperBound)
    if allowed != selection.wrappedValue { selection.wrappedValue = allowed }
  }

  /// From the selected day to that of another date.
  func days(to other: Date) -> Int {
    calendar.dateComponents([.day], from: calendar.startOfDay(for: date), to: calendar.startOfDay(for: other)).day ?? 0
  }

  /// Whether any of a day, or of a month, lies within the bounds.
  func allows(_ unit: Calendar.Component, of date: Date) -> Bool {
    calendar.dateInterval(of: unit, for: date).map { $0.end > bounds.lowerBound && $0.start <= bounds.upperBound }
      ?? false
  }

  /// - Parameter template: The fields to show, as Unicode names them. The locale orders them.
  func string(_ template: String, for other: Date? = nil) -> String {
    formatter(template).string(from: other ?? date)
  }

  func formatter(_ template: String) -> DateFormatter {
    let key = "\(template) \(locale.identifier) \(calendar.timeZone.identifier)"
    if let known = Self.formatters[key] { return known }
    let formatter = DateFormatter()
    (formatter.locale, formatter.calendar, formatter.timeZone) = (locale, calendar, calendar.timeZone)
    formatter.setLocalizedDateFormatFromTemplate(template)
    Self.formatters[key] = formatter
    return formatter
  }

  /// They are slow to make, and a turning wheel needs them for each frame.
  private static var formatters: [String: DateFormatter] = [:]
}
