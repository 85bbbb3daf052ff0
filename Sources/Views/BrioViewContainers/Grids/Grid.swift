@_spi(Engine) import BrioViewCore
import Foundation

/// A table: each column is as wide as its widest cell needs. A view that is not in a `GridRow` spans a row of its own.
public struct Grid<Content: View>: View {
  private let arranger: TableArranger
  private let content: Content

  /// The alignment places each view in its cell. A nil spacing is 8 points.
  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    arranger = TableArranger(
      alignment: alignment, gaps: CGSize(width: horizontalSpacing ?? 8, height: verticalSpacing ?? 8))
    self.content = content()
  }

  public var body: some View { arranger(content) }
}

/// The cells of one row of a `Grid`.
public struct GridRow<Content: View>: View {
  @Namespace private var identity: Namespace.ID
  private let alignment: VerticalAlignment?
  private let content: Content

  /// Nil takes the vertical alignment of the grid.
  public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }

  public var body: some View { content.layoutValue(key: RowKey.self, value: (identity, alignment)) }
}

extension View {
  /// Makes a cell span several columns.
  public func gridCellColumns(_ count: Int) -> some View {
    layoutValue(key: SpanKey.self, value: min(max(count, 1), 1000))
  }

  /// Sets how all the cells in this one's column are aligned.
  public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
    layoutValue(key: ColumnKey.self, value: guide)
  }

  /// Keeps a cell that takes any size, such as a `Divider`, from making its column wider or its row taller.
  public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View { layoutValue(key: UnsizedKey.self, value: axes) }
}

private enum RowKey: LayoutValueKey {
  static var defaultValue: (id: Namespace.ID, alignment: VerticalAlignment?)? { nil }
}
private enum SpanKey: LayoutValueKey { static var defaultValue: Int { 1 } }
private enum UnsizedKey: LayoutValueKey { static var defaultValue: Axis.Set { [] } }
private enum ColumnKey: LayoutValueKey { static var defaultValue: HorizontalAlignment? { nil } }

private struct TableArranger: Arranger {
  private struct Cell {
    let element: Element
    let row: Int
    var columns: Range<Int>

    @MainActor func offer(_ length: CGFloat?, along axis: Axis.Set) -> CGFloat? {
      element.traits[UnsizedKey.self].contains(axis) ? 0 : length
    }
  }

  let alignment: Alignment
  let gaps: CGSize

  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    let cells = cells(of: children)
    let widths = lengths(
      of: cells.map { cell in
        (
          cell.columns,
          { cell.element.size(for: ProposedViewSize(width: cell.offer($0, along: .horizontal), height: nil)).width }
        )
      },
      in: proposal.width, gap: gaps.width)
    let lefts = widths.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1 + gaps.width) }
    func width(_ cell: Cell) -> CGFloat { lefts[cell.columns.upperBound] - lefts[cell.columns.lowerBound] - gaps.width }
    let heights = lengths(
      of: cells.map { cell in
        (
          cell.row..<cell.row + 1,
          {
            cell.element.size(for: ProposedViewSize(width: width(cell), height: cell.offer($0, along: .vertical)))
              .height
          }
        )
      }, in: proposal.height, gap: gaps.height)
    let tops = heights.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1 + gaps.height) }

    var guides: [Int: HorizontalAlignment] = [:]
    for cell in cells where guides[cell.columns.lowerBound] == nil {
      guides[cell.columns.lowerBound] = cell.element.traits[ColumnKey.self]
    }
    return Arrangement(
      size: CGSize(width: lefts[widths.count] - gaps.width, height: tops[heights.count] - gaps.height),
      slots: cells.map { cell in
        let frame = CGRect(
          x: lefts[cell.columns.lowerBound], y: tops[cell.row], width: width(cell), height: heights[cell.row])
        let own = Alignment(
          horizontal: guides[cell.columns.lowerBound] ?? alignment.horizontal,
          vertical: cell.element.traits[RowKey.self]?.alignment ?? alignment.vertical)
        return Arrangement.Slot(cell.element, in: frame, alignment: own)
      })
  }

  private func cells(of children: [Element]) -> [Cell] {
    var cells: [Cell] = []
    for child in children {
      let row = child.traits[RowKey.self]?.id
      let previous = row != nil && cells.last?.element.traits[RowKey.self]?.id == row ? cells.last : nil
      let first = previous?.columns.upperBound ?? 0
      let number = previous?.row ?? (cells.last?.row ?? -1) + 1
      cells.append(Cell(element: child, row: number, columns: first..<first + child.traits[SpanKey.self]))
    }
    let count = cells.map(\.columns.upperBound).max() ?? 0
    for index in cells.indices where cells[index].element.traits[RowKey.self] == nil {
      cells[index].columns = 0..<count
    }
    return cells
  }

  /// Shares the space among columns or rows as a stack does, and then widens them for the cells that span several.
  private func lengths(of cells: [(span: Range<Int>, length: (CGFloat?) -> CGFloat)], in space: CGFloat?, gap: CGFloat)
    -> [CGFloat]
  {
    var members: [[(CGFloat?) -> CGFloat]] = Array(repeating: [], count: cells.map(\.span.upperBound).max() ?? 0)
    for cell in cells where cell.span.count == 1 { members[cell.span.lowerBound].append(cell.length) }
    func length(_ index: Int, _ offer: CGFloat?) -> CGFloat { members[index].map { $0(offer) }.max() ?? 0 }
    let flexibilities = members.indices.map { length($0, .infinity) - length($0, 0) }
    var lengths: [CGFloat] = members.map { _ in 0 }
    var remaining = space.map { $0.finite - gap * CGFloat(members.count - 1) }
    for (served, index) in members.indices.sorted(by: { flexibilities[$0] < flexibilities[$1] }).enumerated() {
      lengths[index] = length(index, remaining.map { max($0, 0) / CGFloat(members.count - served) })
      remaining = remaining.map { $0 - lengths[index] }
    }
    for cell in cells where cell.span.count > 1 {
      let own = lengths[cell.span].reduce(0, +) + gap * CGFloat(cell.span.count - 1)
      let extra = max(cell.length(remaining.map { own + max($0, 0) }) - own, 0)
      for index in cell.span { lengths[index] += extra / CGFloat(cell.span.count) }
      remaining = remaining.map { $0 - extra }
    }
    return lengths
  }
}
