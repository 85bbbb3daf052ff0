/// Where a node is made.
@_spi(Engine) public struct NodeSite {
  package let graph: ViewGraph
  package let parent: Node?
  package let scope: TransactionScope?

  package init(graph: ViewGraph, parent: Node?, scope: TransactionScope?) {
    self.graph = graph
    self.parent = parent
    self.scope = scope
  }

  @MainActor package var listing: Listing { parent?.listingForChildren ?? .eager }
}

/// How a node takes part in the list of views of the container that it is in.
package enum Listing {
  /// The container makes all its views.
  case eager
  /// The container is lazy, so a `ForEach` here makes only the rows that are shown.
  case deferred
  /// In a row of such a `ForEach`, which is made whole.
  case insideRow
}

/// A view that the engine implements itself, and that has no body.
package protocol PrimitiveView: View where Body == Never {
  func makeNode(at site: NodeSite) -> Node
}

extension PrimitiveView {
  package var body: Never { noBody }
  package var noBody: Never { fatalError("\(Self.self) is drawn by Brio itself and has no body to ask for.") }
}

/// One view's place in the tree, which lasts for as long as the view keeps its identity.
///
/// A subclass overrides `take` to store a new view value, and `update` to act on it.
@MainActor
@_spi(Engine) open class Node {
  /// What a view must have in common with a departing child to be that child again.
  private struct ChildIdentity: Hashable {
    let id: AnyHashable
    let type: ObjectIdentifier
  }

  package let graph: ViewGraph
  let depth: Int
  package let listing: Listing
  package let scope: TransactionScope?
  /// Nil once unmounted, which is also what frees the tree.
  package private(set) var parent: Node?
  package private(set) var environment = EnvironmentValues()
  package private(set) var isMounted: Bool = true
  /// False once its view or one around it has been removed. It stays mounted until any transition is over.
  package private(set) var isPresent: Bool
  /// Set on an item of a lazy list that is out of sight. It keeps its state, but has no elements.
  private(set) var isParked: Bool = false
  /// Set on a screen behind another. It is parked, but keeps its elements.
  private var isCovered: Bool = false
  /// Set while it is the outermost node of a view on its way out.
  var departure: Departure?
  /// Whether something that it read has changed. This stays set while `update` runs.
  package private(set) var isInvalidated: Bool = false
  package var children: [Node] = []
  var observation: ObservationLease?
  private var shield: TransactionScope?
  private var viewType: Any.Type = Never.self
  private var isDirty: Bool = false
  private var cachedElements: [Element]?
  private var departingChildren: [ChildIdentity: Node] = [:]

  package init(at site: NodeSite) {
    graph = site.graph
    parent = site.parent
    scope = site.scope
    isPresent = site.parent?.isPresent ?? true
    listing = site.listing
    depth = (site.parent?.depth ?? 0) + 1
  }

  package func take(_ view: any View) {}
  open func update() {}
  /// By default, those of the children.
  func makeElements() -> [Element] { children.count == 1 ? children[0].elements : children.flatMap(\.elements) }
  /// The elements that this node made itself.
  open var ownElements: [Element] { [] }
  var scopeForChildren: TransactionScope? { shield ?? scope }
  func childElementsDidChange() { setNeedsElements() }
  var listingForChildren: Listing { listing }
  /// In a lazy list, the items in or below it have changed.
  func itemsDidChange() { parent?.itemsDidChange() }
  open func presenceDidChange() {}
  /// It, or a node that it is in, has been parked or taken out of parking.
  func parkingDidChange() {}
  open func didUnmount() {}

  /// False while it, or a node that it is in, is parked.
  package final var isVisible: Bool { !lineage.contains(where: \.isParked) }

  /// This node and those that it is in, innermost first.
  package final var lineage: some Sequence<Node> { sequence(first: self, next: \.parent) }

  /// The nodes directly inside this one that are not parked, including those that its elements show.
  package final var descendants: [Node] {
    var nodes: [Node] = []
    forEachDescendant { nodes.append($0) }
    return nodes
  }

  final func forEachDescendant(_ visit: (Node) -> Void) {
    for child in children where !child.isParked { visit(child) }
    for element in ownElements {
      for list in element.childLists { visit(list.host) }
    }
  }

  /// That of the update in progress, as the modifiers around this node have altered it.
  package final var transaction: Transaction { scope?.transaction ?? graph.transaction }

  /// For a node that animates its content itself, frame by frame. An `animation` modifier around it would otherwise
  /// animate each of those steps again. Call it in every update, before the children are updated.
  final func shieldChildrenFromAnimation(_ isStep: Bool) {
    if shield == nil {
      shield = TransactionScope(graph: graph, outer: scope)
      shield?.change = { $0.animation = nil }
    }
    shield?.onlyInUpdate = isStep ? graph.updateNumber : -1
  }

  package final var elements: [Element] {
    if let cachedElements { return cachedElements }
    let elements: [Element] = isParked && !isCovered ? [] : makeElements()
    cachedElements = elements
    return elements
  }

