/// Styled text with its glyphs chosen, ready to be laid out at any width.
package final class ShapedText: Sendable {
  /// How far a span reaches above and below the baseline.
  package struct Extent: Sendable {
    package var ascent: Double
    package var descent: Double
  }

  package let spans: [TextSpan]
  /// Fonts and characters that were not found.
  package let warnings: [String]
  package let extents: [Extent]
  let paragraphs: [Paragraph]
  private let faces: [Typeface?]
  private let library: FontLibrary

  package init(_ spans: [TextSpan], library: FontLibrary) {
    let spans = spans.map(\.sanitized)
    let matches = spans.map { library.match($0.font) }
    faces = matches.map(\.typeface)
    var shaper = Shaper(spans: spans, faces: faces, library: library)
    var paragraphs: [Paragraph] = []
    var letters: [Shaper.Letter] = []
    func endParagraph(span: Int) {
      paragraphs.append(shaper.shape(letters))
      paragraphs[paragraphs.count - 1].span = span
      letters = []
    }
    var index = 0
    for (number, span) in spans.enumerated() {
      let imitatesSmallCaps = span.usesSmallCaps && faces[number]?.hasSmallCaps == false
      for character in span.text {
        if character.isNewline {
          endParagraph(span: number)
        } else if imitatesSmallCaps, character.isLowercase {
          letters += character.uppercased().map {
            Shaper.Letter(character: $0, span: number, index: index, scale: 0.78)
          }
        } else {
          letters.append(Shaper.Letter(character: character, span: number, index: index))
        }
        index += 1
      }
    }
    if !spans.isEmpty { endParagraph(span: spans.count - 1) }
    self.spans = spans
    self.paragraphs = paragraphs
    self.library = library
    warnings = matches.flatMap(\.warnings) + shaper.warnings
    extents = zip(spans, faces).map(Self.extent)
  }

  /// Fallback fonts have no say, so that an emoji does not push lines apart.
  private static func extent(of span: TextSpan, in face: Typeface?) -> Extent {
    let ascent = (face?.ascent ?? 0.95) * span.size
    let descent = (face?.descent ?? 0.25) * span.size
    let leading = span.lineHeight.map { $0 - ascent - descent } ?? (face?.lineGap ?? 0) * span.size
    return Extent(
      ascent: max(ascent + leading / 2, span.attachment?.ascent ?? 0) + max(span.baselineOffset, 0),
      descent: max(descent + leading / 2, span.attachment?.descent ?? 0) + max(-span.baselineOffset, 0))
  }

  /// The mark that stands for text left out, in the style of a span.
  func ellipsis(span: Int, characterIndex: Int) -> [Cluster] {
    var plain = spans
    plain[span].attachment = nil
    var shaper = Shaper(spans: plain, faces: faces, library: library)
    return shaper.shape([Shaper.Letter(character: "…", span: span, index: characterIndex)]).clusters
  }
}
