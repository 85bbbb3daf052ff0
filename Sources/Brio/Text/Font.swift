import BrioText
import Foundation

/// A typeface and a size.
public struct Font: Hashable, Sendable {
  /// A role of text, with the size that iOS gives it.
  public enum TextStyle: CaseIterable, Hashable, Sendable {
    case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption, caption2

    fileprivate var metrics: (size: CGFloat, lineHeight: CGFloat) {
      switch self {
      case .largeTitle: (34, 41)
      case .title: (28, 34)
      case .title2: (22, 28)
      case .title3: (20, 25)
      case .headline, .body: (17, 22)
      case .callout: (16, 21)
      case .subheadline: (15, 20)
      case .footnote: (13, 18)
      case .caption: (12, 16)
      case .caption2: (11, 13)
      }
    }
  }

  /// The system font or one of its partners.
  public enum Design: Hashable, Sendable {
    case `default`, serif, rounded, monospaced
  }

  /// How thick the strokes are.
  public struct Weight: Hashable, Sendable {
    let value: Double

    public static let ultraLight: Weight = Weight(value: 100)
    public static let thin: Weight = Weight(value: 200)
    public static let light: Weight = Weight(value: 300)
    public static let regular: Weight = Weight(value: 400)
    public static let medium: Weight = Weight(value: 500)
    public static let semibold: Weight = Weight(value: 600)
    public static let bold: Weight = Weight(value: 700)
    public static let heavy: Weight = Weight(value: 800)
    public static let black: Weight = Weight(value: 900)
  }

  /// How wide the letters are, as a difference from the standard.
  public struct Width: Hashable, Sendable {
    public var value: CGFloat

    public init(_ value: CGFloat) { self.value = value }

    public static let compressed: Width = Width(-0.3)
    public static let condensed: Width = Width(-0.2)
    public static let standard: Width = Width(0)
    public static let expanded: Width = Width(0.2)
  }

  /// How far apart the lines of a text style are.
  public enum Leading: Hashable, Sendable {
    case standard, tight, loose
  }

  private(set) var size: CGFloat
  var weight: Weight?
  var design: Design = .default
  var width: Width = .standard
  var isItalic: Bool = false
  var hasTabularFigures: Bool = false
  private var name: String?
  private var lineHeight: CGFloat?
  private var leading: Leading = .standard
  private var hasSmallCaps: Bool = false

  public static let largeTitle: Font = system(.largeTitle)
  public static let title: Font = system(.title)
  public static let title2: Font = system(.title2)
  public static let title3: Font = system(.title3)
  public static let headline: Font = system(.headline)
  public static let subheadline: Font = system(.subheadline)
  public static let body: Font = system(.body)
  public static let callout: Font = system(.callout)
  public static let footnote: Font = system(.footnote)
  public static let caption: Font = system(.caption)
  public static let caption2: Font = system(.caption2)

  /// The system font for a role.
  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
    var font: Font = system(
      size: style.metrics.size, weight: weight ?? (style == .headline ? .semibold : nil), design: design)
    font.lineHeight = style.metrics.lineHeight
    return font
  }

  /// The system font at a size.
  public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
    Font(size: max(size.finite, 0), weight: weight, design: design ?? .default)
  }

  /// The font with a PostScript, full or family name.
  public static func custom(_ name: String, size: CGFloat) -> Font { system(size: size).changed { $0.name = name } }
  /// A stage has the standard text size, at which this is the same as `custom(_:size:)`.
  public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle) -> Font {
    custom(name, size: size)
  }
  public static func custom(_ name: String, fixedSize: CGFloat) -> Font { custom(name, size: fixedSize) }

  public func weight(_ weight: Weight) -> Font { changed { $0.weight = weight } }
  public func width(_ width: Width) -> Font { changed { $0.width = width } }
  public func bold() -> Font { weight(.bold) }
  public func italic() -> Font { changed { $0.isItalic = true } }
  public func monospaced() -> Font { changed { ($0.design, $0.name) = (.monospaced, nil) } }
  public func monospacedDigit() -> Font { changed { $0.hasTabularFigures = true } }
  public func leading(_ leading: Leading) -> Font { changed { $0.leading = leading } }
  /// Shows lower-case letters as small capitals.
  public func smallCaps() -> Font { changed { $0.hasSmallCaps = true } }
  public func lowercaseSmallCaps() -> Font { smallCaps() }

  private func changed(_ change: (inout Font) -> Void) -> Font {
    var font: Font = self
    change(&font)
    return font
  }

  func span(_ text: String, settings: FontSettings) -> TextSpan {
    let generic: GenericFamily =
      switch design {
      case .default: .sansSerif
      case .serif: .serif
      case .rounded: .rounded
      case .monospaced: .monospace
      }
    let request: FontRequest = FontRequest(
      name: name, generic: generic, weight: weight?.value, isItalic: isItalic, width: 1 + width.value)
    var span: TextSpan = TextSpan(text, font: request, size: size)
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
