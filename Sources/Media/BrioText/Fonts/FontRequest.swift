import BrioFiles
import Glibc

/// A kind of typeface, by its name in CSS.
package enum GenericFamily: String, CaseIterable, Sendable {
  case sansSerif = "sans-serif"
  case serif, monospace, rounded, cursive, fantasy
}

/// A font as it is asked for, at no particular size.
package struct FontRequest: Hashable, Sendable {
  /// A PostScript, full or family name.
  package var name: String?
  /// Used if there is no name.
  package var generic: GenericFamily
  /// From 100 to 900. Nil keeps the weight of a named face, and is otherwise 400.
  package var weight: Double?
  package var isItalic: Bool
  /// 1 is the normal width.
  package var width: Double

  package init(
    name: String? = nil, generic: GenericFamily = .sansSerif, weight: Double? = nil, isItalic: Bool = false,
    width: Double = 1
  ) {
    self.name = name
    self.generic = generic
    self.weight = weight
    self.isItalic = isItalic
    self.width = width
  }

  /// Whole weights and widths within range, so that only so many faces can be asked for.
  var normalized: FontRequest {
    var request = self
    request.weight = weight.map { $0.isFinite ? min(max($0, 1), 1000).rounded() : 400 }
    request.width = width.isFinite ? (min(max(width, 0.25), 4) * 100).rounded() / 100 : 1
    return request
  }

  /// The default font that is most like what the name suggests.
  package var substitute: FontRequest {
    let key = name?.fontKey ?? ""
    // `contains` would build a table for each word.
    func holds(_ word: String) -> Bool { strstr(key, word) != nil }
    let weights: [(word: String, weight: Double)] = [
      ("ultralight", 100), ("extralight", 200), ("thin", 200), ("light", 300), ("medium", 500), ("semibold", 600),
      ("demibold", 600), ("extrabold", 800), ("heavy", 800), ("black", 900), ("bold", 700),
    ]
    let kinds: [(words: [String], generic: GenericFamily)] = [
      (["mono", "menlo", "courier", "monaco", "code", "typewriter"], .monospace), (["round"], .rounded),
      (["sans"], .sansSerif),
      (["serif", "times", "georgia", "baskerville", "didot", "bodoni", "palatino", "newyork", "garamond"], .serif),
      (
        [
          "arial", "helvetica", "roboto", "myriad", "verdana", "tahoma", "segoe", "sfpro", "calibri", "futura",
          "avenir",
          "montserrat", "poppins", "lato", "gothic", "grotes",
        ], .sansSerif
      ),
    ]
    return FontRequest(
      generic: kinds.first { $0.words.contains(where: holds) }?.generic ?? generic,
      weight: weight ?? weights.first { holds($0.word) }?.weight,
      isItalic: isItalic || holds("italic") || holds("oblique"), width: width)
  }
}

extension String {
  /// Font names are compared without case, spaces and hyphens.
  var fontKey: String { lowercased().filter { $0 != " " && $0 != "-" && $0 != "_" } }
}

extension FontRequest {
  package static func warning(forMissing name: String) -> String {
    "The font \"\(name.excerpt)\" was not found, so another stands in. Put its file among the assets or in a font folder."
  }
}
