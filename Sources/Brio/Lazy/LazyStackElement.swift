import Foundation

/// Lays out the items that its scroll view shows. After each layout it looks again at which those are.
final class LazyStackElement: Element, ConfigurableElement, LayoutObserver {
  /// Items this near to being seen are made too, for their shadows and effects.
  private static let reach: CGFloat = 40

  private lazy var children: ChildList = ChildList(owner: self)
  private var rule: LazyRule?
  private var pinnedParts: PinnedScrollableViews = []
  private var environment: EnvironmentValues = EnvironmentValues()
  private var list: RowList = RowList()
  private var table: RowTable = RowTable()
  private var visible: Range<Int> = 0..<0
  /// The headers and footers that are pinned just now, with how far each is from its own place.
  private var stuck: [Int: CGFloat] = [:]
  /// An item that code is scrolling to. It is made although it is out of sight, and stays put as those before it are.
  private var sought: RowList.Key?
  /// The items that the last change of the list added, and the update in which it did.
  private var inserted: (keys: Set<RowList.Key>, update: Int) = ([], 0)
  /// How far the items in sight have moved because of those before them, which the scroll view has to make up for.
  private var drift: CGFloat = 0

  private var rowsNode: LazyRowsNode? { children.host.children.first as? LazyRowsNode }
  private var axis: Axis { rule?.axis ?? .vertical }
  private var scrollView: ScrollElement? {
    lineage.compactMap { $0 as? ScrollElement }.first { $0.axes.contains(axis) }
  }

  func configure(_ layout: LazyLayout, in environment: EnvironmentValues) {
    if rule == nil { graph.addLayoutObserver(self) }
    let (old, oldStarts): (RowList, [CGFloat]) = (list, table.starts)
    let hasNewRows: Bool = trackingReads { list.list(layout.content) }
    if hasNewRows {
      table.extents = list.keys.map { old.positions[$0].flatMap { table.extents[$0] } }
      inserted = (hasBeenPlaced ? Set(list.keys.filter { old.positions[$0] == nil }) : [], graph.updateNumber)
      stuck = [:]
    }
    if hasNewRows || rule.map({ areEquivalent($0, layout.rule) }) != true {
      table.arrange(by: layout.rule)
      setNeedsLayout()
    }
    (rule, pinnedParts, self.environment) = (layout.rule, layout.pinned, environment)
    if hasNewRows { keepPlace(after: old, starts: oldStarts) }
    showRows()
    if hasNewRows { rowsNode?.releaseRemovedRows() }
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    axis.size(along: table.length, across: rule?.breadth(of: children.elements, across: proposal[axis.other]) ?? 0)
  }

  override func placeContent() {
    guard let rule, let rowsNode, rowsNode.isMounted else { return }
    let across: CGFloat? = proposal[axis.other]
    if table.cellsInLine != rule.cellsInLine(across: across) {
      table.cellsInLine = rule.cellsInLine(across: across)
      table.arrange(by: rule)
    }
    let items: [(index: Int, elements: [Element])] = zip(rowsNode.keys, rowsNode.children).map {
      (list.positions[$0] ?? 0, $1.elements)
    }
    // In a grid, what is learnt about one item can move the next into a column of another width.
    for _ in 0..<min(table.cellsInLine, 2) {
      record(
        items.map { ($0.index, rule.extent(of: $0.elements, firstCell: table.firstCells[$0.index], across: across)) })
    }
    var position: Int = children.elements.startIndex
    for (index, elements) in items {
      let shift: CGPoint = axis.point(along: stuck[index] ?? 0, across: 0)
      for slot in rule.slots(for: elements, item: index, in: table, across: across, size: frame.size) {
        let origin: CGPoint = CGPoint(x: frame.minX + slot.origin.x + shift.x, y: frame.minY + slot.origin.y + shift.y)
        children.place(position, at: origin, proposal: slot.proposal)
        position += 1
      }
    }
  }

  override func draw(_ moment: inout Moment) -> Picture { children.picture(&moment) }
  override var drawsInItsFrame: Bool { false }
  override var stackAxis: Axis? { if case .stack = rule { axis } else { nil } }

  func layoutDidFinish() {
    guard node?.isMounted == true, hasBeenPlaced, let scrollView else { return }
    if drift != 0 { scrollView.change(along: [axis]) { track, _ in track.shift(by: drift, time: graph.time) } }
    drift = 0
    guard table.length.finite == frame.size[axis] else { return setNeedsLayout() }

    let window: CGRect = localFrame(of: scrollView)
    let unclipped: CGRect =
      scrollView.options.clips ? window : window.union(localFrame(of: lineage.reduce(self) { $1 }))
    let seen: CGRect = unclipped.inset(by: scrollView.options.overhang, times: -1)
    var items: Range<Int> = table.items(
      from: seen.origin[axis] - Self.reach, to: seen.origin[axis] + seen.size[axis] + Self.reach)
    // With nothing to guess from, one item is made, and then twice as many each time until one has a view.
    if table.estimate == nil, let unknown = items.first(where: { table.extents[$0] == nil }) {
      items = items.lowerBound..<min(unknown + max(unknown - items.lowerBound, 1), list.keys.count)
    }
    let pins: [Int: CGFloat] = table.pins(
      of: list.sections, pinnedParts, from: window.origin[axis], to: window.origin[axis] + window.size[axis])
    let showsOthers: Bool =
      items != visible || Set(pins.keys) != Set(stuck.keys) || (sought != nil && scrollView.isPositionedByUser)
    if pins != stuck { childNeedsLayout() }
    (visible, stuck) = (items, pins)
    guard showsOthers else {
      table.keepsEstimate = table.estimate != nil
      return
    }
    if scrollView.isPositionedByUser { sought = nil }
    showRows()
    // An item with no views changes no element, but its extent has yet to be recorded.
    childNeedsLayout()
  }

