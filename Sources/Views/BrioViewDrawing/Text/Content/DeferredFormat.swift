import Foundation

/// A value and its format, which wait for the environment's locale. Neither is ever changed.
package struct DeferredFormat: Equatable, @unchecked Sendable {
  let string: (Locale) -> String
  private let input: Any
  private let format: AnyHashable
  private let hasInput: (Any) -> Bool

  init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
  where Format.FormatInput: Equatable, Format.FormatOutput == String {
    (self.input, self.format) = (input, format)
    string = { format.following($0, Surroundings.current.timeZone).format(input) }
    hasInput = { $0 as? Format.FormatInput == input }
  }

  package static func == (a: Self, b: Self) -> Bool { a.format == b.format && a.hasInput(b.input) }
}

extension FormatStyle {
  /// A format keeps a locale, a zone or a calendar that it names, but never takes the machine's.
  package func following(_ locale: Locale, _ zone: TimeZone) -> Self {
    let style = self.locale(.autoupdatingCurrent) == self ? self.locale(locale) : self
    guard var dates = style as? Date.FormatStyle else { return style }
    if dates.timeZone == .autoupdatingCurrent { dates.timeZone = zone }
    if dates.calendar == .autoupdatingCurrent { dates.calendar = dates.locale.calendar }
    return dates as? Self ?? style
  }
}

extension Calendar {
  package init(of locale: Locale, in zone: TimeZone) {
    self = locale.calendar
    (self.locale, timeZone) = (locale, zone)
  }
}
