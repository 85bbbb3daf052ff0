@_spi(Engine) import BrioViewCore
import Foundation

/// One or more lines of text.
public struct Text: Equatable, Sendable {
  /// Capitals or small letters.
  public enum Case: Hashable, Sendable {
    /// All in capitals, by rules that no locale changes.
    case uppercase
    /// All in small letters, by rules that no locale changes.
    case lowercase
  }

  /// Which part of a line gives way to an ellipsis.
  public enum TruncationMode: Hashable, Sendable {
    /// The start is left out.
    case head
    /// The end is left out, which is the default.
    case tail
    /// The start and the end are kept.
    case middle
  }

  /// The look of a line under or through text.
  public struct LineStyle: Hashable, Sendable {
    /// Dashes and dots.
    public struct Pattern: Hashable, Sendable {
      /// In line widths.
      let dashes: [Double]

      /// An unbroken line.
      public static let solid: Pattern = .init(dashes: [])
      /// Marks and gaps of 3 line widths each.
      public static let dot: Pattern = .init(dashes: [3, 3])
      /// Marks of 10 line widths, with gaps of 5.
      public static let dash: Pattern = .init(dashes: [10, 5])
      /// A long mark and a short one in turn.
      public static let dashDot: Pattern = .init(dashes: [10, 3, 3, 3])
      /// A long mark and two short ones in turn.
      public static let dashDotDot: Pattern = .init(dashes: [10, 3, 3, 3, 3, 3])
    }

    let pattern: Pattern
    package let color: Color?

    /// A nil colour paints the line as the text is painted.
    public init(pattern: Pattern = .solid, color: Color? = nil) {
      self.pattern = pattern
      self.color = color
    }

    /// An unbroken line, painted as the text is.
    public static let single: LineStyle = .init()
  }

  package enum Content: Equatable, Sendable {
    case string(String)
    case image(Image)
    case time(TimeText)
    case sequence([Text])
    case localized(LocalizedStringKey, table: String?)
    case formatted(DeferredFormat)
  }

  package let content: Content
  var styling = TextStyling()
  var attributes: [TextAttributeValue] = []

  package init(content: Content, styling: TextStyling = TextStyling()) {
    self.content = content
    self.styling = styling
  }

  /// Text from a literal, in which Markdown's bold, italic, code, strikethrough and links apply. It is looked up in
  /// the string tables of the assets folder, for the environment's locale.
  public init(_ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil)
  {
    self.init(content: .localized(key, table: tableName))
  }

  /// A string as it is.
  @_disfavoredOverload
  public init(_ content: some StringProtocol) { self.init(verbatim: String(content)) }

  /// A string as it is.
  public init(verbatim content: String) { self.init(content: .string(content)) }

  /// An image or a symbol that flows with text.
  public init(_ image: Image) { self.init(content: .image(image)) }

  /// A value in a format, such as `.number` or `.percent`. One that names no locale follows the environment.
  public init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
  where Format.FormatInput: Equatable, Format.FormatOutput == String {
    if let style = format as? Date.FormatStyle, let date = input as? Date {
      self.init(content: .time(.formatted(date, style)))
    } else {
      self.init(content: .formatted(DeferredFormat(input, format: format)))
    }
  }

  /// Joins two texts, each with its own styles.
  public static func + (lhs: Text, rhs: Text) -> Text {
    // Text that is built up in a loop stays flat.
    if case .sequence(let parts) = lhs.content, lhs.styling == TextStyling(), lhs.attributes.isEmpty {
      return Text(content: .sequence(parts + [rhs]))
    }
    return Text(content: .sequence([lhs, rhs]))
  }
}

extension Text: View, PrimitiveView {
  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { LeafNode<TextElement>(self, at: site) }
}

/// These mean the same as the view modifiers of the same names, and give text that can be joined to more.
extension Text {
  /// Sets the font of the parts that have none. Nil leaves it to the environment.
  public func font(_ font: Font?) -> Text { styled(TextStyling(font: font)) }
  /// Overrides the font's weight. Nil leaves it to the environment.
  public func fontWeight(_ weight: Font.Weight?) -> Text { styled(TextStyling(weight: weight)) }
  /// Chooses among the system font and its partners. Nil leaves it to the environment.
  public func fontDesign(_ design: Font.Design?) -> Text { styled(TextStyling(design: design)) }
  /// Overrides the font's width. Nil leaves it to the environment.
  public func fontWidth(_ width: Font.Width?) -> Text { styled(TextStyling(width: width)) }
  /// Raises the weight to at least 700. False cancels a `bold` further out, but not a bold font.
  public func bold(_ isActive: Bool = true) -> Text { styled(TextStyling(isBold: isActive)) }
  /// Slants the letters. False cancels an `italic` further out, but not an italic font.
  public func italic(_ isActive: Bool = true) -> Text { styled(TextStyling(isItalic: isActive)) }
  /// Uses the monospaced font. False cancels a `monospaced` further out.
  public func monospaced(_ isActive: Bool = true) -> Text { styled(TextStyling(isMonospaced: isActive)) }
  /// Gives all digits one width, so that a changing number does not shift.
  public func monospacedDigit() -> Text { styled(TextStyling(hasTabularFigures: true)) }
  /// Adds so many points after each character, and keeps ligatures.
  public func kerning(_ kerning: CGFloat) -> Text { styled(TextStyling(kerning: kerning)) }
  /// Adds so many points after each character, and breaks up ligatures. Unless it is 0, it overrides `kerning`.
  public func tracking(_ tracking: CGFloat) -> Text { styled(TextStyling(tracking: tracking)) }
  /// Raises the text by so many points, or lowers it if they are negative.
  public func baselineOffset(_ baselineOffset: CGFloat) -> Text { styled(TextStyling(baselineOffset: baselineOffset)) }
  /// Colours the parts that have no style of their own. Nil changes nothing.
  public func foregroundColor(_ color: Color?) -> Text { color.map { foregroundStyle($0) } ?? self }
  /// Paints the parts that have no style of their own. A gradient spans the whole text.
  public func foregroundStyle(_ style: some ShapeStyle) -> Text { styled(TextStyling(foreground: .init(style))) }

  /// Draws a line under the text, in its own paint if the colour is nil. False cancels one further out.
  public func underline(_ isActive: Bool = true, pattern: LineStyle.Pattern = .solid, color: Color? = nil) -> Text {
    styled(TextStyling(underline: .some(isActive ? LineStyle(pattern: pattern, color: color) : nil)))
  }

  /// Draws a line through the text, in its own paint if the colour is nil. False cancels one further out.
  public func strikethrough(_ isActive: Bool = true, pattern: LineStyle.Pattern = .solid, color: Color? = nil) -> Text {
    styled(TextStyling(strikethrough: .some(isActive ? LineStyle(pattern: pattern, color: color) : nil)))
  }

  /// The modifier nearest to the text wins.
  package func styled(_ outer: TextStyling) -> Text {
    var text = self
    text.styling = styling.inheriting(outer)
    return text
  }
}
