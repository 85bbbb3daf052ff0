import Foundation

/// A view for each item of a collection. Each keeps its state for as long as its item's identifier is there.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  /// The items.
  public var data: Data
  /// Makes an item's view.
  public var content: (Data.Element) -> Content
  package let identify: (Data.Element) -> ID
  /// For a range with no `id`, whose rows stand for their offsets in a picker, as on iOS.
  var tagsByOffset: Bool = false
  /// Wraps the row at an offset, as `onDelete` does.
  package var decorate: ((any View, Int) -> any View)?

  public typealias Body = Never

  public var body: Never { fatalError("A ForEach is drawn by Brio itself and has no body to ask for.") }
}

extension ForEach {
  /// For content that is not views.
  package init(rows data: Data, content: @escaping (Data.Element) -> Content, identify: @escaping (Data.Element) -> ID)
  {
    self.init(data: data, content: content, identify: identify)
  }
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
    tagsByOffset = true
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

  package func makeNode(at site: NodeSite) -> Node {
    site.listing == .deferred ? DeferredRowsNode(at: site) : ForEachNode(self, at: site)
  }
}

extension ForEach: RowSource where Content: View {
  var rowIdentifiers: [AnyHashable?] { data.map { AnyHashable(identify($0)) } }
  package func row(at index: Int) -> any View {
    let row = content(data[data.index(data.startIndex, offsetBy: index)])
    return decorate?(row, index) ?? row
  }
}

/// A node whose children have identifiers that the scene knows them by.
@MainActor
package protocol IdentifyingNode: Node {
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
    let items: [(id: ID, view: any View)] = trackingReads {
      view.data.enumerated().map { offset, element in
        let row = view.content(element)
        return (view.identify(element), view.decorate?(row, offset) ?? row)
      }
    }
    let newIdentifiers = items.map(\.id)
    guard newIdentifiers != identifiers else {
      for (index, item) in items.enumerated() { setChild(item.view, at: index) }
      return
    }
    // Items that share an identifier are matched in order.
    var unused: [ID: [Node]] = [:]
    for (identifier, child) in zip(identifiers, children).reversed() { unused[identifier, default: []].append(child) }
    let matches = newIdentifiers.map { unused[$0]?.popLast() }
    let kept = Set(matches.compactMap { $0.map(ObjectIdentifier.init) })
    for (id, child) in zip(identifiers, children) where !kept.contains(ObjectIdentifier(child)) {
      remove(child, id: id)
    }
    children = zip(matches, items).map { match, item in reconcile(match, with: item.view, id: item.id, in: environment)
    }
    identifiers = newIdentifiers
    positions = [:]
    childrenDidChange()
  }

  func identifier(of child: Node) -> AnyHashable? {
    if positions.isEmpty {
      positions = Dictionary(uniqueKeysWithValues: children.enumerated().map { (ObjectIdentifier($1), $0) })
    }
    return positions[ObjectIdentifier(child)].map { identifiers[$0] }
  }
}
