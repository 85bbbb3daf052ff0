/// Views that can be told apart without being made.
@MainActor
protocol RowSource {
  var rowIdentifiers: [AnyHashable?] { get }
  func row(at index: Int) -> any View
}

/// A view around one other, which can be looked into without making a node.
@MainActor
package protocol WrappingView {
  var content: any View { get }
}

/// Rows in a lazy list, of which only those that are shown have nodes. One that goes out of sight is parked, so that it
/// comes back with its state.
final class DeferredRowsNode: Node, IdentifyingNode {
  struct Key: Hashable {
    let identifier: AnyHashable?
    /// Tells apart rows that share an identifier.
    var occurrence: Int = 0
  }

  /// Past this, the rows that have been out of sight longest are let go.
  private static let parkingLimit = 1000

  private(set) var keys: [Key] = []
  /// Set once a row has turned out to hold a section. A row then stays once it is made, and lists its own items.
  private(set) var holdsSections = false
  private var source: (any RowSource)?
  private var offsets: [Key: Int] = [:]
  /// Of the children.
  private var shownKeys: [Key] = []
  private var childKeys: [ObjectIdentifier: Key] = [:]
  private var parked: [Key: (node: Node, since: Int)] = [:]

  override var listingForChildren: Listing { .insideRow }

  var shownRows: [(offset: Int, node: Node)] { zip(shownKeys, children).map { (offsets[$0] ?? 0, $1) } }

  override func take(_ view: any View) { source = view as? any RowSource }

  override func update() {
    let rows = trackingReads {
      adopt(source?.rowIdentifiers ?? [])
      return views(at: shownKeys.compactMap { offsets[$0] })
    }
    _ = reconcile(rows)
  }

  /// Returns the rows that have come into sight or left it.
  func show(_ wanted: [Int]) -> [(key: Key, node: Node)] {
    guard isMounted, wanted.sorted().map({ keys[$0] }) != shownKeys else { return [] }
    return reconcile(trackingReads { views(at: wanted) })
  }

  func noteSection() { holdsSections = true }

  /// Makes some more of the rows that hold sections.
  func open(_ wanted: [Int]) {
    guard !wanted.isEmpty else { return }
    _ = show(Array(Set(shownRows.map(\.offset) + wanted)))
    itemsDidChange()
  }

  func identifier(of child: Node) -> AnyHashable? { childKeys[ObjectIdentifier(child)]?.identifier }

  func offset(identifiedBy identifier: AnyHashable) -> Int? { offsets[Key(identifier: identifier)] }

  /// It looks at the rows' values, and evaluates no body.
  func offset(containing identifier: AnyHashable) -> Int? {
    func contains(_ view: any View) -> Bool {
      switch view {
      case let named as ExplicitlyIdentifiedView: named.identity == identifier || contains(named.content)
      case let wrapper as any WrappingView: contains(wrapper.content)
      case let group as any ViewSequence: group.views.contains(where: contains)
      case let rows as any RowSource: rows.rowIdentifiers.contains(identifier)
      default: false
      }
    }
    guard let source else { return nil }
    return keys.indices.first { contains(source.row(at: $0)) }
  }

  override func didUnmount() { release { _, _ in true } }

  private func adopt(_ identifiers: [AnyHashable?]) {
    guard !identifiers.elementsEqual(keys.lazy.map(\.identifier)) else { return }
    var counts = [AnyHashable?: Int](minimumCapacity: identifiers.count)
    keys = identifiers.map { identifier in
      defer { counts[identifier, default: 0] += 1 }
      return Key(identifier: identifier, occurrence: counts[identifier] ?? 0)
    }
    offsets = Dictionary(uniqueKeysWithValues: zip(keys, keys.indices))
    release { key, _ in offsets[key] == nil }
    parent?.itemsDidChange()
  }

  private func views(at wanted: [Int]) -> [(key: Key, view: any View)] {
    wanted.sorted().map { (keys[$0], source?.row(at: $0) ?? EmptyView()) }
  }

  private func reconcile(_ rows: [(key: Key, view: any View)]) -> [(key: Key, node: Node)] {
    var (shown, moved) = ([Key: Node](), [(key: Key, node: Node)]())
    let wanted = Set(rows.map(\.key))
    for (key, node) in zip(shownKeys, children) {
      if wanted.contains(key) {
        shown[key] = node
      } else if offsets[key] == nil {
        remove(node, id: key)
      } else {
        node.setParked(true)
        parked[key] = (node, graph.updateNumber)
        moved.append((key, node))
      }
    }
    children = rows.map { key, view in
      let node = reconcile(shown[key] ?? parked.removeValue(forKey: key)?.node, with: view, id: key, in: environment)
      guard shown[key] == nil else { return node }
      node.setParked(false)
      moved.append((key, node))
      return node
    }
    if rows.map(\.key) != shownKeys { childElementsDidChange() }
    shownKeys = rows.map(\.key)
    childKeys = Dictionary(uniqueKeysWithValues: zip(children.map(ObjectIdentifier.init), shownKeys))
    if parked.count > Self.parkingLimit {
      let middle = parked.values.map(\.since).sorted()[Self.parkingLimit / 4]
      release { $1 <= middle }
    }
    return moved
  }

  override func itemsDidChange() {
    if holdsSections { super.itemsDidChange() }
  }

  private func release(where isGone: (Key, _ since: Int) -> Bool) {
    for (key, entry) in parked where isGone(key, entry.since) {
      entry.node.unmount()
      parked[key] = nil
    }
  }
}
