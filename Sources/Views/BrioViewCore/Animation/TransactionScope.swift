/// A modifier's change to the transaction, for all the nodes and elements inside it.
@MainActor
package final class TransactionScope {
  private let graph: ViewGraph
  private let outer: TransactionScope?
  package var change: (inout Transaction) -> Void = { _ in }
  /// If set, the change applies only during that update.
  var onlyInUpdate: Int?

  package init(graph: ViewGraph, outer: TransactionScope?) {
    self.graph = graph
    self.outer = outer
  }

  package var transaction: Transaction {
    var transaction = outer?.transaction ?? graph.transaction
    if onlyInUpdate == nil || onlyInUpdate == graph.updateNumber { change(&transaction) }
    return transaction
  }
}

extension View {
  /// Animates what changes in this view when a value changes.
  public func animation(_ animation: Animation?, value: some Equatable) -> some View {
    transaction(value: value) { $0.adopt(animation) }
  }

  /// Animates everything that changes in this view.
  public func animation(_ animation: Animation?) -> some View { transaction { $0.adopt(animation) } }

  /// Animates only the modifiers that `body` applies.
  public func animation(_ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> some View)
    -> some View
  {
    transaction({ $0.adopt(animation) }, body: body)
  }

  /// Alters the animation of only the modifiers that `body` applies.
  public func transaction(
    _ transform: @escaping (inout Transaction) -> Void, @ViewBuilder body: (PlaceholderContentView<Self>) -> some View
  ) -> some View {
    let inside = transaction { $0.animation = $0.setAside.popLast() ?? nil }
    return body(ModifierContent(content: inside)).transaction { transaction in
      transaction.setAside.append(transaction.animation)
      transform(&transaction)
    }
  }

  /// Alters the transaction of everything that changes in this view.
  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
    TransactionView<Bool>(content: self, trigger: nil, change: transform)
  }

  /// Alters the transaction of what changes in this view when a value changes.
  public func transaction(value: some Equatable, _ transform: @escaping (inout Transaction) -> Void) -> some View {
    TransactionView(content: self, trigger: .some(value), change: transform)
  }
}

extension Transaction {
  fileprivate mutating func adopt(_ animation: Animation?) {
    if !disablesAnimations { self.animation = animation }
  }
}

private struct TransactionView<Trigger: Equatable>: PrimitiveView, WrappingView {
  let content: any View
  let trigger: Trigger?
  let change: (inout Transaction) -> Void

  func makeNode(at site: NodeSite) -> Node { TransactionNode(self, at: site) }
}

private final class TransactionNode<Trigger: Equatable>: ViewNode<TransactionView<Trigger>> {
  private lazy var inner = TransactionScope(graph: graph, outer: scope)
  private var last: Trigger?

  override var scopeForChildren: TransactionScope? { inner }

  override func update() {
    inner.change = view.change
    if let trigger = view.trigger {
      if let last, last != trigger { inner.onlyInUpdate = graph.updateNumber }
      inner.onlyInUpdate = inner.onlyInUpdate ?? -1
      last = .some(trigger)
    }
    setChild(view.content)
  }
}
