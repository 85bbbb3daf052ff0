import BrioPicture
import BrioText

/// A document set in lines, before any animator moves it.
struct TextLayout {
  struct Line {
    var letters: Range<Int>
    /// Up to the end of its last letter that is not a space.
    var width: Double
    var baseline: Double
  }

  let document: TextDocument
  private(set) var letters: [Letter] = []
  private(set) var lines: [Line] = []
  /// How many there are of each `RangeSelector.Unit`.
  private(set) var unitCounts: SIMD4<Int> = .zero
  /// Fonts and characters that were not found.
  private(set) var warnings: [String] = []

  init(_ document: TextDocument, fonts: Fonts) {
    self.document = document
    let font = fonts[document.font]
    let request = font.covers(document) ? nil : fonts.request(for: font)
    // After Effects hangs the first line from the top of its tall letters, which few fonts state.
    let top = document.box.map { $0.minY + (font.ascent ?? 0.72) * document.size } ?? 0
    for paragraph in document.paragraphs {
      let (rows, problems) =
        request.map { document.lines(of: paragraph, in: $0, library: fonts.library) }
        ?? (document.lines(of: paragraph, in: font), [])
      warnings += problems
      for (index, row) in rows.enumerated() {
        let style = document.justification
        addLine(
          row, baseline: top - document.baselineShift + Double(lines.count) * document.lineHeight,
          filling: (index == rows.count - 1 ? style.fillsLastLines : style.fillsWrappedLines)
            ? document.box?.width : nil)
      }
    }
  }

  private mutating func addLine(_ row: [Letter], baseline: Double, filling target: Double?) {
    var row = row
    let inked = row.lastIndex { !$0.isSpace }.map { $0 + 1 } ?? 0
    let natural =
      row[..<inked].reduce(0) { $0 + $1.advance } + Double(max(inked - 1, 0)) * document.letterSpacing
    let spaces = row[..<inked].count(where: \.isSpace)
    // A line with no spaces is widened between its letters.
    let gaps = spaces > 0 ? spaces : max(inked - 1, 0)
    let slack = gaps > 0 ? max((target ?? natural) - natural, 0) : 0
    var x: Double = 0
    for index in row.indices {
      row[index].x = x
      x += row[index].advance + document.letterSpacing
      if slack > 0, spaces == 0 || row[index].isSpace { x += slack / Double(gaps) }
    }
    var followsSpace = true
    for index in row.indices.sorted(by: { row[$0].order < row[$1].order }) {
      let isSpace = row[index].isSpace
      if followsSpace, !isSpace { unitCounts.z += 1 }
      row[index].units = SIMD4(unitCounts.x, unitCounts.y, max(unitCounts.z - 1, 0), lines.count)
      unitCounts &+= SIMD4(1, isSpace ? 0 : 1, 0, 0)
      followsSpace = isSpace
    }
    lines.append(Line(letters: letters.count..<letters.count + row.count, width: natural + slack, baseline: baseline))
    letters += row
    unitCounts.w = lines.count
  }
}
