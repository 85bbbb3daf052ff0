import BrioText
import Foundation

/// What modifiers have said about the look of text. Nil leaves the choice to those further out.
package struct TextStyling: Equatable, Sendable {
  /// A style compares equal only to itself, unless it is a colour.
  final class Foreground: Equatable, Sendable {
    let style: any ShapeStyle

    init(_ style: any ShapeStyle) { self.style = style }

    static func == (a: Foreground, b: Foreground) -> Bool {
      a === b || (a.style as? Color).map { $0 == b.style as? Color } ?? false
    }
  }

  var font: Font?
  var weight: Font.Weight?
  var design: Font.Design?
  package var width: Font.Width?
  var isBold: Bool?
  var isItalic: Bool?
  var isMonospaced: Bool?
  var hasTabularFigures: Bool?
  var kerning: CGFloat?
  package var tracking: CGFloat?
  var baselineOffset: CGFloat?
  /// The inner nil turns off a line that was set further out.
  var underline: Text.LineStyle??
  var strikethrough: Text.LineStyle??
  var foreground: Foreground?
  package var background: Color?
  /// Only the environment sets it.
  var typeSize: DynamicTypeSize?

  func inheriting(_ outer: TextStyling) -> TextStyling {
    TextStyling(
      font: font ?? outer.font, weight: weight ?? outer.weight, design: design ?? outer.design,
      width: width ?? outer.width, isBold: isBold ?? outer.isBold, isItalic: isItalic ?? outer.isItalic,
      isMonospaced: isMonospaced ?? outer.isMonospaced, hasTabularFigures: hasTabularFigures ?? outer.hasTabularFigures,
      kerning: kerning ?? outer.kerning, tracking: tracking ?? outer.tracking,
      baselineOffset: baselineOffset ?? outer.baselineOffset, underline: underline ?? outer.underline,
      strikethrough: strikethrough ?? outer.strikethrough, foreground: foreground ?? outer.foreground,
      background: background ?? outer.background, typeSize: outer.typeSize)
  }

  var resolvedFont: Font {
    var font = (font ?? .body).scaled(to: typeSize ?? .large)
    font.weight = weight ?? font.weight
    if isBold == true, font.weight?.value ?? 400 < 700 { font.weight = .bold }
    font.design = design ?? font.design
    font.width = width ?? font.width
    font.isItalic = isItalic == true || font.isItalic
    font.hasTabularFigures = hasTabularFigures == true || font.hasTabularFigures
    return isMonospaced == true ? font.monospaced() : font
  }

  package func span(_ text: String, settings: FontSettings) -> TextSpan {
    var span = resolvedFont.span(text, settings: settings)
    let tracking = tracking ?? 0
    span.letterSpacing += (tracking != 0 ? tracking : kerning ?? 0).finite
    span.usesLigatures = tracking == 0
    span.baselineOffset = (baselineOffset ?? 0).finite
    return span
  }
}
