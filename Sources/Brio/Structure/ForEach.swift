/// A view for each item of a collection. Each keeps its state for as long as its item's identifier is there.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  /// The items.
  public var data: Data
  /// Makes an item's view.
  public var content: (Data.Element) -> Content
  let identify: (Data.Element) -> ID
}

extension ForEach: View, PrimitiveView where Content: View {
  /// Identifies the items by a key path.
  public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(data: data, content: content) { $0[keyPath: id] }
  }

  /// Identifies the items by their `id`.
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data: data, content: content) { $0.id }
  }

  /// Identifies the views by their number.
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data: data, content: content) { $0 }
  }

  /// Gives each view a binding to its item.
  public init<Items: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Items>, id: KeyPath<Items.Element, ID>,
    @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
  ) where Data == [Binding<Items.Element>] {
    self.init(data: data.wrappedValue.indices.map { data[$0] }, content: content) { $0.wrappedValue[keyPath: id] }
  }

  /// Gives each view a binding to its item.
  public init<Items: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Items>, @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
  ) where Data == [Binding<Items.Element>], Items.Element: Identifiable, ID == Items.Element.ID {
    self.init(data, id: \.id, content: content)
  }

  public var body: Never { noBody }
  func makeNode(at site: NodeSite) -> Node { ForEachNode(self, at: site) }
}

/// A node whose children have identifiers that the scene knows them by.
@MainActor
protocol IdentifyingNode: Node {
  func identifier(of child: Node) -> AnyHashable?
}

extension IdentifiedNode: IdentifyingNode {
  func identifier(of child: Node) -> AnyHashable? { (view as? ExplicitlyIdentifiedView)?.identity }
}

private final class ForEachNode<Data: RandomAccessCollection, ID: Hashable, Content: View>:
  ViewNode<ForEach<Data, ID, Content>>, IdentifyingNode
{
  private var identifiers: [ID] = []
  /// Of the children, once it has been asked for.
  private var positions: [ObjectIdentifier: Int] = [:]

  override func update() {
    let items: [(id: ID, view: Content)] = trackingReads { view.data.map { (view.identify($0), view.content($0)) } }
    let newIdentifiers: [ID] = items.map(\.id)
    guard newIdentifiers != identifiers else {
      for (index, item) in items.enumerated() { setChild(item.view, at: index) }
      return
    }
    // Items that share an identifier are matched in order.
    var unused: [ID: [Node]] = [:]
    for (identifier, child) in zip(identifiers, children).reversed() { unused[identifier, default: []].append(child) }
    let matches: [Node?] = newIdentifiers.map { unused[$0]?.popLast() }
    let kept: Set<ObjectIdentifier> = Set(matches.compactMap { $0.map(ObjectIdentifier.init) })
    for child in children where !kept.contains(ObjectIdentifier(child)) { child.unmount() }
    children = zip(matches, items).map { reconcile($0, with: $1.view, in: environment) }
    identifiers = newIdentifiers
    positions = [:]
    childElementsDidChange()
  }

  func identifier(of child: Node) -> AnyHashable? {
    if positions.isEmpty {
      positions = Dictionary(uniqueKeysWithValues: children.enumerated().map { (ObjectIdentifier($1), $0) })
    }
    return positions[ObjectIdentifier(child)].map { identifiers[$0] }
  }
}
