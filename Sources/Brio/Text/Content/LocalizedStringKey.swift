import Foundation

/// A string literal for `Text`, with Markdown and interpolated values, texts and images.
public struct LocalizedStringKey: Equatable, Sendable, ExpressibleByStringInterpolation {
  /// Collects the parts of a literal.
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var source: String = ""
    fileprivate var values: [Text] = []

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) { source += literal }
    /// A string as it is, which is never read as Markdown.
    public mutating func appendInterpolation(_ string: String) { appendInterpolation(Text(verbatim: string)) }
    /// An image or a symbol that flows with the text.
    public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }
    /// A string that keeps its attributes.
    public mutating func appendInterpolation(_ string: AttributedString) { appendInterpolation(Text(string)) }

    /// A text whose own styles win over those around it.
    public mutating func appendInterpolation(_ text: Text) {
      source.unicodeScalars.append(Markdown.placeholder)
      values.append(text)
    }

    /// A date, or a time to or since it that follows the stage's clock.
    public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
      appendInterpolation(Text(date, style: style))
    }

    /// A whole number, with its thousands grouped.
    public mutating func appendInterpolation(_ value: some BinaryInteger) {
      appendInterpolation(NumberSpecifier.grouped(String(value)))
    }

    /// A number with six decimals, as `%f` gives it.
    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) {
      appendInterpolation(value, specifier: "%f")
    }

    /// A number in a `printf` format, such as `%02d`.
    public mutating func appendInterpolation(_ value: some BinaryInteger, specifier: String) {
      appendInterpolation(NumberSpecifier.format(Double(value), whole: Int(clamping: value), as: specifier))
    }

    /// A number in a `printf` format, such as `%.1f`.
    public mutating func appendInterpolation(_ value: some BinaryFloatingPoint, specifier: String) {
      let whole: Int = Int(exactly: Double(value).rounded(.towardZero)) ?? 0
      appendInterpolation(NumberSpecifier.format(Double(value), whole: whole, as: specifier))
    }

    /// A value in a format, in American English whatever locale that names.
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
  }

  private let source: String
  private let values: [Text]

  /// Reads a string as Markdown, as a literal would be. There are no string tables to look it up in.
  public init(_ value: String) { (source, values) = (value, []) }
  public init(stringLiteral value: String) { self.init(value) }
  public init(stringInterpolation: StringInterpolation) {
    (source, values) = (stringInterpolation.source, stringInterpolation.values)
  }

  /// Interpolated values take the style around them, but are never read as Markdown.
  var text: Text {
    var remaining: ArraySlice<Text> = values[...]
    var parts: [Text] = []
    for run in Markdown.runs(in: source) {
      guard !remaining.isEmpty else {
        parts.append(Text(content: .string(run.text), styling: run.traits.styling))
        continue
      }
      let pieces: [Substring.UnicodeScalarView] = run.text.unicodeScalars.split(
        separator: Markdown.placeholder, omittingEmptySubsequences: false)
      for (index, piece) in pieces.enumerated() {
        if index > 0, let value = remaining.popFirst() { parts.append(value.styled(run.traits.styling)) }
        if !piece.isEmpty { parts.append(Text(content: .string(String(piece)), styling: run.traits.styling)) }
      }
    }
    return parts.count == 1 ? parts[0] : Text(content: .sequence(parts))
  }
}

extension Locale {
  /// That of formatted text, on any machine.
  static let stage: Locale = Locale(identifier: "en_US")
}
