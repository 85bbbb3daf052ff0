import Foundation

/// Lays out the rows that its scroll view shows. After each layout it looks again at which those are.
final class LazyStackElement: Element, ConfigurableElement, LayoutObserver {
  /// Rows this near to being seen are made too, for their shadows and effects.
  private static let reach: CGFloat = 40

  private lazy var children: ChildList = ChildList(owner: self)
  private var rule: LineArranger?
  private var environment: EnvironmentValues = EnvironmentValues()
  private var list: RowList = RowList()
  private var table: RowTable = RowTable()
  private var visible: Range<Int> = 0..<0
  /// A row that code is scrolling to. It is made although it is out of sight, and stays put as those before it are.
  private var pinned: RowList.Key?
  /// The rows that the last change of the list added, and the update in which it did.
  private var inserted: (keys: Set<RowList.Key>, update: Int) = ([], 0)
  /// How far the rows in sight have moved because others turned out not to be as long as guessed.
  private var drift: CGFloat = 0

  private var rowsNode: LazyRowsNode? { children.host.children.first as? LazyRowsNode }
  private var axis: Axis { rule?.direction ?? .vertical }

  func configure(_ settings: (rule: LineArranger, content: any View), in environment: EnvironmentValues) {
    if rule == nil { graph.addLayoutObserver(self) }
    let old: RowList = list
    let hasNewRows: Bool = trackingReads { list.list(settings.content) }
    if hasNewRows {
      table.extents = list.keys.map { old.positions[$0].flatMap { table.extents[$0] } }
      inserted = (hasBeenPlaced ? Set(list.keys.filter { old.positions[$0] == nil }) : [], graph.updateNumber)
      visible = visible.clamped(to: list.keys.indices)
    }
    if hasNewRows || rule.map({ areEquivalent($0, settings.rule) }) != true {
      table.arrange(by: settings.rule)
      setNeedsLayout()
    }
    (rule, self.environment) = (settings.rule, environment)
    showRows()
    if hasNewRows { rowsNode?.releaseRemovedRows() }
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let offer: ProposedViewSize = axis.proposal(along: nil, across: nil)
    let across: CGFloat? = proposal[axis.other] ?? children.elements.map { $0.size(for: offer)[axis.other] }.max()
    return axis.size(along: table.length, across: across ?? 0)
  }

  override func placeContent() {
    guard let rule, let rowsNode, rowsNode.isMounted else { return }
    let offer: ProposedViewSize = axis.proposal(along: nil, across: proposal[axis.other])
    let rows: [(index: Int, elements: [Element], arrangement: Arrangement)] = zip(rowsNode.keys, rowsNode.children)
      .map { (list.positions[$0] ?? 0, $1.elements, rule.arrange($1.elements, proposal: offer)) }
    record(
      rows.map { row in
        let ends: [Traits.Spacing]? =
          row.elements.isEmpty ? nil : [0, row.elements.count - 1].map { row.elements[$0].traits.spacing }
        return (row.index, RowTable.Extent(length: row.arrangement.size[axis], ends: ends))
      })
    let guide: CGFloat = ViewDimensions(size: frame.size)[rule.alignment]
    var position: Int = children.elements.startIndex
    for row in rows {
      for (element, slot) in zip(row.elements, row.arrangement.slots) {
        let origin: CGPoint = axis.point(
          along: frame.origin[axis] + table.starts[row.index] + slot.origin[axis],
          across: frame.origin[axis.other] + guide - element.dimensions(for: slot.proposal)[rule.alignment])
        children.place(position, at: origin, proposal: slot.proposal)
        position += 1
      }
    }
  }

  override func draw(_ moment: inout Moment) -> Picture { children.picture(&moment) }
  override var drawsInItsFrame: Bool { false }
  override var stackAxis: Axis? { axis }

  func layoutDidFinish() {
    let scrollViews: [ScrollElement] = lineage.compactMap { $0 as? ScrollElement }
    guard node?.isMounted == true, hasBeenPlaced, let scrollView = scrollViews.first(where: { $0.axes.contains(axis) })
    else { return }
    if drift != 0 { scrollView.change(along: [axis]) { track, _ in track.shift(by: drift, time: graph.time) } }
    drift = 0
    guard table.length.finite == frame.size[axis] else { return setNeedsLayout() }

    var window: CGRect = localFrame(of: scrollView)
    if !scrollView.options.clips { window = window.union(localFrame(of: lineage.reduce(self) { $1 })) }
    let seen: CGRect = window.inset(by: scrollView.options.overhang, times: -1)
    var rows: Range<Int> = table.rows(
      from: seen.origin[axis] - Self.reach, to: seen.origin[axis] + seen.size[axis] + Self.reach)
    // With nothing to guess from, one row is made first.
    if table.estimate == nil, let unknown = rows.first(where: { table.extents[$0] == nil }) {
      rows = rows.lowerBound..<unknown + 1
    }
    let dropsPin: Bool = pinned != nil && scrollView.isPositionedByUser
    guard rows != visible || dropsPin else {
      table.keepsEstimate = table.estimate != nil
      return
    }
    if dropsPin { pinned = nil }
    visible = rows
    showRows()
  }

  /// In the coordinates of its frame. Nil across the stack.
  func rowStarts(along axis: Axis) -> [CGFloat]? {
    axis == self.axis ? table.starts.map { $0 + frame.origin[axis] } : nil
  }

  /// False if it has no such row.
  func pinRow(identifiedBy identifier: AnyHashable) -> Bool { pin(list.keys.first { $0.identifier == identifier }) }
  func pinLastRow() -> Bool { pin(list.keys.last) }

  private func pin(_ key: RowList.Key?) -> Bool {
    guard let key else { return false }
    enclosingScrollView?.isPositionedByUser = false
    pinned = key
    showRows()
    return true
  }

  private func showRows() {
    let extra: Int? = pinned.flatMap { list.positions[$0] }.flatMap { visible.contains($0) ? nil : $0 }
    children.update(
      LazyRows(list: list, shown: (Array(visible) + (extra.map { [$0] } ?? [])).sorted()), in: environment)
    let scrolled: [Node] = (rowsNode?.movedRows ?? [])
      .filter { inserted.update != graph.updateNumber || !inserted.keys.contains($0.key) }.map(\.node)
    children.scrolledElements = Set(scrolled.flatMap(\.elements).map(ObjectIdentifier.init))
    _ = children.elements
    children.scrolledElements = []
  }

  private func record(_ measured: [(index: Int, extent: RowTable.Extent)]) {
    guard let rule, measured.contains(where: { table.extents[$0.index] != $0.extent }) else { return }
    let hasFirstMeasure: Bool = measured.contains {
      table.extents[$0.index] == nil && !inserted.keys.contains(list.keys[$0.index])
    }
    let fixed: Int? = pinned.flatMap { list.positions[$0] } ?? visible.first { table.extents[$0] != nil }
    let before: CGFloat = fixed.map { table.starts[$0] } ?? 0
    for row in measured { table.extents[row.index] = row.extent }
    table.arrange(by: rule)
    if hasFirstMeasure, let fixed { drift += table.starts[fixed] - before }
  }
}

extension ViewGraph {
  /// It takes one layout to measure a new row, and another for its stack to take the new length.
  func afterLazyRowsAreMade(_ action: @escaping () -> Void) {
    afterNextLayout { [self] in
      placeAgain {}
      afterNextLayout(action)
    }
    placeAgain {}
  }
}
