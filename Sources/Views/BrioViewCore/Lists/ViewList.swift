/// A container's views as items and sections, read from its nodes. An item is a row of a `ForEach`, a section's header or
/// footer, or any other view that stands alone. Custom views, groups and modifiers around them make no difference.
///
/// In a lazy list, a row is listed without being made, and only the items that are shown have elements.
@MainActor
package struct ViewList {
  /// The same for as long as the item keeps its identity.
  package struct Key: Hashable {
    fileprivate let node: ObjectIdentifier
    fileprivate let row: DeferredRowsNode.Key?
  }

  package struct SectionRange {
    package let items: Range<Int>
    package let hasHeader: Bool
    package let hasFooter: Bool
  }

  package private(set) var keys: [Key] = []
  package private(set) var positions: [Key: Int] = [:]
  package private(set) var sections: [SectionRange] = []
  /// The rows of a deferred node, or one item that is a node itself.
  private var runs: [(items: Range<Int>, node: Node)] = []
  /// Rows that hold sections, and have not been made. Each counts as one item until it is shown.
  private var unopened: [(items: Range<Int>, node: DeferredRowsNode, firstRow: Int)] = []
  /// The identifiers of all but deferred rows, each with the first item inside it.
  private var named: [AnyHashable: Int] = [:]

  package init() {}

  /// - Parameter earlier: The last list of the same root. Its nodes that are no items now are taken out of parking.
  package init(of root: Node, after earlier: ViewList = ViewList()) {
    add(root)
    positions =
      keys == earlier.keys ? earlier.positions : Dictionary(uniqueKeysWithValues: zip(keys, keys.indices))
    for run in earlier.runs where positions[Key(node: ObjectIdentifier(run.node), row: nil)] == nil {
      run.node.setParked(false)
    }
  }

  /// The items that are shown, in order. Their nodes' elements, one after another, stand for the container's.
  var shownItems: [(index: Int, node: Node)] {
    runs.flatMap { items, node in
      guard let rows = node as? DeferredRowsNode else { return node.isParked ? [] : [(items.lowerBound, node)] }
      return rows.shownRows.map { (items.lowerBound + $0.offset, $0.node) }
    }
  }

  /// Makes some items, and parks all others. Returns those that have come into sight or left it.
  package func show(_ indices: Set<Int>) -> [(key: Key, node: Node)] {
    for (items, rows, firstRow) in unopened {
      rows.open(indices.filter(items.contains).map { $0 - items.lowerBound + firstRow })
    }
    return runs.flatMap { items, node -> [(key: Key, node: Node)] in
      if let rows = node as? DeferredRowsNode {
        let moved = rows.show(indices.filter(items.contains).map { $0 - items.lowerBound })
        return moved.map { (Key(node: ObjectIdentifier(node), row: $0.key), $0.node) }
      }
      guard node.isParked == indices.contains(items.lowerBound) else { return [] }
      node.setParked(!node.isParked)
      return [(keys[items.lowerBound], node)]
    }
  }

  /// The item that has an identifier from `ForEach` or `id`, or failing that, a row with such a view in it.
  package func index(identifiedBy identifier: AnyHashable) -> Int? {
    func firstRow(where find: (DeferredRowsNode) -> Int?) -> Int? {
      for run in runs {
        if let offset = (run.node as? DeferredRowsNode).flatMap(find) { return run.items.lowerBound + offset }
      }
      for (items, rows, firstRow) in unopened {
        if let index = find(rows).map({ items.lowerBound + $0 - firstRow }), items.contains(index) { return index }
      }
      return nil
    }
    return [named[identifier], firstRow { $0.offset(identifiedBy: identifier) }].compactMap { $0 }.min()
      ?? firstRow { $0.offset(containing: identifier) }
  }

  private mutating func add(_ node: Node) {
    let (start, firstRun, firstSection) = (keys.count, runs.count, sections.count + unopened.count)
    if let rows = node as? DeferredRowsNode {
      guard rows.holdsSections else {
        keys += rows.keys.map { Key(node: ObjectIdentifier(node), row: $0) }
        return runs.append((start..<keys.count, node))
      }
      return addSections(of: rows)
    }
    var counts: [Int] = []
    for child in node.children {
      let first = keys.count
      add(child)
      counts.append(keys.count - first)
      if keys.count > first, let identifier = (node as? any IdentifyingNode)?.identifier(of: child) {
        named[identifier] = named[identifier] ?? first
      }
    }
    if node is SectionNode {
      return sections.append(
        SectionRange(items: start..<keys.count, hasHeader: counts[0] > 0, hasFooter: counts[2] > 0))
    }
    // An item takes in its modifiers, so that they are parked with it.
    if node.children.count == 1, !(node is DeferredRowsNode), sections.count + unopened.count == firstSection,
      runs.count == firstRun + 1, runs[firstRun].node === node.children[0], !(node.children[0] is DeferredRowsNode)
    {
      runs.removeLast()
      keys.removeLast()
    } else if !node.children.isEmpty || node.ownElements.isEmpty {
      return
    }
    keys.append(Key(node: ObjectIdentifier(node), row: nil))
    runs.append((start..<keys.count, node))
  }

  private mutating func addSections(of rows: DeferredRowsNode) {
    var next = 0
    for (offset, row) in rows.shownRows.map({ ($0.offset, Optional($0.node)) }) + [(rows.keys.count, nil)] {
      if next < offset {
        unopened.append((keys.count..<keys.count + offset - next, rows, next))
        keys += rows.keys[next..<offset].map { Key(node: ObjectIdentifier(rows), row: $0) }
      }
      next = offset + 1
      guard let row else { return }
      let first = keys.count
      add(row)
      if keys.count > first, let identifier = rows.identifier(of: row) {
        named[identifier] = named[identifier] ?? first
      }
    }
  }
}
