/// Where a node is made.
struct NodeSite {
  let graph: ViewGraph
  let parent: Node?
  let scope: TransactionScope?
}

/// A view that the engine implements itself, and that has no body.
protocol PrimitiveView: View where Body == Never {
  func makeNode(at site: NodeSite) -> Node
}

extension PrimitiveView {
  var body: Never { noBody }
  var noBody: Never { fatalError("\(Self.self) is drawn by Brio itself and has no body to ask for.") }
}

/// One view's place in the tree, which lasts for as long as the view keeps its identity.
///
/// A subclass overrides `take` to store a new view value, and `update` to act on it.
@MainActor
class Node {
  let graph: ViewGraph
  let depth: Int
  let scope: TransactionScope?
  /// Nil once unmounted, which is also what frees the tree.
  private(set) var parent: Node?
  private(set) var environment: EnvironmentValues = EnvironmentValues()
  private(set) var isMounted: Bool = true
  /// Whether something that it read has changed. This stays set while `update` runs.
  private(set) var isInvalidated: Bool = false
  var children: [Node] = []
  var observation: ObservationLease?
  private var shield: TransactionScope?
  private var viewType: Any.Type = Never.self
  private var isDirty: Bool = false
  private var cachedElements: [Element]?

  init(at site: NodeSite) {
    graph = site.graph
    parent = site.parent
    scope = site.scope
    depth = (site.parent?.depth ?? 0) + 1
  }

  func take(_ view: any View) {}
  func update() {}
  /// By default, those of the children.
  func makeElements() -> [Element] { children.count == 1 ? children[0].elements : children.flatMap(\.elements) }
  /// The elements that this node made itself.
  var ownElements: [Element] { [] }
  var scopeForChildren: TransactionScope? { shield ?? scope }
  func childElementsDidChange() { setNeedsElements() }
  func didUnmount() {}

  /// That of the update in progress, as the modifiers around this node have altered it.
  final var transaction: Transaction { scope?.transaction ?? graph.transaction }

  /// For a node that animates its content itself, frame by frame. An `animation` modifier around it would otherwise
  /// animate each of those steps again. Call it in every update, before the children are updated.
  final func shieldChildrenFromAnimation(_ isStep: Bool) {
    if shield == nil {
      shield = TransactionScope(graph: graph, outer: scope)
      shield?.change = { $0.animation = nil }
    }
    shield?.onlyInUpdate = isStep ? graph.updateNumber : -1
  }

  final var elements: [Element] {
    if let cachedElements { return cachedElements }
    let elements: [Element] = makeElements()
    cachedElements = elements
    return elements
  }

  final func setNeedsElements() {
    guard cachedElements.take() != nil else { return }
    parent?.childElementsDidChange()
  }

  final func invalidate() {
    guard isMounted, !isDirty else { return }
    isDirty = true
    graph.markDirty(self)
  }

  final func updateIfDirty() {
    if isDirty, isMounted { refresh(in: environment) }
  }

  /// Updates with the view that it has.
  final func refresh(in environment: EnvironmentValues) {
    self.environment = environment
    isInvalidated = isDirty
    isDirty = false
    update()
    isInvalidated = false
  }

  /// Hands a view to an existing child, or else makes one.
  final func reconcile(_ existing: Node?, with view: any View, in environment: EnvironmentValues) -> Node {
    let type: Any.Type = Swift.type(of: view)
    var node: Node
    if let existing, existing.viewType == type {
      node = existing
    } else {
      existing?.unmount()
      let site: NodeSite = NodeSite(graph: graph, parent: self, scope: scopeForChildren)
      node = (view as? any PrimitiveView)?.makeNode(at: site) ?? view.makeBodyNode(at: site)
      node.viewType = type
      childElementsDidChange()
    }
    node.take(view)
    node.refresh(in: environment)
    return node
  }

  final func setChild(_ view: any View, at index: Int = 0, in environment: EnvironmentValues? = nil) {
    let isNew: Bool = index == children.count
    let child: Node = reconcile(isNew ? nil : children[index], with: view, in: environment ?? self.environment)
    if isNew { children.append(child) } else { children[index] = child }
  }

  final func removeChildren() {
    guard !children.isEmpty else { return }
    for child in children { child.unmount() }
    children = []
    childElementsDidChange()
  }

  /// Ends the view's life. Its elements can still be drawn, for as long as a transition needs them.
  final func unmount() {
    guard isMounted else { return }
    isMounted = false
    for child in children { child.unmount() }
    for element in ownElements { element.unmount() }
    observation?.end()
    didUnmount()
    parent = nil
  }
}

/// The node of a primitive view of one type.
class ViewNode<Value: View>: Node {
  private(set) var view: Value

  required init(_ view: Value, at site: NodeSite) {
    self.view = view
    super.init(at: site)
  }

  override func take(_ view: any View) {
    if let view = view as? Value { self.view = view }
  }
}
