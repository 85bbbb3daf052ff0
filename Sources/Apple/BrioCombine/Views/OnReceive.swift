import BrioClock
@_spi(Engine) import BrioViewCore

extension View {
  /// Runs an action with each value that a publisher publishes while the view is shown.
  public func onReceive<P: Publisher>(_ publisher: P, perform action: @escaping (P.Output) -> Void) -> some View
  where P.Failure == Never {
    ReceivingView(content: self, publisher: publisher, action: action)
  }
}

private struct ReceivingView<Source: Publisher>: PrimitiveView where Source.Failure == Never {
  let content: any View
  let publisher: Source
  let action: (Source.Output) -> Void

  func makeNode(at site: NodeSite) -> Node { ReceivingNode(self, at: site) }
}

private final class ReceivingNode<Source: Publisher>: ViewNode<ReceivingView<Source>> where Source.Failure == Never {
  private var publisher: Source?
  private var subscription: AnyCancellable?
  private var isSubscribing: Bool = false

  override func update() {
    if publisher.map({ areEquivalent($0, view.publisher) }) != true { subscribe() }
    setChild(view.content)
  }

  override func didUnmount() { subscription = nil }

  private func subscribe() {
    publisher = view.publisher
    isSubscribing = true
    defer { isSubscribing = false }
    subscription = view.publisher.sinkOnMainActor { [weak self] in self?.receive($0) }
  }

  private func receive(_ value: Source.Output) {
    guard isMounted else { return }
    // A publisher's current value comes in the middle of an update, when state must not change.
    if isSubscribing { return graph.afterUpdate { self.receive(value) } }
    graph.clock.run { view.action(value) }
  }
}

extension Publisher where Failure == Never {
  /// Values that are published on another thread are handed over. It is for the scene to make that safe.
  func sinkOnMainActor(_ receive: @escaping @MainActor (Output) -> Void) -> AnyCancellable {
    sink(receiveValue: handingOver(to: receive))
  }
}

private func handingOver<Value>(to receive: @escaping @MainActor (Value) -> Void) -> (Value) -> Void {
  { value in
    nonisolated(unsafe) let value = value
    onMainActor { receive(value) }
  }
}
