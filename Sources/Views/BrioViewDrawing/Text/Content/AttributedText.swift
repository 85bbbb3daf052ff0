import Foundation

extension AttributeScopes {
  /// The attributes that `Text` draws.
  public struct SwiftUIAttributes: AttributeScope {
    /// Takes the place of the font around the text.
    public let font: FontAttribute
    /// The colour of the letters.
    public let foregroundColor: ForegroundColorAttribute
    /// Fills the height of the line behind the letters.
    public let backgroundColor: BackgroundColorAttribute
    /// A line under the letters.
    public let underlineStyle: UnderlineStyleAttribute
    /// A line through the letters.
    public let strikethroughStyle: StrikethroughStyleAttribute
    /// Points added after each character, keeping ligatures.
    public let kern: KerningAttribute
    /// Points added after each character, breaking up ligatures. Unless it is 0, it overrides `kern`.
    public let tracking: TrackingAttribute
    /// Points by which the letters are raised.
    public let baselineOffset: BaselineOffsetAttribute

    /// The key of `font`.
    public enum FontAttribute: AttributedStringKey {
      public typealias Value = Font
      public static var name: String { "SwiftUI.Font" }
    }

    /// The key of `foregroundColor`.
    public enum ForegroundColorAttribute: AttributedStringKey {
      public typealias Value = Color
      public static var name: String { "SwiftUI.ForegroundColor" }
    }

    /// The key of `backgroundColor`.
    public enum BackgroundColorAttribute: AttributedStringKey {
      public typealias Value = Color
      public static var name: String { "SwiftUI.BackgroundColor" }
    }

    /// The key of `underlineStyle`.
    public enum UnderlineStyleAttribute: AttributedStringKey {
      public typealias Value = Text.LineStyle
      public static var name: String { "SwiftUI.UnderlineStyle" }
    }

    /// The key of `strikethroughStyle`.
    public enum StrikethroughStyleAttribute: AttributedStringKey {
      public typealias Value = Text.LineStyle
      public static var name: String { "SwiftUI.StrikethroughStyle" }
    }

    /// The key of `kern`.
    public enum KerningAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static var name: String { "SwiftUI.Kerning" }
    }

    /// The key of `tracking`.
    public enum TrackingAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static var name: String { "SwiftUI.Tracking" }
    }

    /// The key of `baselineOffset`.
    public enum BaselineOffsetAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static var name: String { "SwiftUI.BaselineOffset" }
    }
  }

  /// The attributes that `Text` draws.
  public var swiftUI: SwiftUIAttributes.Type { SwiftUIAttributes.self }
}

extension AttributeDynamicLookup {
  /// Lets these attributes be written as properties, as in `string.font = .title`.
  public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.SwiftUIAttributes, Key>)
    -> Key
  {
    self[Key.self]
  }
}

private enum MarkdownAttribute: AttributedStringKey {
  typealias Value = Markdown.Traits
  static var name: String { "Brio.Markdown" }
}

extension AttributedString {
  /// Reads Markdown's bold, italic, code, strikethrough and links. It throws only on Apple's platforms.
  public init(markdown: String) throws {
    self.init()
    for run in Markdown.runs(in: markdown) {
      var part = AttributedString(run.text)
      part[MarkdownAttribute.self] = run.traits
      append(part)
    }
  }
}

extension Text {
  /// A string with the fonts, colours and lines of its attributes.
  @_disfavoredOverload
  public init(_ attributedContent: AttributedString) {
    let parts = attributedContent.runs.map { run in
      var styling = TextStyling(font: run.font, kerning: run.kern, tracking: run.tracking)
      styling.baselineOffset = run.baselineOffset
      styling.underline = run.underlineStyle.map { .some($0) }
      styling.strikethrough = run.strikethroughStyle.map { .some($0) }
      styling.foreground = run.foregroundColor.map { TextStyling.Foreground($0) }
      styling.background = run.backgroundColor
      return Text(content: .string(String(attributedContent.characters[run.range])), styling: styling)
        .styled((run[MarkdownAttribute.self] ?? []).styling)
    }
    self.init(content: .sequence(parts))
  }
}
