/// A view that has been removed, and stays mounted for as long as a container still shows it in a transition.
@MainActor
final class Departure {
  let node: Node
  private(set) var isOver: Bool = false
  /// What changed state held when the view was removed.
  fileprivate var earlierValues: Departures.StateValues
  /// Set once an object that its code may read has changed. An object's earlier values cannot be kept.
  fileprivate var isFrozen: Bool = false
  /// Those that were given an earlier value or no update, and so are out of date if the view returns.
  fileprivate let outdatedNodes = Readers()
  fileprivate var holds: Int = 0
  private var endActions: [() -> Void] = []

  fileprivate init(node: Node, earlierValues: Departures.StateValues) {
    (self.node, self.earlierValues) = (node, earlierValues)
  }

  func hold() { holds += 1 }

  /// The last release unmounts the view.
  func release() {
    holds -= 1
    if holds == 0 { end() }
  }

  /// The action does not run if the view returns.
  func afterUnmounting(_ action: @escaping () -> Void) { endActions.append(action) }

  /// For a view that is inserted again.
  func cancel() {
    close()
    outdatedNodes.invalidateAll()
  }

  fileprivate func end() {
    guard !isOver else { return }
    let actions = endActions
    close()
    node.unmount()
    for action in actions { action() }
  }

  fileprivate func close() {
    (isOver, endActions, earlierValues, node.departure) = (true, [], [:], nil)
    node.graph.departures.ongoing[ObjectIdentifier(self)] = nil
  }
}

/// The departures of one stage.
///
/// A view is often removed by the very change that makes its code unsafe, as in `if item != nil { … item! … }`. So, as
/// on iOS, code in a departing view goes on seeing the state of the views around it as it was before. Where that
/// state is in an object, the view keeps the content that it had, and its code is not run again.
@MainActor
final class Departures {
  /// By the state's storage, which is kept so that no other takes its identifier.
  fileprivate typealias StateValues = [ObjectIdentifier: (storage: AnyObject, value: Any)]

  /// Those that no layout has yet had the chance to give a transition.
  private(set) var undecided: [Departure] = []
  fileprivate var ongoing: [ObjectIdentifier: Departure] = [:]
  private var valuesBeforeUpdate: StateValues = [:]
  /// The nodes that have seen an object change since the last update, and all those that they are in.
  private var observersAndAncestors: Set<ObjectIdentifier> = []
  /// Those observers whose object the closures of views inside them may read without observing it.
  private var sharingObservers: Set<ObjectIdentifier> = []

  func begin(for node: Node) -> Departure {
    let departure = Departure(node: node, earlierValues: valuesBeforeUpdate)
    departure.isFrozen = mayReadChangedObject(node)
    node.departure = departure
    ongoing[ObjectIdentifier(departure)] = departure
    undecided.append(departure)
    return departure
  }

  /// Unmounts those of the oldest undecided views that no container has held.
  func decide(first count: Int) {
    let due = undecided.prefix(count)
    undecided.removeFirst(due.count)
    for departure in due where departure.holds == 0 { departure.end() }
  }

  func updateDidEnd() {
    decide(first: undecided.count)
    (valuesBeforeUpdate, observersAndAncestors, sharingObservers) = ([:], [], [])
  }

  func stop() {
    for departure in ongoing.values { departure.end() }
    updateDidEnd()
  }

  func stateWillChange(_ storage: AnyObject, from value: Any) {
    let key = ObjectIdentifier(storage)
    if valuesBeforeUpdate[key] == nil { valuesBeforeUpdate[key] = (storage, value) }
    for departure in ongoing.values where departure.earlierValues[key] == nil {
      departure.earlierValues[key] = (storage, value)
    }
  }

  func objectDidChange(seenBy observer: Node, isShared: Bool) {
    for node in observer.lineage {
      guard observersAndAncestors.insert(ObjectIdentifier(node)).inserted else { break }
    }
    if isShared { sharingObservers.insert(ObjectIdentifier(observer)) }
    for departure in ongoing.values where !departure.isFrozen {
      departure.isFrozen = mayReadChangedObject(departure.node)
    }
  }

  /// Says whether the node is in a frozen view. It is then updated if that view returns.
  func postponesUpdate(of node: Node) -> Bool {
    guard !node.isPresent, let departure = node.lineage.compactMap(\.departure).first(where: \.isFrozen) else {
      return false
    }
    departure.outdatedNodes.add(node)
    return true
  }

  private func mayReadChangedObject(_ node: Node) -> Bool {
    observersAndAncestors.contains(ObjectIdentifier(node))
      || (!sharingObservers.isEmpty && node.lineage.contains { sharingObservers.contains(ObjectIdentifier($0)) })
  }

  /// Nil if the reader is to see the present value.
  /// - Parameter owner: The node whose view declares the state.
  func earlierValue(of storage: AnyObject, ownedBy owner: ObjectIdentifier, for reader: Node) -> Any? {
    guard !reader.isPresent else { return nil }
    for departure in reader.lineage.prefix(while: { ObjectIdentifier($0) != owner }).compactMap(\.departure) {
      guard let earlier = departure.earlierValues[ObjectIdentifier(storage)] else { continue }
      departure.outdatedNodes.add(reader)
      return .some(earlier.value)
    }
    return nil
  }
}

extension Element {
  /// The departures that have taken this element out of a node's list, innermost first.
  final func departures(inside outer: Node) -> [Departure] {
    origin?.lineage.prefix { $0 !== outer }.compactMap(\.departure) ?? []
  }
}
