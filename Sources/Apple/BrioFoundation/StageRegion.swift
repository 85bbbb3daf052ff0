@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// What a scene's stand-ins for `Locale.current` and its kin read: the region of the stage whose code is running.
public enum StageRegion {
  /// That of the stage's settings.
  public static var locale: Locale { Surroundings.current.locale }
  /// That of the stage's settings.
  public static var timeZone: TimeZone { Surroundings.current.timeZone }
  /// That of the locale, in the time zone.
  public static var calendar: Calendar { Calendar(of: locale, in: timeZone) }

  /// A value in a format, which follows the stage unless it names a locale or a zone.
  public static func format<Style: FormatStyle>(_ value: Style.FormatInput, as style: Style) -> Style.FormatOutput {
    style.following(locale, timeZone).format(value)
  }
}

/// A scene's `DateFormatter`, which starts with the stage's locale and time zone.
open class StageDateFormatter: DateFormatter, @unchecked Sendable {
  public override init() {
    super.init()
    (locale, timeZone) = (StageRegion.locale, StageRegion.timeZone)
  }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open override class func localizedString(from date: Date, dateStyle: Style, timeStyle: Style) -> String {
    let formatter = StageDateFormatter()
    (formatter.dateStyle, formatter.timeStyle) = (dateStyle, timeStyle)
    return formatter.string(from: date)
  }
}

/// A scene's `NumberFormatter`, which starts with the stage's locale.
open class StageNumberFormatter: NumberFormatter, @unchecked Sendable {
  public override init() {
    super.init()
    locale = StageRegion.locale
  }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open override class func localizedString(from number: NSNumber, number style: Style) -> String {
    let formatter = StageNumberFormatter()
    formatter.numberStyle = style
    return formatter.string(from: number) ?? ""
  }
}
