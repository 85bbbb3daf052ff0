import BrioText
import Foundation

/// A typeface and a size.
public struct Font: Hashable, Sendable {
  /// A role of text, with the size that iOS gives it. The sizes here are for `DynamicTypeSize.large`.
  public enum TextStyle: CaseIterable, Hashable, Sendable {
    /// 34 points, on lines of 41.
    case largeTitle
    /// 28 points, on lines of 34.
    case title
    /// 22 points, on lines of 28.
    case title2
    /// 20 points, on lines of 25.
    case title3
    /// 17 points and semibold, on lines of 22.
    case headline
    /// 15 points, on lines of 20.
    case subheadline
    /// 17 points, on lines of 22. Text has this unless it is given another.
    case body
    /// 16 points, on lines of 21.
    case callout
    /// 13 points, on lines of 18.
    case footnote
    /// 12 points, on lines of 16.
    case caption
    /// 11 points, on lines of 13.
    case caption2
  }

  /// The system font or one of its partners.
  public enum Design: Hashable, Sendable {
    /// The sans-serif font; by default, Inter.
    case `default`
    /// By default, Noto Serif.
    case serif
    /// By default, Quicksand, or Dosis for the two heaviest weights.
    case rounded
    /// By default, JetBrains Mono.
    case monospaced
  }

  /// How thick the strokes are.
  public struct Weight: Hashable, Sendable {
    package let value: Double

    /// 100 on the OpenType scale.
    public static let ultraLight: Weight = .init(value: 100)
    /// 200 on the OpenType scale.
    public static let thin: Weight = .init(value: 200)
    /// 300 on the OpenType scale.
    public static let light: Weight = .init(value: 300)
    /// 400 on the OpenType scale, which is the default.
    public static let regular: Weight = .init(value: 400)
    /// 500 on the OpenType scale.
    public static let medium: Weight = .init(value: 500)
    /// 600 on the OpenType scale.
    public static let semibold: Weight = .init(value: 600)
    /// 700 on the OpenType scale.
    public static let bold: Weight = .init(value: 700)
    /// 800 on the OpenType scale.
    public static let heavy: Weight = .init(value: 800)
    /// 900 on the OpenType scale.
    public static let black: Weight = .init(value: 900)
  }

  /// How wide the letters are, as a difference from the standard.
  public struct Width: Hashable, Sendable {
    /// A share of the standard width that is added to it.
    public var value: CGFloat

    /// Takes a share to add: -0.2 is a fifth narrower.
    public init(_ value: CGFloat) { self.value = value }

    /// 70% of the standard width.
    public static let compressed: Width = .init(-0.3)
    /// 80% of the standard width.
    public static let condensed: Width = .init(-0.2)
    /// The font's own width.
    public static let standard: Width = .init(0)
    /// 120% of the standard width.
    public static let expanded: Width = .init(0.2)
  }

  /// How far apart the lines of a text style are.
  public enum Leading: Hashable, Sendable {
    /// The usual line height.
    case standard
    /// 2 points less.
    case tight
    /// 2 points more.
    case loose
  }

  package private(set) var size: CGFloat
  var weight: Weight?
  var design: Design = .default
  package var width: Width = .standard
  var isItalic: Bool = false
  var hasTabularFigures: Bool = false
  private var name: String?
  private var lineHeight: CGFloat?
  /// The style that it grows and shrinks with.
  private var textStyle: TextStyle?
  private var leading: Leading = .standard
  private var hasSmallCaps: Bool = false

  /// 34 points, on lines of 41.
  public static let largeTitle: Font = system(.largeTitle)
  /// 28 points, on lines of 34.
  public static let title: Font = system(.title)
  /// 22 points, on lines of 28.
  public static let title2: Font = system(.title2)
  /// 20 points, on lines of 25.
  public static let title3: Font = system(.title3)
  /// 17 points and semibold, on lines of 22.
  public static let headline: Font = system(.headline)
  /// 15 points, on lines of 20.
  public static let subheadline: Font = system(.subheadline)
  /// 17 points, on lines of 22. Text has this unless it is given another.
  public static let body: Font = system(.body)
  /// 16 points, on lines of 21.
  public static let callout: Font = system(.callout)
  /// 13 points, on lines of 18.
  public static let footnote: Font = system(.footnote)
  /// 12 points, on lines of 16.
  public static let caption: Font = system(.caption)
  /// 11 points, on lines of 13.
  public static let caption2: Font = system(.caption2)