  override func hasOwnSize(for proposal: ProposedViewSize) -> Bool { proposal[axis.other] != nil }

  /// In the coordinates of its frame. Nil across the layout.
  func lineStarts(along axis: Axis) -> [CGFloat]? {
    axis == self.axis ? table.lines.map { $0.start + frame.origin[axis] } : nil
  }

  /// Makes an item, in sight or not. The result finds its first element; it is nil if there is no such item.
  func seek(_ identifier: AnyHashable?) -> (() -> Element?)? {
    guard let key = identifier.map(list.key) ?? list.keys.last else { return nil }
    scrollView?.isPositionedByUser = false
    sought = key
    showRows()
    return { [weak rowsNode] in rowsNode.flatMap { zip($0.keys, $0.children).first { $0.0 == key }?.1.elements.first } }
  }

  /// Makes the item so many places from the one that an element is in. False if there is none.
  func seek(_ distance: Int, from inner: Element) -> Bool {
    let around: Set<ObjectIdentifier> = Set(inner.lineage.map(ObjectIdentifier.init))
    guard let rowsNode,
      let row = rowsNode.children.firstIndex(where: { $0.elements.contains { around.contains(ObjectIdentifier($0)) } }),
      let index = list.positions[rowsNode.keys[row]], list.keys.indices.contains(index + distance)
    else { return false }
    scrollView?.isPositionedByUser = false
    sought = list.keys[index + distance]
    graph.changeFromOutside(showRows)
    return true
  }

  /// Items that come or go before those in sight do not move them, unless the change is animated.
  private func keepPlace(after old: RowList, starts: [CGFloat]) {
    defer { visible = visible.clamped(to: list.keys.indices) }
    guard transaction.animation == nil, hasBeenPlaced, let scrollView, localFrame(of: scrollView).origin[axis] > 0,
      let before = visible.first(where: { list.positions[old.keys[$0]] != nil }),
      let after = list.positions[old.keys[before]]
    else { return }
    drift += table.starts[after] - starts[before]
    visible = after..<after + visible.upperBound - before
  }

  private func showRows() {
    let extras: [Int] = stuck.keys + (sought.flatMap { list.positions[$0] }.map { [$0] } ?? [])
    children.update(LazyRows(list: list, shown: Set(extras).union(visible).sorted()), in: environment)
    let scrolled: [Node] = (rowsNode?.movedRows ?? [])
      .filter { inserted.update != graph.updateNumber || !inserted.keys.contains($0.key) }.map(\.node)
    children.scrolledElements = Set(scrolled.flatMap(\.elements).map(ObjectIdentifier.init))
    _ = children.elements
    children.scrolledElements = []
  }

  private func record(_ measured: [(index: Int, extent: RowTable.Extent)]) {
    guard let rule, measured.contains(where: { table.extents[$0.index] != $0.extent }) else { return }
    let isUnderAnimation: Bool = inserted.update == graph.updateNumber && transaction.animation != nil
    let hasFirstMeasure: Bool = measured.contains { table.extents[$0.index] == nil } && !isUnderAnimation
    let isAtStart: Bool = sought == nil && scrollView.map { localFrame(of: $0).origin[axis] + drift <= 0 } ?? true
    let fixed: Int? = sought.flatMap { list.positions[$0] } ?? visible.first { table.extents[$0]?.cells ?? 0 > 0 }
    let before: CGFloat = fixed.map { table.starts[$0] } ?? 0
    for item in measured { table.extents[item.index] = item.extent }
    table.arrange(by: rule)
    if hasFirstMeasure, !isAtStart, let fixed { drift += table.starts[fixed] - before }
  }
}

extension RowTable {
  /// A header stays at the window's start, and a footer at its end, as far as its section reaches.
  fileprivate func pins(
    of sections: [RowList.SectionRange], _ parts: PinnedScrollableViews, from low: CGFloat, to high: CGFloat
  ) -> [Int: CGFloat] {
    var pins: [Int: CGFloat] = [:]
    for section in sections where !parts.isEmpty && !section.items.isEmpty {
      let (first, last): (Int, Int) = (section.items.lowerBound, section.items.upperBound - 1)
      let end: CGFloat = last + 1 < starts.count ? starts[last + 1] : length
      if parts.contains(.sectionHeaders), section.hasHeader, starts[first] < low, low < end {
        pins[first] = min(low, end - (extents[first]?.length ?? 0)) - starts[first]
      }
      if parts.contains(.sectionFooters), section.hasFooter, starts[first] < high, high < end {
        pins[last] = min(max(high - (extents[last]?.length ?? 0), starts[first]) - starts[last], 0)
      }
    }
    return pins
  }
}

extension ViewGraph {
  /// It takes one layout to measure a new item, and another for its layout to take the new length.
  func afterLazyRowsAreMade(_ action: @escaping () -> Void) {
    afterNextLayout { [self] in
      placeAgain {}
      afterNextLayout(action)
    }
    placeAgain {}
  }
}
