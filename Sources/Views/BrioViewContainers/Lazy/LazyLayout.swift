@_spi(Engine) import BrioViewCore
import Foundation

/// A lazy stack or grid. With no scroll view along it, it is a plain one.
struct LazyLayout: View {
  @Environment(\.scrollOptions.enclosingAxes) private var scrollingAxes: Axis.Set
  let rule: LazyRule
  let pinned: PinnedScrollableViews
  let content: any View

  init(rule: LazyRule, pinned: PinnedScrollableViews, content: any View) {
    (self.rule, self.pinned, self.content) = (rule, pinned, content)
  }

  var body: some View {
    let isVertical = rule.axis == .vertical
    switch rule {
    case _ where scrollingAxes.includes(rule.axis):
      ElementView(LazyStackElement.self, self)
    case .grid(let arranger):
      arranger(content)
    case .stack(let arranger, let alignment):
      arranger(content).fixedSize(horizontal: !isVertical, vertical: isVertical)
        .frame(maxWidth: isVertical ? .infinity : nil, maxHeight: isVertical ? nil : .infinity, alignment: alignment)
    }
  }
}

/// How a lazy layout measures and places the elements of one item. A stack gives an item a line; a grid gives each of
/// its elements a cell, unless the item has a header in it and so takes whole lines.
@MainActor
enum LazyRule {
  case stack(LineArranger, Alignment)
  case grid(TrackArranger)

  var axis: Axis {
    switch self {
    case .stack(let arranger, _): arranger.direction
    case .grid(let arranger): arranger.direction
    }
  }

  func cellsInLine(across: CGFloat?) -> Int {
    if case .grid(let grid) = self { grid.tracks(across: across).tracks.count } else { 1 }
  }

  func gap(between first: Traits.Spacing, and second: Traits.Spacing) -> CGFloat {
    switch self {
    case .stack(let arranger, _): arranger.gap(between: first, and: second)
    case .grid(let arranger): arranger.spacing
    }
  }

  func breadth(of elements: [Element], across: CGFloat?) -> CGFloat {
    if case .grid(let grid) = self { return grid.tracks(across: across).whole.length }
    return across ?? elements.map { $0.size(for: .unspecified)[axis.other] }.max() ?? 0
  }

  func extent(of elements: [Element], firstCell: Int, across: CGFloat?) -> RowTable.Extent {
    guard let first = elements.first, let last = elements.last else { return RowTable.Extent(length: 0, cells: 0) }
    switch self {
    case .stack(let arranger, _):
      let size = arranger.size(of: elements, proposal: axis.proposal(along: nil, across: across))
      var extent = RowTable.Extent(length: size[axis], cells: 1, first: first.traits.spacing, last: last.traits.spacing)
      extent.hasGroupGap = (first as? any SectionedElement)?.place.map { $0.startsGroup || $0.endsGroup } == true
      return extent
    case .grid(let grid) where elements.contains(where: \.traits.isSectionEdge):
      let size = grid.size(of: elements, proposal: axis.proposal(along: nil, across: across))
      return RowTable.Extent(length: size[axis], cells: 1, spansLines: true)
    case .grid(let grid):
      let lengths = zip(elements, cells(of: elements, from: firstCell, in: grid, across: across)).map {
        grid.length(of: $0, in: $1.track)
      }
      return RowTable.Extent(
        length: lengths.max() ?? 0, cells: elements.count, cellLengths: elements.count > 1 ? lengths : [])
    }
  }

  /// From the layout's top left.
  func slots(for elements: [Element], item: Int, in table: RowTable, across: CGFloat?, size: CGSize) -> [Arrangement
    .Slot]
  {
    switch self {
    case .stack(let arranger, _):
      let guide = ViewDimensions(size: size)[arranger.alignment]
      return zip(elements, arranger.arrange(elements, proposal: axis.proposal(along: nil, across: across)).slots).map {
        element, slot in
        let side = guide - element.dimensions(for: slot.proposal)[arranger.alignment]
        return Arrangement.Slot(
          origin: axis.point(along: table.starts[item] + slot.origin[axis], across: side), proposal: slot.proposal)
      }
    case .grid(let grid) where elements.contains(where: \.traits.isSectionEdge):
      let shift = axis.point(along: table.starts[item], across: 0)
      return grid.arrange(elements, proposal: axis.proposal(along: nil, across: across)).slots.map {
        Arrangement.Slot(origin: CGPoint(x: $0.origin.x + shift.x, y: $0.origin.y + shift.y), proposal: $0.proposal)
      }
    case .grid(let grid):
      return zip(elements, cells(of: elements, from: table.firstCells[item], in: grid, across: across)).map {
        element, cell in
        let line = table.lines[min(cell.line, table.lines.count - 1)]
        return grid.slot(for: element, in: cell.track, start: line.start, length: line.length)
      }
    }
  }

  private func cells(of elements: [Element], from first: Int, in grid: TrackArranger, across: CGFloat?) -> [(
    line: Int, track: TrackArranger.Track
  )] {
    let tracks = grid.tracks(across: across).tracks
    return elements.indices.map { ((first + $0) / tracks.count, tracks[(first + $0) % tracks.count]) }
  }
}