  /// The system font for a role.
  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
    let metrics = style.metrics(at: .large)
    var font = system(size: metrics.size, weight: weight ?? (style == .headline ? .semibold : nil), design: design)
    (font.lineHeight, font.textStyle) = (metrics.lineHeight, style)
    return font
  }

  /// The system font at a size.
  public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
    Font(size: max(size.finite, 0), weight: weight, design: design ?? .default)
  }

  /// The font with a PostScript, full or family name. It follows the Dynamic Type size as body text does.
  public static func custom(_ name: String, size: CGFloat) -> Font { custom(name, size: size, relativeTo: .body) }
  /// A named font that follows the Dynamic Type size as a text style does.
  public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle) -> Font {
    custom(name, fixedSize: size).changed { $0.textStyle = textStyle }
  }
  /// A named font that has one size, whatever the Dynamic Type size.
  public static func custom(_ name: String, fixedSize: CGFloat) -> Font {
    system(size: fixedSize).changed { $0.name = name }
  }

  /// The font at another weight. One with no bold face is thickened.
  public func weight(_ weight: Weight) -> Font { changed { $0.weight = weight } }
  /// The font at another width. One with no such face is stretched.
  public func width(_ width: Width) -> Font { changed { $0.width = width } }
  /// The font at a weight of 700, even if it was heavier.
  public func bold() -> Font { weight(.bold) }
  /// The font's italic face or, if it has none, its upright one slanted.
  public func italic() -> Font { changed { $0.isItalic = true } }
  /// The monospaced font at this size and weight, also in place of a custom font.
  public func monospaced() -> Font { changed { ($0.design, $0.name) = (.monospaced, nil) } }
  /// Gives all digits one width, so that a changing number does not shift.
  public func monospacedDigit() -> Font { changed { $0.hasTabularFigures = true } }
  /// Moves the lines of a system font 2 points closer or further apart. A custom font keeps its own.
  public func leading(_ leading: Leading) -> Font { changed { $0.leading = leading } }
  /// Shows lower-case letters as small capitals.
  public func smallCaps() -> Font { changed { $0.hasSmallCaps = true } }
  /// The same as `smallCaps()`.
  public func lowercaseSmallCaps() -> Font { smallCaps() }

  package func withSize(_ size: CGFloat) -> Font {
    changed { ($0.size, $0.lineHeight, $0.textStyle) = (max(size.finite, 0), nil, nil) }
  }

  func scaled(to typeSize: DynamicTypeSize) -> Font {
    guard let textStyle, typeSize != .large else { return self }
    return changed {
      $0.size = textStyle.scale(size, to: typeSize)
      if lineHeight != nil { $0.lineHeight = textStyle.metrics(at: typeSize).lineHeight }
    }
  }

  private func changed(_ change: (inout Font) -> Void) -> Font {
    var font = self
    change(&font)
    return font
  }

  package func span(_ text: String, settings: FontSettings) -> TextSpan {
    let generic: GenericFamily =
      switch design {
      case .default: .sansSerif
      case .serif: .serif
      case .rounded: .rounded
      case .monospaced: .monospace
      }
    let request = FontRequest(
      name: name, generic: generic, weight: weight?.value, isItalic: isItalic, width: 1 + width.value)
    var span = TextSpan(text, font: request, size: size)
    span.usesTabularFigures = hasTabularFigures
    span.usesSmallCaps = hasSmallCaps
    guard name == nil else { return span }
    // The lines of San Francisco, whichever font stands in for it.
    span.lineHeight = (lineHeight ?? size * 1.193) + (leading == .tight ? -2 : leading == .loose ? 2 : 0)
    if generic == .sansSerif, settings.usesDefaultFonts, settings.families[generic.rawValue] == nil {
      // Inter is meant to be set tighter as it grows, as San Francisco is. This is its designer's formula.
      span.letterSpacing = size * (-0.0223 + 0.185 * exp(-0.1745 * max(size, 11)))
    }
    return span
  }
}
