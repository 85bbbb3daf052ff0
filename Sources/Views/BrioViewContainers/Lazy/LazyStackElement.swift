import BrioPicture
@_spi(Engine) import BrioViewCore
@_spi(Engine) import BrioViewInput
import Foundation

/// Lays out the items that its scroll view shows. After each layout it looks again at which those are.
final class LazyStackElement: Element, ConfigurableElement, LayoutObserver, LazyContainerElement {
  /// Items this near to being seen are made too, for their shadows and effects.
  private static let reach: CGFloat = 40

  private lazy var children = ChildList(owner: self) { [weak self] in self?.setNeedsList() }
  private var needsList = false
  private var rule: LazyRule?
  private var pinnedParts: PinnedScrollableViews = []
  private var list = ViewList()
  private var table = RowTable()
  private var visible: Range<Int> = 0..<0
  /// The headers and footers that are pinned just now, with how far each is from its own place.
  private var stuck: [Int: CGFloat] = [:]
  /// An item that code is scrolling to. It is made although it is out of sight, and stays put as those before it are.
  private var sought: ViewList.Key?
  /// The items that the last change of the list added, and the update in which it did.
  private var inserted: (keys: Set<ViewList.Key>, update: Int) = ([], 0)
  /// How far the items in sight have moved because of those before them, which the scroll view has to make up for.
  private var drift: CGFloat = 0

  private var axis: Axis { rule?.axis ?? .vertical }
  private var scrollView: ScrollElement? {
    lineage.compactMap { $0 as? ScrollElement }.first { $0.axes.contains(axis) }
  }

  func configure(_ layout: LazyLayout, in environment: EnvironmentValues) {
    if rule == nil { graph.addLayoutObserver(self) }
    let isRearranged = rule.map { areEquivalent($0, layout.rule) } != true
    (rule, pinnedParts) = (layout.rule, layout.pinned)
    children.update(layout.content, in: environment)
    updateList()
    guard isRearranged else { return }
    table.arrange(by: layout.rule)
    setNeedsLayout()
  }

  /// A view inside can change the items by its own state, with no call of `configure`.
  private func setNeedsList() {
    guard !needsList else { return }
    needsList = true
    graph.beforeNextLayout { [weak self] in self?.updateList() }
  }

  private func updateList() {
    // A row that is shown for the first time may turn out to be a section, with items of its own.
    while needsList, let rule, children.host.isMounted {
      let (old, oldStarts) = (list, table.starts)
      list = children.makeList()
      needsList = false
      if list.keys != old.keys {
        table.extents = list.keys.map { old.positions[$0].flatMap { table.extents[$0] } }
        let earlier = inserted.update == graph.updateNumber ? inserted.keys : []
        let new = hasBeenPlaced ? list.keys.filter { old.positions[$0] == nil } : []
        (inserted, stuck) = ((earlier.union(new), graph.updateNumber), [:])
        table.arrange(by: rule)
        setNeedsLayout()
        keepPlace(after: old, starts: oldStarts)
      }
      showItems()
    }
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    axis.size(along: table.length, across: rule?.breadth(of: children.elements, across: proposal[axis.other]) ?? 0)
  }

  override func placeContent() {
    guard let rule, children.host.isMounted, !needsList else { return }
    let across = proposal[axis.other]
    if table.cellsInLine != rule.cellsInLine(across: across) {
      table.cellsInLine = rule.cellsInLine(across: across)
      table.arrange(by: rule)
    }
    let items = children.elementsByItem
    for (index, elements) in items { tellPlaces(of: elements, inItem: index) }
    // In a grid, what is learnt about one item can move the next into a column of another width.
    for _ in 0..<min(table.cellsInLine, 2) {
      record(
        items.map { ($0.index, rule.extent(of: $0.elements, firstCell: table.firstCells[$0.index], across: across)) })
    }
    var position = children.elements.startIndex
    for (index, elements) in items {
      let shift = axis.point(along: stuck[index] ?? 0, across: 0)
      for slot in rule.slots(for: elements, item: index, in: table, across: across, size: frame.size) {
        let origin = CGPoint(x: frame.minX + slot.origin.x + shift.x, y: frame.minY + slot.origin.y + shift.y)
        children.place(position, at: origin, proposal: slot.proposal)
        position += 1
      }
    }
  }

  override func draw(_ moment: inout Moment) -> Picture { children.picture(&moment) }
  override var drawsInItsFrame: Bool { false }
  override var stackAxis: Axis? { if case .stack = rule { axis } else { nil } }

