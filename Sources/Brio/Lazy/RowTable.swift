import Foundation

/// Where the rows of a lazy stack lie along it. A row that has never been made counts as the average of the first ones.
@MainActor
struct RowTable {
  struct Extent: Equatable {
    var length: CGFloat
    /// How its first and its last view are spaced. Nil for a row with no views.
    var ends: [Traits.Spacing]?
  }

  /// Nil for a row that has never been made.
  var extents: [Extent?] = []
  /// Once set, the average is left alone, since changing it would move every row.
  var keepsEstimate: Bool = false
  private(set) var starts: [CGFloat] = []
  private(set) var length: CGFloat = 0
  private(set) var estimate: Extent?

  mutating func arrange(by rule: LineArranger) {
    if !keepsEstimate, case let known = extents.compactMap({ $0?.ends == nil ? nil : $0 }), let last = known.last {
      estimate = Extent(length: max(known.reduce(0) { $0 + $1.length } / CGFloat(known.count), 1), ends: last.ends)
    }
    let guess: Extent = estimate ?? Extent(length: 44, ends: [.standard, .standard])
    var previous: Traits.Spacing?
    starts.removeAll(keepingCapacity: true)
    length = 0
    for known in extents {
      let extent: Extent = known ?? guess
      if let ends = extent.ends {
        length += previous.map { rule.gap(between: $0, and: ends[0]) } ?? 0
        previous = ends[1]
      }
      starts.append(length)
      length += extent.length
    }
  }

  /// The rows that reach into a span.
  func rows(from low: CGFloat, to high: CGFloat) -> Range<Int> {
    guard high > 0, low < length else { return 0..<0 }
    let first: Int = low <= 0 ? 0 : max(countOfStarts(below: low) - 1, 0)
    return first..<max(high > length ? starts.count : countOfStarts(below: high), first)
  }

  private func countOfStarts(below place: CGFloat) -> Int {
    var (low, high): (Int, Int) = (0, starts.count)
    while low < high {
      let middle: Int = (low + high) / 2
      if starts[middle] < place { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
