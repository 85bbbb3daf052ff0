import Foundation

extension AttributeScopes {
  /// The attributes that `Text` draws.
  public struct SwiftUIAttributes: AttributeScope {
    public let font: FontAttribute
    public let foregroundColor: ForegroundColorAttribute
    public let backgroundColor: BackgroundColorAttribute
    public let underlineStyle: UnderlineStyleAttribute
    public let strikethroughStyle: StrikethroughStyleAttribute
    public let kern: KerningAttribute
    public let tracking: TrackingAttribute
    public let baselineOffset: BaselineOffsetAttribute

    public enum FontAttribute: AttributedStringKey {
      public typealias Value = Font
      public static var name: String { "SwiftUI.Font" }
    }

    public enum ForegroundColorAttribute: AttributedStringKey {
      public typealias Value = Color
      public static var name: String { "SwiftUI.ForegroundColor" }
    }

    public enum BackgroundColorAttribute: AttributedStringKey {
      public typealias Value = Color
      public static var name: String { "SwiftUI.BackgroundColor" }
    }

    public enum UnderlineStyleAttribute: AttributedStringKey {
      public typealias Value = Text.LineStyle
      public static var name: String { "SwiftUI.UnderlineStyle" }
    }

    public enum StrikethroughStyleAttribute: AttributedStringKey {
      public typealias Value = Text.LineStyle
      public static var name: String { "SwiftUI.StrikethroughStyle" }
    }

    public enum KerningAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static var name: String { "SwiftUI.Kerning" }
    }

    public enum TrackingAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static var name: String { "SwiftUI.Tracking" }
    }

    public enum BaselineOffsetAttribute: AttributedStringKey {
      public typealias Value = CGFloat
      public static var name: String { "SwiftUI.BaselineOffset" }
    }
  }

  /// The attributes that `Text` draws.
  public var swiftUI: SwiftUIAttributes.Type { SwiftUIAttributes.self }
}

extension AttributeDynamicLookup {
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
      var part: AttributedString = AttributedString(run.text)
      part[MarkdownAttribute.self] = run.traits
      append(part)
    }
  }
}

extension Text {
  /// A string with the fonts, colours and lines of its attributes.
  @_disfavoredOverload
  public init(_ attributedContent: AttributedString) {
    let parts: [Text] = attributedContent.runs.map { run in
      var styling: TextStyling = TextStyling(font: run.font, kerning: run.kern, tracking: run.tracking)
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
