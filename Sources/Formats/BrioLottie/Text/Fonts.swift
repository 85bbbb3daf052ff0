import BrioPicture
import BrioText

/// The fonts that a file names, and the glyphs that it carries for them.
final class Fonts: Sendable {
  /// One em high.
  struct Glyph: Sendable {
    var outline: Outline
    var advance: Double
  }

  struct Font: Sendable {
    /// What to try in turn if the file's glyphs do not suffice. The first also picks a substitute.
    var requests: [FontRequest]
    /// From the top of a box to its first baseline, in ems.
    var ascent: Double?
    var glyphs: [Character: Glyph] = [:]
  }

  let library: FontLibrary
  private let fonts: [String: Font]

  init(_ fonts: [String: Font], library: FontLibrary) {
    self.fonts = fonts
    self.library = library
  }

  /// A name that the file does not list may still be that of an installed font.
  subscript(name: String) -> Font { fonts[name] ?? Font(requests: [FontRequest(name: name)]) }

  func request(for font: Font) -> FontRequest {
    if let found = font.requests.first(where: { library.match($0).warnings.isEmpty }) { return found }
    var missing = font.requests[0]
    missing.weight = missing.substitute.weight ?? font.requests.last?.weight
    missing.isItalic = font.requests.contains(where: \.isItalic)
    return missing
  }
}
