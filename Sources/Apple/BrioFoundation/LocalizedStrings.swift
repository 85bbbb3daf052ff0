import BrioViewDrawing
import Foundation

extension String {
  /// A literal to look up in the string tables, with its interpolated values.
  public struct LocalizationValue: Equatable, Sendable, ExpressibleByStringInterpolation {
    let key: LocalizedStringKey

    /// A key that is not a literal.
    public init(_ value: String) { key = LocalizedStringKey(value) }
    public init(stringLiteral value: String) { self.init(value) }
    public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
      key = LocalizedStringKey(stringInterpolation: stringInterpolation)
    }
  }

  /// A string from the tables of the assets folder, for the stage's locale unless another is given.
  public init(
    localized keyAndValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
    comment: StaticString? = nil
  ) {
    self.init(localized: LocalizedStringResource(keyAndValue, table: table, locale: locale))
  }

  /// The string of a key, or a default if no table has it.
  public init(
    localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
    locale: Locale? = nil, comment: StaticString? = nil
  ) {
    self.init(localized: LocalizedStringResource(key, defaultValue: defaultValue, table: table, locale: locale))
  }

  /// The string that a resource stands for.
  @_disfavoredOverload
  public init(localized resource: LocalizedStringResource) {
    self = resource.defaultValue.key.string(
      key: resource.key, table: resource.table, locale: resource.locale, in: .current)
  }
}

/// A string that is looked up when it is shown.
public struct LocalizedStringResource: Equatable, Sendable, ExpressibleByStringInterpolation {
  /// What the tables know it by.
  public let key: String
  /// What is shown if no table has the key.
  public let defaultValue: String.LocalizationValue
  /// The name of its table, if that is not `Localizable`.
  public let table: String?
  fileprivate var chosenLocale: Locale?

  /// The stage's, unless it is set.
  public var locale: Locale {
    get { chosenLocale ?? Surroundings.current.locale }
    set { chosenLocale = newValue }
  }

  /// A literal that is its own key.
  public init(
    _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil, comment: StaticString? = nil
  ) {
    (key, defaultValue, self.table, chosenLocale) = (keyAndValue.key.key, keyAndValue, table, locale)
  }

  /// A key with a default.
  public init(
    _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil,
    comment: StaticString? = nil
  ) {
    (self.key, self.defaultValue, self.table, chosenLocale) = (key.description, defaultValue, table, locale)
  }

  public init(stringLiteral value: String) { self.init(String.LocalizationValue(value)) }
  public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
    self.init(String.LocalizationValue(stringInterpolation: stringInterpolation))
  }
}

extension Text {
  /// The string that a resource stands for.
  @_disfavoredOverload
  public init(_ resource: LocalizedStringResource) {
    if resource.chosenLocale == nil, resource.key == resource.defaultValue.key.key {
      self.init(resource.defaultValue.key, tableName: resource.table)
    } else {
      self.init(verbatim: String(localized: resource))
    }
  }
}

extension LocalizedStringKey.StringInterpolation {
  /// Another localized string.
  @_disfavoredOverload
  public mutating func appendInterpolation(_ resource: LocalizedStringResource) { appendInterpolation(Text(resource)) }
}
