import CFriBidi
import CHarfBuzz
import CUnibreak

/// What the Unicode algorithms say about each scalar of a paragraph.
enum UnicodeAnalysis {
  private static let lineBreakTables: Void = init_linebreak()

  /// Embedding levels by UAX 9: odd ones run from right to left.
  static func levels(of scalars: [UInt32]) -> (levels: [Int8], isRightToLeft: Bool) {
    var levels: [Int8] = Array(repeating: 0, count: scalars.count)
    let firstRightToLeftScalar: UInt32 = 0x590
    guard scalars.contains(where: { $0 >= firstRightToLeftScalar }) else { return (levels, false) }
    let isRightToLeft = brio_embedding_levels(scalars, Int32(scalars.count), &levels) != 0
    return (levels, isRightToLeft)
  }

  /// Whether UAX 14 lets a line end after each scalar.
  static func lineBreaks(in scalars: [UInt32]) -> [Bool] {
    guard !scalars.isEmpty else { return [] }
    lineBreakTables
    var breaks: [CChar] = Array(repeating: 0, count: scalars.count)
    // Debian's libunibreak predates most emoji and aborts on flags. They all break as ideographs do.
    let known = scalars.map { (0x1F000...0x1FAFF).contains($0) ? 0x4E00 : $0 }
    set_linebreaks_utf32(known, scalars.count, nil, &breaks)
    return breaks.map { $0 == LINEBREAK_ALLOWBREAK }
  }

  /// Nil for punctuation, digits and marks, which belong to the script around them.
  static func script(of scalar: UInt32) -> UInt32? {
    let script = hb_unicode_script(hb_unicode_funcs_get_default(), scalar)
    return [HB_SCRIPT_COMMON, HB_SCRIPT_INHERITED, HB_SCRIPT_UNKNOWN].contains(script) ? nil : script.rawValue
  }
}
