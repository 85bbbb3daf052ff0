import Foundation

/// One or more lines of text.
public struct Text: Equatable, Sendable {
  /// Capitals or small letters.
  public enum Case: Hashable, Sendable {
    case uppercase, lowercase
  }

  /// Which part of a line gives way to an ellipsis.
  public enum TruncationMode: Hashable, Sendable {
    case head, tail, middle
  }

  /// The look of a line under or through text.
  public struct LineStyle: Hashable, Sendable {
    /// Dashes and dots.
    public struct Pattern: Hashable, Sendable {
      /// In line widths.
      let dashes: [Double]

      public static let solid: Pattern = Pattern(dashes: [])
      public static let dot: Pattern = Pattern(dashes: [3, 3])
      public static let dash: Pattern = Pattern(dashes: [10, 5])
      public static let dashDot: Pattern = Pattern(dashes: [10, 3, 3, 3])
      public static let dashDotDot: Pattern = Pattern(dashes: [10, 3, 3, 3, 3, 3])
    }

    let pattern: Pattern
    let color: Color?

    public init(pattern: Pattern = .solid, color: Color? = nil) {
      self.pattern = pattern
      self.color = color
    }

    public static let single: LineStyle = LineStyle()
  }

  enum Content: Equatable, Sendable {
    case string(String)
    case image(Image)
    case time(TimeText)
    case sequence([Text])
  }

  let content: Content
  var styling: TextStyling = TextStyling()
  var attributes: [TextAttributeValue] = []

  init(content: Content, styling: TextStyling = TextStyling()) {
    self.content = content
    self.styling = styling
  }

  /// Text from a literal, in which Markdown's bold, italic, code, strikethrough and links apply. Brio has no string
  /// tables, so the key is shown as it is written.
  public init(_ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil)
  {
    self = key.text
  }

  /// A string as it is.
  @_disfavoredOverload
  public init(_ content: some StringProtocol) { self.init(verbatim: String(content)) }

  /// A string as it is.
  public init(verbatim content: String) { self.init(content: .string(content)) }

  /// An image or a symbol that flows with text.
  public init(_ image: Image) { self.init(content: .image(image)) }

  /// A value in a format, such as `.number` or `.percent`.
  public init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
  where Format.FormatInput: Equatable, Format.FormatOutput == String {
    self.init(verbatim: format.locale(.stage).format(input))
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
  func makeNode(at site: NodeSite) -> Node { LeafNode<TextElement>(self, at: site) }
}

/// The node of a view that is itself the settings of its one element.
final class LeafNode<Made: ConfigurableElement>: ViewNode<Made.Settings> where Made.Settings: View {
  private lazy var element: Made = Made(node: self)

  override func update() { element.configure(view, in: environment) }
  override func makeElements() -> [Element] { [element] }
  override var ownElements: [Element] { [element] }
}

/// These mean the same as the view modifiers of the same names, and give text that can be joined to more.
extension Text {
  public func font(_ font: Font?) -> Text { styled(TextStyling(font: font)) }
  public func fontWeight(_ weight: Font.Weight?) -> Text { styled(TextStyling(weight: weight)) }
  public func fontDesign(_ design: Font.Design?) -> Text { styled(TextStyling(design: design)) }
  public func fontWidth(_ width: Font.Width?) -> Text { styled(TextStyling(width: width)) }
  public func bold(_ isActive: Bool = true) -> Text { styled(TextStyling(isBold: isActive)) }
  public func italic(_ isActive: Bool = true) -> Text { styled(TextStyling(isItalic: isActive)) }
  public func monospaced(_ isActive: Bool = true) -> Text { styled(TextStyling(isMonospaced: isActive)) }
  public func monospacedDigit() -> Text { styled(TextStyling(hasTabularFigures: true)) }
  public func kerning(_ kerning: CGFloat) -> Text { styled(TextStyling(kerning: kerning)) }
  public func tracking(_ tracking: CGFloat) -> Text { styled(TextStyling(tracking: tracking)) }
  public func baselineOffset(_ baselineOffset: CGFloat) -> Text { styled(TextStyling(baselineOffset: baselineOffset)) }
  public func foregroundColor(_ color: Color?) -> Text { color.map { foregroundStyle($0) } ?? self }
  public func foregroundStyle(_ style: some ShapeStyle) -> Text { styled(TextStyling(foreground: .init(style))) }

  public func underline(_ isActive: Bool = true, pattern: LineStyle.Pattern = .solid, color: Color? = nil) -> Text {
    styled(TextStyling(underline: .some(isActive ? LineStyle(pattern: pattern, color: color) : nil)))
  }

  public func strikethrough(_ isActive: Bool = true, pattern: LineStyle.Pattern = .solid, color: Color? = nil) -> Text {
    styled(TextStyling(strikethrough: .some(isActive ? LineStyle(pattern: pattern, color: color) : nil)))
  }

  /// The modifier nearest to the text wins.
  func styled(_ outer: TextStyling) -> Text {
    var text: Text = self
    text.styling = styling.inheriting(outer)
    return text
  }
}