  final func setNeedsElements() {
    guard cachedElements.take() != nil else { return }
    parent?.childElementsDidChange()
  }

  package final func invalidate() {
    guard isMounted, !isDirty else { return }
    isDirty = true
    graph.markDirty(self)
  }

  /// - Parameter isShared: Whether closures inside the node may read the object without observing it themselves.
  package final func observedObjectDidChange(isShared: Bool) {
    guard isMounted else { return }
    graph.departures.objectDidChange(seenBy: self, isShared: isShared)
    invalidate()
  }

  final func updateIfDirty() {
    guard isDirty, isMounted else { return }
    if graph.departures.postponesUpdate(of: self) { isDirty = false } else { refresh(in: environment) }
  }

  /// Updates with the view that it has.
  final func refresh(in environment: EnvironmentValues) {
    if graph.hasRightToLeftViews, environment.layoutDirection != self.environment.layoutDirection {
      for element in cachedElements ?? [] { element.setNeedsLayout() }
    }
    self.environment = environment
    isInvalidated = isDirty
    isDirty = false
    update()
    isInvalidated = false
  }

  /// Hands a view to an existing child, or else to a departing one of the same identity, or else makes one.
  final func reconcile(
    _ existing: Node?, with view: any View, id: @autoclosure () -> AnyHashable, in environment: EnvironmentValues
  ) -> Node {
    let type = Swift.type(of: view)
    let node: Node
    if let existing, existing.viewType == type {
      node = existing
    } else {
      if let existing { remove(existing, id: id()) }
      node = (departingChildren.isEmpty ? nil : bringBack(id(), type: type)) ?? makeChild(for: view)
      childrenDidChange()
    }
    node.take(view)
    node.refresh(in: environment)
    return node
  }

  /// - Parameter id: By default the index.
  package final func setChild(
    _ view: any View, at index: Int = 0, id: @autoclosure () -> AnyHashable? = nil,
    in environment: EnvironmentValues? = nil
  ) {
    let isNew = index == children.count
    let child = reconcile(
      isNew ? nil : children[index], with: view, id: id() ?? AnyHashable(index), in: environment ?? self.environment)
    if isNew { children.append(child) } else { children[index] = child }
  }

  /// - Parameter id: As it was given to `setChild`.
  final func removeOnlyChild(id: AnyHashable = 0) {
    guard let child = children.popLast() else { return }
    remove(child, id: id)
    childrenDidChange()
  }

  final func childrenDidChange() {
    childElementsDidChange()
    if listingForChildren != .eager { itemsDidChange() }
  }

  /// The views inside disappear or appear, and their preferences are left out meanwhile.
  package final func setCovered(_ isCovered: Bool) {
    guard isCovered != self.isCovered else { return }
    self.isCovered = isCovered
    setParked(isCovered)
    graph.allPreferencesDidChange()
  }

  final func setParked(_ isParked: Bool) {
    func tell(_ node: Node) {
      node.forEachDescendant(tell)
      node.parkingDidChange()
    }
    guard isParked != self.isParked else { return }
    self.isParked = isParked
    setNeedsElements()
    tell(self)
  }

  /// For a child that is no longer among `children`. It is unmounted within this update, unless a transition shows it.
  package final func remove(_ child: Node, id: AnyHashable) {
    let identity = ChildIdentity(id: id, type: ObjectIdentifier(child.viewType))
    departingChildren[identity] = child
    child.setPresent(false)
    graph.departures.begin(for: child).afterUnmounting { [self] in
      if departingChildren[identity] === child { departingChildren[identity] = nil }
    }
  }

  final func setPresent(_ isPresent: Bool) {
    guard isPresent != self.isPresent else { return }
    self.isPresent = isPresent
    for child in children { child.setPresent(isPresent) }
    for element in ownElements { element.setPresent(isPresent) }
    presenceDidChange()
  }

  private func makeChild(for view: any View) -> Node {
    let site = NodeSite(graph: graph, parent: self, scope: scopeForChildren)
    let node = (view as? any PrimitiveView)?.makeNode(at: site) ?? view.makeBodyNode(at: site)
    node.viewType = Swift.type(of: view)
    return node
  }

  private func bringBack(_ id: AnyHashable, type: Any.Type) -> Node? {
    let node = departingChildren.removeValue(forKey: ChildIdentity(id: id, type: ObjectIdentifier(type)))
    node?.departure?.cancel()
    node?.setPresent(isPresent)
    return node
  }

  /// Ends the view's life. Its elements can still be drawn.
  package final func unmount() {
    guard isMounted else { return }
    isMounted = false
    setPresent(false)
    for child in children { child.unmount() }
    for element in ownElements { element.unmount() }
    observation?.end()
    didUnmount()
    parent = nil
  }
}

/// The node of a primitive view of one type.
@_spi(Engine) open class ViewNode<Value: View>: Node {
  package private(set) var view: Value

  public required init(_ view: Value, at site: NodeSite) {
    self.view = view
    super.init(at: site)
  }

  package override func take(_ view: any View) {
    if let view = view as? Value { self.view = view }
  }
}
