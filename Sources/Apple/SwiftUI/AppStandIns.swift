// Declarations that hide Foundation's, so that an app finds the region, the files and the defaults of its stage.
//
// They are internal here, where they are only checked. `brio` compiles this file into a scene's module, and makes them
// public there. Each signature must match the one that it hides.

import BrioFoundation
import Foundation

// MARK: Region

internal typealias DateFormatter = StageDateFormatter
internal typealias NumberFormatter = StageNumberFormatter

extension Foundation.Locale {
  internal static var current: Self { StageRegion.locale }
  internal static var autoupdatingCurrent: Self { StageRegion.locale }
  internal static var preferredLanguages: [String] { [StageRegion.locale.identifier(.bcp47)] }
}

extension Foundation.TimeZone {
  internal static var current: Self { StageRegion.timeZone }
  internal static var autoupdatingCurrent: Self { StageRegion.timeZone }
}

extension Foundation.Calendar {
  internal static var current: Self { StageRegion.calendar }
  internal static var autoupdatingCurrent: Self { StageRegion.calendar }
}

extension Swift.BinaryInteger {
  internal func formatted() -> String { StageRegion.format(self, as: IntegerFormatStyle<Self>()) }

  internal func formatted<Style: Foundation.FormatStyle>(_ format: Style) -> Style.FormatOutput
  where Self == Style.FormatInput {
    StageRegion.format(self, as: format)
  }

  internal func formatted<Style: Foundation.FormatStyle>(_ format: Style) -> Style.FormatOutput
  where Style.FormatInput: BinaryInteger {
    StageRegion.format(Style.FormatInput(self), as: format)
  }
}

extension Swift.BinaryFloatingPoint {
  internal func formatted() -> String { StageRegion.format(self, as: FloatingPointFormatStyle<Self>()) }

  internal func formatted<Style: Foundation.FormatStyle>(_ format: Style) -> Style.FormatOutput
  where Self == Style.FormatInput {
    StageRegion.format(self, as: format)
  }

  internal func formatted<Style: Foundation.FormatStyle>(_ format: Style) -> Style.FormatOutput
  where Style.FormatInput: BinaryFloatingPoint {
    StageRegion.format(Style.FormatInput(self), as: format)
  }
}

extension Foundation.Decimal {
  internal func formatted() -> String { StageRegion.format(self, as: Self.FormatStyle()) }

  internal func formatted<Style: Foundation.FormatStyle>(_ format: Style) -> Style.FormatOutput
  where Self == Style.FormatInput {
    StageRegion.format(self, as: format)
  }
}

extension Foundation.Date {
  internal func formatted() -> String { formatted(date: .numeric, time: .shortened) }

  internal func formatted(date: Self.FormatStyle.DateStyle, time: Self.FormatStyle.TimeStyle) -> String {
    StageRegion.format(self, as: Self.FormatStyle(date: date, time: time))
  }

  internal func formatted<Style: Foundation.FormatStyle>(_ format: Style) -> Style.FormatOutput
  where Style.FormatInput == Self {
    StageRegion.format(self, as: format)
  }
}

extension Swift.Duration {
  internal func formatted<Style: Foundation.FormatStyle>(_ format: Style) -> Style.FormatOutput
  where Style.FormatInput == Self {
    StageRegion.format(self, as: format)
  }
}

extension Swift.Sequence {
  internal func formatted<Style: Foundation.FormatStyle>(_ format: Style) -> Style.FormatOutput
  where Style.FormatInput == Self {
    StageRegion.format(self, as: format)
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
internal func NSLocalizedString(
  _ key: String, tableName: String? = nil, bundle: Foundation.Bundle = .main, value: String = "", comment: String
) -> String {
  bundle.localizedString(forKey: key, value: value, table: tableName)
}

// MARK: Files

internal typealias UserDefaults = StageDefaults

extension Foundation.Bundle {
  internal var bundleURL: Foundation.URL { StageBundle(self).url }
  internal var bundlePath: String { StageBundle(self).url.path }
  internal var resourceURL: Foundation.URL? { StageBundle(self).url }
  internal var resourcePath: String? { StageBundle(self).url.path }
  internal var infoDictionary: [String: Any]? { StageBundle(self).info }
  internal var bundleIdentifier: String? { StageBundle(self).info?["CFBundleIdentifier"] as? String }

  internal func object(forInfoDictionaryKey key: String) -> Any? { StageBundle(self).info?[key] }

  internal func url(forResource name: String?, withExtension ending: String?) -> Foundation.URL? {
    StageBundle(self).url(for: name, extension: ending, in: nil)
  }

  internal func url(forResource name: String?, withExtension ending: String?, subdirectory: String?) -> Foundation.URL?
  {
    StageBundle(self).url(for: name, extension: ending, in: subdirectory)
  }

  internal func urls(forResourcesWithExtension ending: String?, subdirectory: String?) -> [Foundation.URL]? {
    StageBundle(self).urls(withExtension: ending, in: subdirectory)
  }

  internal func path(forResource name: String?, ofType ending: String?) -> String? {
    StageBundle(self).url(for: name, extension: ending, in: nil)?.path
  }

  internal func path(forResource name: String?, ofType ending: String?, inDirectory folder: String?) -> String? {
    StageBundle(self).url(for: name, extension: ending, in: folder)?.path
  }

  internal func paths(forResourcesOfType ending: String?, inDirectory folder: String?) -> [String] {
    StageBundle(self).urls(withExtension: ending, in: folder).map(\.path)
  }

  internal func localizedString(forKey key: String, value: String?, table: String?) -> String {
    StageBundle(self).string(for: key, value: value, table: table)
  }
}

extension Foundation.URL {
  internal static var documentsDirectory: Self { StageContainer.url(for: .documentDirectory) }
  internal static var libraryDirectory: Self { StageContainer.url(for: .libraryDirectory) }
  internal static var cachesDirectory: Self { StageContainer.url(for: .cachesDirectory) }
  internal static var applicationSupportDirectory: Self { StageContainer.url(for: .applicationSupportDirectory) }
  internal static var homeDirectory: Self { StageContainer.home }
}

extension Foundation.FileManager {
  internal func urls(for directory: SearchPathDirectory, in domainMask: SearchPathDomainMask) -> [Foundation.URL] {
    [StageContainer.url(for: directory)]
  }

  internal func url(
    for directory: SearchPathDirectory, in domain: SearchPathDomainMask, appropriateFor url: Foundation.URL?,
    create: Bool
  ) throws -> Foundation.URL {
    StageContainer.url(for: directory)
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
internal func NSHomeDirectory() -> String { StageContainer.home.path }

// swift-format-ignore: AlwaysUseLowerCamelCase
internal func NSSearchPathForDirectoriesInDomains(
  _ directory: Foundation.FileManager.SearchPathDirectory, _ domainMask: Foundation.FileManager.SearchPathDomainMask,
  _ expandTilde: Bool
) -> [String] {
  [StageContainer.url(for: directory).path]
}
