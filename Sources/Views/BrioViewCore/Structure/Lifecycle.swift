extension View {
  /// Runs an action once the view has been laid out for the first time. What it changes can animate from that state.
  public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    LifecycleView(content: self, appear: action, disappear: nil)
  }

  /// Runs an action when the view has been removed, and any transition is over.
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

  /// Runs an action, with the new value, when a value changes. As on iOS, what it captured is from before the change.
  public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (_ newValue: Value) -> Void)
    -> some View
  {
    ChangeView(content: self, value: value, runsInitially: false, runsOldAction: true) { _, new in action(new) }
  }
}

private struct LifecycleView: PrimitiveView, WrappingView {
  let content: any View
  let appear: (() -> Void)?
  let disappear: (() -> Void)?

  func makeNode(at site: NodeSite) -> Node { LifecycleNode(self, at: site) }
}

/// A view also disappears when it scrolls out of a lazy stack's sight, and appears again when it returns.
private final class LifecycleNode: ViewNode<LifecycleView> {
  private var hasAppeared = false

  override func update() {
    let isNew = children.isEmpty
    setChild(view.content)
    if isNew { parkingDidChange() }
  }

  /// Only where it ends up counts: within one update, a lazy stack may make a row and park it again.
  override func parkingDidChange() {
    graph.afterUpdate { [weak self] in
      guard let self, isMounted, hasAppeared != isVisible else { return }
      hasAppeared.toggle()
      (hasAppeared ? view.appear : view.disappear)?()
    }
  }

  override func didUnmount() {
    if hasAppeared, let action = view.disappear { graph.afterUpdate(action) }
  }
}

private struct ChangeView<Value: Equatable>: PrimitiveView {
  let content: any View
  let value: Value
  let runsInitially: Bool
  var runsOldAction = false
  let action: (Value, Value) -> Void

  func makeNode(at site: NodeSite) -> Node { ChangeNode(self, at: site) }
}

private final class ChangeNode<Value: Equatable>: ViewNode<ChangeView<Value>> {
  private var last: Value?
  private var oldAction: ((Value, Value) -> Void)?

  override func update() {
    setChild(view.content)
    let new = view.value
    defer { (last, oldAction) = (new, view.runsOldAction ? view.action : nil) }
    // A value that is not equal to itself, such as NaN, would otherwise change for ever.
    guard last.map({ $0 != new && ($0 == $0 || new == new) }) ?? view.runsInitially else { return }
    graph.afterUpdate { [action = oldAction ?? view.action, old = last ?? new] in action(old, new) }
  }
}
