import BrioLocalization
import Foundation

/// A string literal for `Text`, with Markdown and interpolated values, texts and images.
public struct LocalizedStringKey: Equatable, Sendable, ExpressibleByStringInterpolation {
  /// Collects the parts of a literal.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var source: String = ""
    fileprivate var key: String = ""
    fileprivate var values: [TextArgument] = []

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) {
      source += literal
      key += literal.utf8.contains(UInt8(ascii: "%")) ? literal.replacing("%", with: "%%") : literal
    }

    /// A string as it is, which is never read as Markdown.
    public mutating func appendInterpolation(_ string: String) { appendInterpolation(Text(verbatim: string)) }
    /// An image or a symbol that flows with the text.
    public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }
    /// A string that keeps its attributes.
    public mutating func appendInterpolation(_ string: AttributedString) { appendInterpolation(Text(string)) }

    /// A text whose own styles win over those around it.
    public mutating func appendInterpolation(_ text: Text) { append(.text(text), as: "%@") }

    /// A date, or a time to or since it that follows the stage's clock.
    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
      appendInterpolation(Text(date, style: style))
    }

    /// A whole number, with its thousands grouped.
    public mutating func appendInterpolation(_ value: some BinaryInteger) {
      let specifier = (type(of: value).isSigned ? "d" : "u")
      append(.whole(String(value)), as: (value.bitWidth > 32 ? "%ll" : "%") + specifier)
    }

    /// A number with six decimals, as `%f` gives it.
    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) {
      appendInterpolation(value, specifier: value is Float ? "%f" : "%lf")
    }

    /// A number in a `printf` format, such as `%02d`.
    public mutating func appendInterpolation(_ value: some BinaryInteger, specifier: String) {
      append(.number(Double(value), whole: Int(clamping: value), specifier: specifier), as: specifier)
    }

    /// A number in a `printf` format, such as `%.1f`.
    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint, specifier: String) {
      let whole = Int(exactly: Double(value).rounded(.towardZero)) ?? 0
      append(.number(Double(value), whole: whole, specifier: specifier), as: specifier)
    }

    /// A value in a format, in the environment's locale unless that names a locale.
    public mutating func appendInterpolation<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
    where Format.FormatInput: Equatable, Format.FormatOutput == String {
      appendInterpolation(Text(input, format: format))
    }

    /// A date and its time, in the environment's time zone.
    public mutating func appendInterpolation(_ date: Date) {
      appendInterpolation(date, format: Date.FormatStyle(date: .long, time: .standard))
    }

    /// A date as a formatter writes it, in the formatter's own locale and time zone.
    public mutating func appendInterpolation(_ date: Date, formatter: DateFormatter) {
      appendInterpolation(formatter.string(from: date))
    }

    /// Any other value, by its description.
    @_disfavoredOverload
    public mutating func appendInterpolation<Value>(_ value: Value) { appendInterpolation(String(describing: value)) }

    private mutating func append(_ value: TextArgument, as specifier: String) {
      source.unicodeScalars.append(Markdown.placeholder)
      key += specifier
      values.append(value)
    }
  }

  private let source: String
  /// What the string tables know it by, with a `printf` specifier for each value.
  package let key: String
  private let values: [TextArgument]

  /// Looks a string up and reads it as Markdown, as a literal would be.
  public init(_ value: String) { (source, key, values) = (value, value, []) }
  public init(stringLiteral value: String) { self.init(value) }
  public init(stringInterpolation: StringInterpolation) {
    (source, key, values) = (stringInterpolation.source, stringInterpolation.key, stringInterpolation.values)
  }

  /// Interpolated values take the style around them, but are never read as Markdown.
  func text(table: String?, locale: Locale, in surroundings: Surroundings) -> Text {
    let (source, values) = translated(key: key, table: table, locale: locale, in: surroundings)
    var remaining = values[...]
    var parts: [Text] = []
    for run in Markdown.runs(in: source) {
      guard !remaining.isEmpty else {
        parts.append(Text(content: .string(run.text), styling: run.traits.styling))
        continue
      }
      let pieces = run.text.unicodeScalars.split(separator: Markdown.placeholder, omittingEmptySubsequences: false)
      for (index, piece) in pieces.enumerated() {
        if index > 0, let value = remaining.popFirst() { parts.append(value.styled(run.traits.styling)) }
        if !piece.isEmpty { parts.append(Text(content: .string(String(piece)), styling: run.traits.styling)) }
      }
    }
    return parts.count == 1 ? parts[0] : Text(content: .sequence(parts))
  }

  /// The translation as plain text, in which Markdown is left as it is.
  /// - Parameter key: What to look up in place of its own key.
  package func string(key: String? = nil, table: String?, locale: Locale, in surroundings: Surroundings) -> String {
    let (source, values) = translated(key: key ?? self.key, table: table, locale: locale, in: surroundings)
    var remaining = values[...]
    return source.unicodeScalars.map {
      ($0 == Markdown.placeholder ? remaining.popFirst()?.string(locale: locale, in: surroundings) : nil) ?? String($0)
    }.joined()
  }

  private func translated(key: String, table: String?, locale: Locale, in surroundings: Surroundings) -> (
    String, [Text]
  ) {
    guard let format = surroundings.translation(of: key, table: table, locale: locale, counts: values.map(\.count))
    else { return (source, values.map { $0.text(locale: locale) }) }
    guard !values.isEmpty else { return (format, []) }
    var (source, texts) = ("", [Text]())
    for part in FormatString(format).parts {
      switch part {
      case .literal(let literal):
        source += literal
      case .argument(let index, let specifier):
        guard values.indices.contains(index) else { continue }
        source.unicodeScalars.append(Markdown.placeholder)
        texts.append(values[index].text(locale: locale, specifier: specifier))
      case .variable:
        continue
      }
    }
    return (source, texts)
  }
}
