@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// UIKit's font.
public final class UIFont: Hashable, Sendable {
  public typealias Weight = Font.Weight

  /// A role that text has.
  public struct TextStyle: Hashable, Sendable {
    fileprivate let style: Font.TextStyle

    public static let largeTitle: Self = .init(style: .largeTitle)
    public static let title1: Self = .init(style: .title)
    public static let title2: Self = .init(style: .title2)
    public static let title3: Self = .init(style: .title3)
    public static let headline: Self = .init(style: .headline)
    public static let subheadline: Self = .init(style: .subheadline)
    public static let body: Self = .init(style: .body)
    public static let callout: Self = .init(style: .callout)
    public static let footnote: Self = .init(style: .footnote)
    public static let caption1: Self = .init(style: .caption)
    public static let caption2: Self = .init(style: .caption2)
  }

  public static let systemFontSize: CGFloat = 14
  public static let labelFontSize: CGFloat = 17

  let font: Font

  init(_ font: Font) { self.font = font }

  /// Never nil: a font that is not found gives a warning when it is drawn.
  public convenience init?(name: String, size: CGFloat) { self.init(.custom(name, fixedSize: size)) }

  public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
    UIFont(.system(size: size, weight: weight))
  }

  public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .bold) }
  public static func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(.system(size: size).italic()) }
  public static func preferredFont(forTextStyle style: TextStyle) -> UIFont { UIFont(.system(style.style)) }

  public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(size: size, weight: weight, design: .monospaced))
  }

  public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(.system(size: size, weight: weight).monospacedDigit())
  }

  public var pointSize: CGFloat { font.size }
  /// That of the system font at this size.
  public var lineHeight: CGFloat { 1.193 * pointSize }

  public static func == (a: UIFont, b: UIFont) -> Bool { a.font == b.font }
  public func hash(into hasher: inout Hasher) { hasher.combine(font) }
}

extension Font {
  /// The same font.
  public init(_ font: UIFont) { self = font.font }
}
