import BrioClock
import Foundation

/// A value that is interpolated into a localized string.
enum TextArgument: Equatable, Sendable {
  case text(Text)
  /// By its digits, which may be too many for an `Int`.
  case whole(String)
  case number(Double, whole: Int, specifier: String)

  /// What chooses a plural form.
  var count: Double? {
    switch self {
    case .text: nil
    case .whole(let digits): Double(digits)
    case .number(let number, _, _): number
    }
  }

  /// - Parameter specifier: That of a translation, which may ask for other decimals.
  func text(locale: Locale, specifier: String? = nil) -> Text {
    switch self {
    case .text(let text):
      return text
    case .whole(let digits):
      let local = locale == Surroundings.defaultLocale ? nil : Int(digits)?.formatted(.number.locale(locale))
      return Text(verbatim: local ?? NumberSpecifier.grouped(digits, locale: locale))
    case .number(let number, let whole, let own):
      return Text(verbatim: NumberSpecifier.format(number, whole: whole, as: specifier ?? own, locale: locale))
    }
  }
}

extension Text {
  /// Its words, with no styles or images.
  package func string(locale: Locale, in surroundings: Surroundings) -> String {
    switch content {
    case .string(let string): string
    case .image: ""
    case .time(let time): time.resolve(at: StageTime.date, in: surroundings.timeZone, locale: locale).string
    case .sequence(let parts): parts.map { $0.string(locale: locale, in: surroundings) }.joined()
    case .localized(let key, let table): key.string(table: table, locale: locale, in: surroundings)
    case .formatted(let value): value.string(locale)
    }
  }
}