  func layoutDidFinish() {
    guard node?.isMounted == true, hasBeenPlaced, !needsList, let scrollView else { return }
    if drift != 0 { scrollView.change(along: [axis]) { track, _ in track.shift(by: drift, time: graph.time) } }
    drift = 0
    guard table.length.finite == frame.size[axis] else { return setNeedsLayout() }

    var window = localFrame(of: scrollView)
    if isRightToLeft { window.origin.x = frame.width - window.maxX }
    let unclipped =
      scrollView.options.clips ? window : window.union(localFrame(of: lineage.reduce(self) { $1 }))
    let seen = unclipped.inset(by: directed(scrollView.insets), times: -1)
    var items = table.items(
      from: seen.origin[axis] - Self.reach, to: seen.origin[axis] + seen.size[axis] + Self.reach)
    // With nothing to guess from, one item is made, and then twice as many each time until one has a view.
    if table.estimate == nil, let unknown = items.first(where: { table.extents[$0] == nil }) {
      items = items.lowerBound..<min(unknown + max(unknown - items.lowerBound, 1), list.keys.count)
    }
    let pins = table.pins(
      of: list.sections, pinnedParts, from: window.origin[axis], to: window.origin[axis] + window.size[axis])
    let showsOthers =
      items != visible || Set(pins.keys) != Set(stuck.keys) || (sought != nil && scrollView.isPositionedByUser)
    if pins != stuck { childNeedsLayout() }
    (visible, stuck) = (items, pins)
    guard showsOthers else {
      table.keepsEstimate = table.estimate != nil
      return
    }
    if scrollView.isPositionedByUser { sought = nil }
    showItems()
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
    func find() -> ViewList.Key? {
      identifier.map { list.index(identifiedBy: $0).map { list.keys[$0] } } ?? list.keys.last
    }
    updateList()
    guard find() != nil else { return nil }
    scrollView?.isPositionedByUser = false
    while let key = find(), key != sought {
      sought = key
      showItems()
      updateList()
    }
    return { [weak self, sought] in
      self?.children.elementsByItem.first { self?.list.keys[$0.index] == sought }?.elements.first
    }
  }

  /// Makes the item so many places from the one that an element is in. False if there is none.
  func seek(_ distance: Int, from inner: Element) -> Bool {
    let around = Set(inner.lineage.map(ObjectIdentifier.init))
    guard
      let index = children.elementsByItem.first(where: { $1.contains { around.contains(ObjectIdentifier($0)) } })?
        .index,
      list.keys.indices.contains(index + distance)
    else { return false }
    scrollView?.isPositionedByUser = false
    sought = list.keys[index + distance]
    graph.changeFromOutside(showItems)
    return true
  }

  /// Items that come or go before those in sight do not move them, unless the change is animated.
  private func keepPlace(after old: ViewList, starts: [CGFloat]) {
    defer { visible = visible.clamped(to: list.keys.indices) }
    guard transaction.animation == nil, hasBeenPlaced, let scrollView, localFrame(of: scrollView).origin[axis] > 0,
      let before = visible.first(where: { list.positions[old.keys[$0]] != nil }),
      let after = list.positions[old.keys[before]]
    else { return }
    drift += table.starts[after] - starts[before]
    visible = after..<after + visible.upperBound - before
  }

  private func tellPlaces(of elements: [Element], inItem index: Int) {
    guard elements.first is any SectionedElement else { return }
    let (group, rows) = list.group(around: index)
    func isEmpty(_ items: Range<Int>) -> Bool { items.allSatisfy { table.extents[$0]?.cells == 0 } }
    for (offset, element) in elements.enumerated() {
      let (isFirst, isLast) = (offset == 0, offset == elements.count - 1)
      (element as? any SectionedElement)?.place = SectionPlace(
        role: index < rows.lowerBound ? .header : index >= rows.upperBound ? .footer : .row,
        startsGroup: isFirst && isEmpty(group.lowerBound..<index),
        endsGroup: isLast && isEmpty(index + 1..<group.upperBound),
        isFirstRow: isFirst && isEmpty(min(rows.lowerBound, index)..<index),
        isLastRow: isLast && isEmpty(index + 1..<max(rows.upperBound, index + 1)))
    }
  }

  private func showItems() {
    let extras = stuck.keys + (sought.flatMap { list.positions[$0] }.map { [$0] } ?? [])
    children.show(Set(extras).union(visible), inserted: inserted.update == graph.updateNumber ? inserted.keys : [])
  }

  private func record(_ measured: [(index: Int, extent: RowTable.Extent)]) {
    // Arranging goes through all the items, which a long list cannot afford for each row that comes into sight.
    for item in measured where table.wasForeseen(item.extent, at: item.index) {
      table.extents[item.index] = item.extent
    }
    guard let rule, measured.contains(where: { table.extents[$0.index] != $0.extent }) else { return }
    let isUnderAnimation = inserted.update == graph.updateNumber && transaction.animation != nil
    let hasFirstMeasure = measured.contains { table.extents[$0.index] == nil } && !isUnderAnimation
    let isAtStart = sought == nil && scrollView.map { localFrame(of: $0).origin[axis] + drift <= 0 } ?? true
    let fixed = sought.flatMap { list.positions[$0] } ?? visible.first { table.extents[$0]?.cells ?? 0 > 0 }
    let before = fixed.map { table.starts[$0] } ?? 0
    for item in measured { table.extents[item.index] = item.extent }
    table.arrange(by: rule)
    if hasFirstMeasure, !isAtStart, let fixed { drift += table.starts[fixed] - before }
  }
}

extension RowTable {
  /// A header stays at the window's start, and a footer at its end, as far as its section reaches.
  fileprivate func pins(
    of sections: [ViewList.SectionRange], _ parts: PinnedScrollableViews, from low: CGFloat, to high: CGFloat
  ) -> [Int: CGFloat] {
    var pins: [Int: CGFloat] = [:]
    for section in sections where !parts.isEmpty && !section.items.isEmpty {
      let (first, last) = (section.items.lowerBound, section.items.upperBound - 1)
      let end = last + 1 < starts.count ? starts[last + 1] : length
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
