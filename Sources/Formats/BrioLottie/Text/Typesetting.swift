import BrioPicture
import BrioText

/// A character with its marks, or a ligature.
struct Letter {
  /// Each with its transform to the letter's origin on the baseline.
  var glyphs: [(shape: GlyphShape, transform: Affine)]
  /// Without tracking.
  var advance: Double
  var isSpace: Bool
  /// Its place in its line in the order of reading, which need not be from left to right.
  var order: Int
  /// Where it starts, from the start of its line.
  var x: Double = 0
  /// Its number among each `RangeSelector.Unit`. A space goes with the word before it.
  var units: SIMD4<Int> = .zero
}

/// The two ways to turn a paragraph into lines of letters, each from left to right.
extension TextDocument {
  private static let smallCapitalScale: Double = 0.78

  var letterSpacing: Double { tracking * size / 1000 }

  /// With the file's own glyphs. Lines break after spaces and hyphens, or else wherever they must.
  func lines(of paragraph: Substring, in font: Fonts.Font) -> [[Letter]] {
    var lines: [[Letter]] = [[]]
    var (width, lastBreak): (Double, Int) = (0, 0)
    for (index, character) in font.characters(of: paragraph).enumerated() {
      var letter = Letter(glyphs: [], advance: size / 4, isSpace: character.isWhitespace, order: index)
      if let (glyph, scale): (Fonts.Glyph, Double) = glyph(for: character, in: font) {
        letter.glyphs = [(.outline(glyph.outline), .scale(size * scale, size * scale))]
        letter.advance = glyph.advance * size * scale
      }
      let last = lines.count - 1
      if let box, width + letter.advance > box.width, !letter.isSpace, !lines[last].isEmpty {
        let carried = lastBreak > 0 ? Array(lines[last][lastBreak...]) : []
        lines[last].removeLast(carried.count)
        lines.append(carried)
        (width, lastBreak) = (carried.reduce(0) { $0 + $1.advance + letterSpacing }, 0)
      }
      lines[lines.count - 1].append(letter)
      width += letter.advance + letterSpacing
      if letter.isSpace || character == "-" { lastBreak = lines[lines.count - 1].count }
    }
    return lines
  }

  /// With a font file, which brings kerning, joining scripts, both directions and Unicode's line breaks.
  func lines(of paragraph: Substring, in font: FontRequest, library: FontLibrary) -> ([[Letter]], warnings: [String]) {
    var span = TextSpan(capitals == .all ? paragraph.uppercased() : String(paragraph), font: font, size: size)
    (span.letterSpacing, span.usesLigatures, span.usesSmallCaps) = (letterSpacing, false, capitals == .small)
    let shaped = ShapedText([span], library: library)
    let block = shaped.layout(in: TextBox(width: box.map { $0.width + letterSpacing } ?? .infinity))
    let lines = block.lines.map { line in
      line.clusters.map { cluster in
        Letter(
          glyphs: cluster.glyphs.map { ($0.shape, $0.transform) }, advance: cluster.advance - letterSpacing,
          isSpace: cluster.character.isWhitespace, order: cluster.characterIndex)
      }
    }
    return (lines, shaped.warnings)
  }

  /// Some exporters put the capital's glyph under the small letter.
  fileprivate func glyph(for character: Character, in font: Fonts.Font) -> (Fonts.Glyph, scale: Double)? {
    if capitals != .asTyped, character.isLowercase, character.uppercased().count == 1,
      let capital = font.glyphs[Character(character.uppercased())],
      capitals == .all || font.glyphs[character] == nil
    {
      return (capital, capitals == .all ? 1 : Self.smallCapitalScale)
    }
    return font.glyphs[character].map { ($0, 1) }
  }
}

extension Fonts.Font {
  /// Exporters give a letter and its marks one glyph in some scripts, and one each in others.
  func characters(of text: some StringProtocol) -> [Character] {
    text.flatMap { glyphs[$0] == nil ? $0.unicodeScalars.map(Character.init) : [$0] }
  }

  /// Whether the file has a glyph for every character with ink. If not, none of them is used, since a word in two
  /// typefaces looks worse than one in a substitute.
  func covers(_ document: TextDocument) -> Bool {
    characters(of: document.text).allSatisfy {
      $0.isWhitespace || $0 == "\u{3}" || document.glyph(for: $0, in: self) != nil
    }
  }
}
