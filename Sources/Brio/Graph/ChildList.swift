import Foundation

/// The views inside a container element: their nodes, their elements, and the transitions of those that come and go.
@MainActor
final class ChildList {
  private struct Entry {
    let element: Element
    /// Innermost first: an insertion, and a removal that may have begun before it ended.
    var transitions: [RunningTransition] = []
    var isDeparting: Bool = false

    @MainActor func endTransitions() {
      for transition in transitions { transition.end() }
    }

    @MainActor var outermost: Element { transitions.last?.element ?? element }
  }

  let host: HostNode
  private weak var owner: Element?
  /// In the order of the views, with departing ones where they were.
  private var entries: [Entry] = []
  private var livePositions: [Int] = []
  private var liveElements: [Element] = []
  private var order: (positions: [Int], version: Int)?
  private var isStale: Bool = true
  private var firstUpdate: Int?
  /// The elements that come or go only because a lazy stack has scrolled, and so make no transition.
  var scrolledElements: Set<ObjectIdentifier> = []

  init(owner: Element) {
    self.owner = owner
    host = HostNode(at: NodeSite(graph: owner.graph, parent: owner.node, scope: owner.scope))
    host.elementsDidChange = { [weak self] in
      self?.isStale = true
      self?.owner?.childNeedsLayout()
    }
    owner.childLists.append(self)
  }

  func update(_ content: any View, in environment: EnvironmentValues) {
    if host.isMounted { host.show(content, in: environment) }
  }

  func unmount() {
    host.unmount()
    for entry in entries { entry.endTransitions() }
  }

  /// Those that take part in layout. A departing view gives up its space at once.
  var elements: [Element] {
    if isStale, host.isMounted { collect() }
    return liveElements
  }

  func place(_ index: Int, at origin: CGPoint, proposal: ProposedViewSize) {
    entries[livePositions[index]].outermost.place(at: origin, proposal: proposal)
  }

  /// Offers each element the size of `bounds`, and lines its guides up with those that `guides` has.
  func placeAll(in bounds: CGRect, alignment: Alignment, guides: ViewDimensions? = nil) {
    let proposal: ProposedViewSize = ProposedViewSize(bounds.size)
    let target: CGPoint = (guides ?? ViewDimensions(size: bounds.size))[alignment]
    for (index, element) in elements.enumerated() {
      let own: CGPoint = element.dimensions(for: proposal)[alignment]
      place(
        index, at: CGPoint(x: bounds.minX + target.x - own.x, y: bounds.minY + target.y - own.y), proposal: proposal)
    }
  }

  /// Gives each element its ideal size, and centres it on the origin.
  func placeAtOrigin() {
    for (index, element) in elements.enumerated() {
      place(
        index, at: UnitPoint.center.origin(of: element.size(for: .unspecified), pinnedAt: .zero), proposal: .unspecified
      )
    }
  }

  func picture(_ moment: inout Moment) -> Picture {
    endTransitions(at: moment.time)
    if entries.count == 1, entries[0].transitions.isEmpty { return entries[0].element.picture(&moment) }
    var picture: Picture = Picture()
    picture.reserveCapacity(entries.count)
    for index in backToFront {
      if !entries[index].transitions.isEmpty { moment.isMoving = true }
      picture.append(contentsOf: entries[index].outermost.picture(&moment))
    }
    return picture
  }

  /// From back to front, inside any transition, and without those that are departing.
  var shownElements: [Element] { backToFront.filter { !entries[$0].isDeparting }.map { entries[$0].outermost } }

  private var backToFront: [Int] {
    if let order, order.version == host.graph.zIndexVersion { return order.positions }
    let depths: [Double] = entries.map(\.element.traits.zIndex)
    let positions: [Int] = entries.indices.sorted { depths[$0] < depths[$1] }
    order = (positions, host.graph.zIndexVersion)
    return positions
  }

  private func collect() {
    isStale = false
    let elements: [Element] = host.contentElements
    // Only the outermost inserted view makes a transition, not those inside it.
    let isAnimatable: Bool = (firstUpdate ?? host.graph.updateNumber) != host.graph.updateNumber
    firstUpdate = firstUpdate ?? host.graph.updateNumber
    let remaining: Set<ObjectIdentifier> = Set(elements.map(ObjectIdentifier.init))
    var kept: [ObjectIdentifier: Entry] = [:]
    var departingAfter: [ObjectIdentifier?: [Entry]] = [:]
    var previous: ObjectIdentifier?
    for var entry in entries {
      if remaining.contains(ObjectIdentifier(entry.element)) {
        previous = ObjectIdentifier(entry.element)
        kept[ObjectIdentifier(entry.element)] = entry
      } else if entry.isDeparting || (entry.element.hasBeenPlaced && begin(.didDisappear, for: &entry)) {
        departingAfter[previous, default: []].append(entry)
      } else {
        entry.endTransitions()
      }
    }
    entries = departingAfter[nil] ?? []
    for element in elements {
      var entry: Entry = kept[ObjectIdentifier(element)] ?? Entry(element: element)
      if kept[ObjectIdentifier(element)] == nil {
        element.parent = owner
        if isAnimatable { _ = begin(.willAppear, for: &entry) }
      }
      entries.append(entry)
      entries += departingAfter[ObjectIdentifier(element)] ?? []
    }
    indexLiveEntries()
    owner?.setNeedsDisplay()
  }

  private func begin(_ phase: TransitionPhase, for entry: inout Entry) -> Bool {
    guard !scrolledElements.contains(ObjectIdentifier(entry.element)),
      let transition = RunningTransition(phase, of: entry.element, around: entry.outermost, in: host)
    else { return false }
    transition.element.parent = owner
    entry.transitions.append(transition)
    entry.isDeparting = phase == .didDisappear
    if entry.isDeparting { transition.element.place(at: entry.element.frame.origin, proposal: entry.element.proposal) }
    return true
  }

  private func endTransitions(at time: Double) {
    func hasEnded(_ entry: Entry) -> Bool { entry.transitions.last.map { $0.endTime <= time } ?? false }
    guard entries.contains(where: hasEnded) else { return }
    entries = entries.compactMap { entry in
      guard hasEnded(entry) else { return entry }
      entry.endTransitions()
      entry.element.parent = owner
      return entry.isDeparting ? nil : Entry(element: entry.element)
    }
    indexLiveEntries()
  }

  private func indexLiveEntries() {
    order = nil
    livePositions = entries.indices.filter { !entries[$0].isDeparting }
    liveElements = livePositions.map { entries[$0].element }
  }
}
