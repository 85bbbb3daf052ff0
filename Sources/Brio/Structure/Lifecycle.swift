extension View {
  /// Runs an action once the view has been laid out for the first time. What it changes can animate from that state.
  public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    LifecycleView(content: self, appear: action, disappear: nil)
  }

  /// Runs an action when the view is removed.
  public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
    LifecycleView(content: self, appear: nil, disappear: action)
  }

  /// Runs an action, with the old and the new value, when a value changes.
  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
  ) -> some View {
    ChangeView(content: self, value: value, runsInitially: initial, action: action)
  }

  /// Runs an action when a value changes.
  public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some View {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  /// Runs an action, with the new value, when a value changes.
  public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (_ newValue: Value) -> Void)
    -> some View
  {
    onChange(of: value) { _, new in action(new) }
  }
}

private struct LifecycleView: PrimitiveView {
  let content: any View
  let appear: (() -> Void)?
  let disappear: (() -> Void)?

  func makeNode(at site: NodeSite) -> Node { LifecycleNode(self, at: site) }
}

private final class LifecycleNode: ViewNode<LifecycleView> {
  var isParked: Bool = false
  /// False until the update that made it is over. A lazy stack may have parked it again by then, unseen.
  private(set) var hasSettled: Bool = false

  override func update() {
    let isNew: Bool = children.isEmpty
    setChild(view.content)
    guard isNew else { return }
    graph.afterUpdate { [weak self] in
      self?.hasSettled = true
      if let self, isMounted, !isParked { view.appear?() }
    }
  }

  override func didUnmount() {
    if !isParked, let action = view.disappear { graph.afterUpdate(action) }
  }
}

extension Node {
  /// For a view that scrolls out of a lazy stack's sight, or back: it disappears and appears, but keeps its state.
  func setParked(_ isParked: Bool) {
    for child in descendants { child.setParked(isParked) }
    guard let node = self as? LifecycleNode, node.isParked != isParked else { return }
    node.isParked = isParked
    if node.hasSettled, let action = isParked ? node.view.disappear : node.view.appear { graph.afterUpdate(action) }
  }
}

private struct ChangeView<Value: Equatable>: PrimitiveView {
  let content: any View
  let value: Value
  let runsInitially: Bool
  let action: (Value, Value) -> Void

  func makeNode(at site: NodeSite) -> Node { ChangeNode(self, at: site) }
}

private final class ChangeNode<Value: Equatable>: ViewNode<ChangeView<Value>> {
  private var last: Value?

  override func update() {
    setChild(view.content)
    let new: Value = view.value
    defer { last = new }
    // A value that is not equal to itself, such as NaN, would otherwise change for ever.
    guard last.map({ $0 != new && ($0 == $0 || new == new) }) ?? view.runsInitially else { return }
    graph.afterUpdate { [action = view.action, old = last ?? new] in action(old, new) }
  }
}
