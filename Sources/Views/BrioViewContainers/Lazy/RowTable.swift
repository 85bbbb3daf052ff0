@_spi(Engine) import BrioViewCore
import Foundation

/// Where the items of a lazy layout lie along it. One that has never been made counts as the average of the first ones.
@MainActor
struct RowTable {
  struct Extent: Equatable {
    var length: CGFloat
    /// 0 for an item with no views.
    var cells: Int
    var spansLines: Bool = false
    /// Those of its cells, if it has several.
    var cellLengths: [CGFloat] = []
    /// How its first and its last view are spaced.
    var first: Traits.Spacing = .standard
    var last: Traits.Spacing = .standard
    /// Set for a row of a list that takes in the gap between two groups, and so says little about the others.
    var hasGroupGap: Bool = false
  }

  struct Line {
    let start: CGFloat
    var length: CGFloat
  }

  /// Nil for an item that has never been made.
  var extents: [Extent?] = []
  var cellsInLine: Int = 1
  /// Once set, the average is left alone, since changing it would move every item.
  var keepsEstimate: Bool = false
  /// With the share of the items that have any views.
  private(set) var estimate: (extent: Extent, share: Double)?
  private(set) var lines: [Line] = []
  /// For each item, its line's start, and its place among the cells of all lines.
  private(set) var starts: [CGFloat] = []
  private(set) var firstCells: [Int] = []
  /// How far lines reach into those after them.
  private var overlap: CGFloat = 0

  var length: CGFloat { max(lines.last.map { $0.start + $0.length } ?? 0, 0) }

  mutating func arrange(by rule: LazyRule) {
    if !keepsEstimate { updateEstimate() }
    overlap = max(-rule.gap(between: .standard, and: .standard), 0)
    let (guess, share) = estimate ?? (Extent(length: 44 + overlap, cells: 1), 1)
    (lines, starts, firstCells) = ([], [], [])
    var (cell, owed): (Int, Double) = (0, 0)
    var previous: Traits.Spacing = .standard
    for known in extents {
      if known == nil { owed += share }
      let extent = known ?? (owed >= 1 ? guess : Extent(length: 0, cells: 0))
      if known == nil, owed >= 1 { owed -= 1 }
      if extent.spansLines { cell = lines.count * cellsInLine }
      firstCells.append(cell)
      for index in 0..<extent.cells {
        if cell.isMultiple(of: cellsInLine) {
          lines.append(
            Line(
              start: lines.last.map { $0.start + $0.length + rule.gap(between: previous, and: extent.first) } ?? 0,
              length: 0))
        }
        lines[lines.count - 1].length = max(
          lines[lines.count - 1].length, extent.cells > 1 ? extent.cellLengths[index] : extent.length)
        cell += extent.spansLines ? cellsInLine : 1
        previous = extent.last
      }
      starts.append(lines.isEmpty ? 0 : lines[min(firstCells[starts.count] / cellsInLine, lines.count - 1)].start)
    }
  }

  /// The items that reach into a span.
  func items(from low: CGFloat, to high: CGFloat) -> Range<Int> {
    guard high > 0, low <= length else { return 0..<0 }
    let line = Self.count(upTo: lines.count) { lines[$0].start < low - overlap } - 1
    var first = line <= 0 ? 0 : Self.count(upTo: starts.count) { firstCells[$0] < line * cellsInLine }
    if first > 0, firstCells[first - 1] + (extents[first - 1]?.cells ?? 0) > line * cellsInLine { first -= 1 }
    return first..<max(Self.count(upTo: starts.count) { starts[$0] < high }, first)
  }

  /// Whether an item that has not been measured before has the room that it was given, so that nothing moves.
  func wasForeseen(_ extent: Extent, at index: Int) -> Bool {
    keepsEstimate && extents[index] == nil && estimate?.share == 1 && estimate?.extent == extent
  }

  private mutating func updateEstimate() {
    let known = extents.compactMap { $0?.spansLines == true ? nil : $0 }
    let made = known.allSatisfy(\.hasGroupGap) ? known : known.filter { !$0.hasGroupGap }
    let filled = made.filter { $0.cells > 0 }
    guard var average = filled.last else { return }
    average.length = max(filled.reduce(0) { $0 + $1.length } / CGFloat(filled.count), 1)
    estimate = (average, Double(filled.count) / Double(made.count))
  }

  /// How many of the first numbers pass a test that, once it fails, fails for all that follow.
  private static func count(upTo end: Int, passing test: (Int) -> Bool) -> Int {
    var (low, high) = (0, end)
    while low < high {
      let middle = (low + high) / 2
      if test(middle) { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
