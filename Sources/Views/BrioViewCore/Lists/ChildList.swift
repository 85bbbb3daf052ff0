import BrioClock
import BrioPicture
import Foundation

/// The views inside a container element: their nodes, their items and sections, their elements with traits, and the
/// transitions of those that come and go. Every container reads its children here.
@MainActor
package final class ChildList: LayoutObserver {
  @MainActor
  private struct Entry {
    let element: Element
    let modifier: TransitionElement?
    var transition: AppliedTransition?
    /// What it keeps from being unmounted.
    var departures: [Departure] = []

    var isDeparting: Bool { transition?.phase == .didDisappear }
    var outermost: Element { transition?.element ?? element }
    /// Brio's own transitions change no size.
    var measured: Element { transition?.isLasting == true ? outermost : element }

    mutating func releaseDepartures() {
      for departure in departures { departure.release() }
      departures = []
    }

    mutating func endTransition() {
      transition.take()?.end()
      releaseDepartures()
    }
  }

  package let host: HostNode
  private weak var owner: Element?
  /// In the order of the views, with departing ones where they were.
  private var entries: [Entry] = []
  private var livePositions: [Int] = []
  private var liveElements: [Element] = []
  private var order: (positions: [Int], version: Int)?
  private var isStale: Bool = true
  private var firstUpdate: Int?
  private var nextEnding: StageClock.Event?
  private var observesLayout: Bool = false
  /// The items that come or go only because a lazy list has scrolled, and so make no transition.
  private var scrolledItems: Set<ObjectIdentifier> = []
  private var lastList = ViewList()

  /// - Parameter itemsDidChange: Makes the list lazy. It then has elements only for the items that `show` names.
  package init(owner: Element, itemsDidChange: (() -> Void)? = nil) {
    self.owner = owner
    host = HostNode(at: NodeSite(graph: owner.graph, parent: owner.node, scope: owner.scope))
    host.elementsDidChange = { [weak self] in self?.setNeedsElements() }
    host.listDidChange = itemsDidChange
    owner.childLists.append(self)
  }

  package func update(_ content: any View, in environment: EnvironmentValues) {
    if host.isMounted { host.show(content, in: environment) }
  }

  package func unmount() {
    host.unmount()
    lastList = ViewList()
    nextEnding?.cancel()
    for index in entries.indices {
      entries[index].transition?.end()
      entries[index].releaseDepartures()
    }
  }

  func setNeedsElements() {
    isStale = true
    owner?.childNeedsLayout()
  }

  /// Those that take part in layout. A departing view gives up its space at once.
  package var elements: [Element] {
    if isStale, host.isMounted { collect() }
    return liveElements
  }

  /// The items and sections as they are now.
  package func makeList() -> ViewList {
    lastList = host.children.first.map { ViewList(of: $0, after: lastList) } ?? ViewList()
    return lastList
  }

  /// For a lazy list: shows these items of the last `makeList`, and no others.
  /// - Parameter inserted: The items that are new to the list, which alone make a transition.
  package func show(_ indices: Set<Int>, inserted: Set<ViewList.Key>) {
    guard host.isMounted else { return }
    scrolledItems = Set(lastList.show(indices).filter { !inserted.contains($0.key) }.map { ObjectIdentifier($0.node) })
    _ = elements
    scrolledItems = []
  }

  /// The `elements`, divided among the items of the last `makeList` that are shown.
  package var elementsByItem: [(index: Int, elements: [Element])] {
    var rest = elements[...]
    return lastList.shownItems.map { index, node in
      defer { rest = rest.dropFirst(node.elements.count) }
      return (index, Array(rest.prefix(node.elements.count)))
    }
  }

  package func place(_ index: Int, at origin: CGPoint, proposal: ProposedViewSize) {
    let entry = entries[livePositions[index]]
    guard let transition = entry.transition else { return entry.element.place(at: origin, proposal: proposal) }
    transition.place(at: origin, proposal: proposal)
  }

  package func layoutDidFinish() {
    guard entries.count > livePositions.count else { return }
    for entry in entries where entry.isDeparting { entry.transition?.keepInSlot() }
  }

  /// Offers each element the size of `bounds`, and lines its guides up with those that `guides` has.
  package func placeAll(in bounds: CGRect, alignment: Alignment, guides: ViewDimensions? = nil) {
    let proposal = ProposedViewSize(bounds.size)
    let target = (guides ?? ViewDimensions(size: bounds.size))[alignment]
    for (index, element) in elements.enumerated() {
      let own = element.dimensions(for: proposal)[alignment]
      place(
        index, at: CGPoint(x: bounds.minX + target.x - own.x, y: bounds.minY + target.y - own.y), proposal: proposal)
    }
  }

  /// Gives each element its ideal size, and centres it on the origin.
  package func placeAtOrigin() {
    for (index, element) in elements.enumerated() {
      place(
        index, at: UnitPoint.center.origin(of: element.size(for: .unspecified), pinnedAt: .zero), proposal: .unspecified
      )
    }
  }

  package func picture(_ moment: inout Moment) -> Picture {
    if entries.count == 1, entries[0].transition == nil { return entries[0].element.picture(&moment) }
    var picture = Picture()
    picture.reserveCapacity(entries.count)
    for index in backToFront {
      if entries[index].transition?.endTime ?? 0 > moment.time { moment.isMoving = true }
      picture.append(contentsOf: entries[index].outermost.picture(&moment))
    }
    return picture
  }

  /// From back to front, inside any transition, and without those that are departing.
  package var shownElements: [Element] { backToFront.filter { !entries[$0].isDeparting }.map { entries[$0].outermost } }

  private var backToFront: [Int] {
    if let order, order.version == host.graph.zIndexVersion { return order.positions }
    let depths = entries.map { $0.element.traits.zIndex ?? 0 }
    let positions: [Int] = entries.indices.sorted { depths[$0] < depths[$1] }
    order = (positions, host.graph.zIndexVersion)
    return positions
  }

  private func collect() {
    let elements = host.contentElements
    // Only the outermost inserted view makes a transition, not those inside it.
    let isAnimatable = (firstUpdate ?? host.graph.updateNumber) != host.graph.updateNumber
    firstUpdate = firstUpdate ?? host.graph.updateNumber
    let remaining = Set(elements.map(ObjectIdentifier.init))
    var kept = [ObjectIdentifier: Entry]()
    var departingAfter = [ObjectIdentifier?: [Entry]]()
    var previous: ObjectIdentifier?
    for var entry in entries {
      if remaining.contains(ObjectIdentifier(entry.element)) {
        previous = ObjectIdentifier(entry.element)
        kept[ObjectIdentifier(entry.element)] = entry
      } else if entry.isDeparting || beginRemoval(of: &entry) {
        departingAfter[previous, default: []].append(entry)
      } else {
        entry.endTransition()
      }
    }
    var collected = departingAfter[nil] ?? []
    for element in elements {
      var entry = kept[ObjectIdentifier(element)] ?? makeEntry(for: element, isInserted: isAnimatable)
      if entry.isDeparting {
        entry.transition?.undoRemoval()
        entry.releaseDepartures()
      } else if entry.transition == nil, entry.modifier?.transition.isLasting == true {
        entry.transition = applyTransition(to: element)
        entry.transition?.show()
      }
      collected.append(entry)
      collected += departingAfter[ObjectIdentifier(element)] ?? []
    }
    adopt(collected)
    isStale = false
  }

  private func makeEntry(for element: Element, isInserted: Bool) -> Entry {
    var entry = Entry(element: element, modifier: element.transitionModifier)
    entry.modifier?.container = self
    guard isInserted, isAnimated(.willAppear, of: element) else { return entry }
    entry.transition = applyTransition(to: element)
    entry.transition?.beginInsertion()
    return entry
  }

  /// False if the view just goes.
  private func beginRemoval(of entry: inout Entry) -> Bool {
    guard entry.element.hasBeenPlaced, isAnimated(.didDisappear, of: entry.element) else { return false }
    entry.departures = entry.element.departures(inside: host)
    for departure in entry.departures { departure.hold() }
    entry.transition = entry.transition ?? applyTransition(to: entry.element)
    entry.transition?.beginRemoval()
    if !observesLayout { host.graph.addLayoutObserver(self) }
    observesLayout = true
    return true
  }

  private func isAnimated(_ phase: TransitionPhase, of element: Element) -> Bool {
    AppliedTransition.isAnimated(phase, of: element)
      && element.origin?.lineage.contains { scrolledItems.contains(ObjectIdentifier($0)) } != true
  }

  private func applyTransition(to element: Element) -> AppliedTransition {
    AppliedTransition(around: element, in: host) { [weak self] in self?.setNeedsElements() }
  }

  private func endTransitions(dueBy time: Double) {
    adopt(
      entries.compactMap { entry in
        guard let transition = entry.transition, transition.endTime ?? .infinity <= time else { return entry }
        var ended = entry
        if entry.isDeparting || !transition.isLasting { ended.endTransition() } else { transition.comeToRest() }
        return entry.isDeparting ? nil : ended
      })
  }

  private func adopt(_ new: [Entry]) {
    entries = new
    for entry in entries { entry.outermost.parent = owner }
    order = nil
    livePositions = entries.indices.filter { !entries[$0].isDeparting }
    liveElements = livePositions.map { entries[$0].measured }
    owner?.setNeedsDisplay()
    nextEnding.take()?.cancel()
    guard let time = entries.compactMap({ $0.transition?.endTime }).min(), time.isFinite else { return }
    nextEnding = host.graph.clock.schedule(at: time) { [weak self] in self?.endTransitions(dueBy: time) }
  }
}
