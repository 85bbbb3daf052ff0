import BrioGeometry
import BrioPicture

/// A glyph's ink, one em high, with its origin on the baseline.
package enum GlyphShape: Sendable {
  case outline(Outline)
  /// A colour emoji, which keeps its own colours.
  case image(Drawing)
}

package struct Glyph: Sendable {
  package let shape: GlyphShape
  /// From ems to points, relative to the cluster's origin.
  package let transform: Affine
}

/// The smallest piece of text that is moved as one: a character with its marks, or a ligature.
package struct Cluster: Sendable {
  /// The index of the span that it comes from.
  package let span: Int
  /// Its first character, and that character's position in the whole text.
  package let character: Character
  package let characterIndex: Int
  package internal(set) var glyphs: [Glyph] = []
  package internal(set) var advance: Double = 0
  /// Where it starts in its line.
  package internal(set) var x: Double = 0
  var level: Int8 = 0
  var allowsBreakAfter: Bool = false
  var isSpace: Bool = false

  package var isRightToLeft: Bool { level & 1 == 1 }

  /// Adds its glyphs to a picture. Colour glyphs take only the colour's opacity.
  package func draw(into picture: inout Picture, color: RGBA, transform: Affine) {
    for glyph in glyphs {
      let placement = glyph.transform.then(transform)
      switch glyph.shape {
      case .outline(let outline):
        picture.append(Drawing(outline, paint: .color(color), transform: placement))
      case .image(var drawing):
        drawing.transform = placement
        drawing.opacity = color.alpha
        picture.append(drawing)
      }
    }
  }

  package var hasOwnColors: Bool {
    if case .image = glyphs.first?.shape { true } else { false }
  }
}
