/// Shows some rows of a list. Those that go out of sight are parked, so that they come back with their state.
struct LazyRows: PrimitiveView {
  let list: RowList
  let shown: [Int]

  func makeNode(at site: NodeSite) -> Node { LazyRowsNode(self, at: site) }
}

final class LazyRowsNode: ViewNode<LazyRows>, IdentifyingNode {
  /// Past this, the rows that have been out of sight longest are let go.
  private static let parkingLimit: Int = 1000

  /// Of the children.
  private(set) var keys: [RowList.Key] = []
  /// The rows that came into sight or left it in the last update.
  private(set) var movedRows: [(key: RowList.Key, node: Node)] = []
  private var parked: [RowList.Key: (node: Node, since: Int)] = [:]

  override func update() {
    let rows: [any View] = trackingReads { view.shown.map(view.list.view) }
    let newKeys: [RowList.Key] = view.shown.map { view.list.keys[$0] }
    var old: [RowList.Key: Node] = Dictionary(uniqueKeysWithValues: zip(keys, children))
    let wanted: Set<RowList.Key> = Set(newKeys)
    movedRows = []
    for (key, node) in zip(keys, children) where !wanted.contains(key) {
      guard view.list.positions[key] != nil else {
        node.unmount()
        continue
      }
      node.setParked(true)
      parked[key] = (node, graph.updateNumber)
      movedRows.append((key, node))
    }
    children = zip(newKeys, rows).map { key, row in
      let shown: Node? = old.removeValue(forKey: key)
      let node: Node = reconcile(shown ?? parked.removeValue(forKey: key)?.node, with: row, in: environment)
      guard shown == nil else { return node }
      node.setParked(false)
      movedRows.append((key, node))
      return node
    }
    if newKeys != keys { childElementsDidChange() }
    keys = newKeys
    if parked.count > Self.parkingLimit {
      let middle: Int = parked.values.map(\.since).sorted()[Self.parkingLimit / 4]
      release { $1 <= middle }
    }
  }

  /// Lets go of parked rows whose items are no longer in the list.
  func releaseRemovedRows() { release { key, _ in view.list.positions[key] == nil } }

  override func didUnmount() { release { _, _ in true } }

  func identifier(of child: Node) -> AnyHashable? { zip(keys, children).first { $1 === child }?.0.identifier }

  private func release(where isGone: (RowList.Key, _ since: Int) -> Bool) {
    for (key, entry) in parked where isGone(key, entry.since) {
      entry.node.unmount()
      parked[key] = nil
    }
  }
}
