import BrioClock
import Foundation
import Observation

/// The nodes that have read a piece of state since it last changed.
@MainActor
package final class Readers {
  /// The node whose content is being evaluated.
  package fileprivate(set) static var current: Node?

  private struct Entry {
    weak var node: Node?
  }

  private var entries: [Entry] = []
  private var positions: [ObjectIdentifier: Int] = [:]
  private var sweepCount: Int = 64

  package nonisolated init() {}

  package func addCurrentReader() {
    if let node = Self.current { add(node) }
  }

  /// For a value that follows the clock.
  package func addCurrentReaderForEachFrame() {
    addCurrentReader()
    if let node = Self.current { node.graph.updateOnNextFrame(node) }
  }

  package func add(_ node: Node) {
    guard entries.last?.node !== node else { return }
    if let position = positions[ObjectIdentifier(node)], entries[position].node === node { return }
    if entries.count >= sweepCount { sweep() }
    positions[ObjectIdentifier(node)] = entries.count
    entries.append(Entry(node: node))
  }

  package func invalidateAll() {
    for entry in entries { entry.node?.invalidate() }
    entries.removeAll(keepingCapacity: true)
    positions.removeAll(keepingCapacity: true)
  }

  /// State that never changes would otherwise remember every view that ever came and went.
  private func sweep() {
    let living = entries.compactMap(\.node)
    entries = living.map { Entry(node: $0) }
    positions = Dictionary(uniqueKeysWithValues: living.enumerated().map { (ObjectIdentifier($1), $0) })
    sweepCount = 64 + 2 * living.count
  }
}

/// Observation offers no way to cancel, and each evaluation would leave a registration behind on every property that
/// does not change. So evaluations also read this, and changing it fires and removes their registrations.
@MainActor
final class ObservationLease: Observable {
  private let registrar = ObservationRegistrar()
  private(set) var isEnding: Bool = false

  nonisolated var token: Bool { true }

  func begin() { registrar.access(self, keyPath: \.token) }

  func end() {
    isEnding = true
    registrar.withMutation(of: self, keyPath: \.token) {}
    isEnding = false
  }
}

/// Something that runs the scene's code, and keeps track of the observable properties that this last read.
@MainActor
protocol SceneCodeRunner: AnyObject, Sendable {
  var observation: ObservationLease? { get set }
}

extension SceneCodeRunner {
  fileprivate func track<Result>(for node: Node, _ body: () -> Result) -> Result {
    let outer = Readers.current
    Readers.current = node
    defer { Readers.current = outer }
    observation?.end()
    return withObservationTracking(
      {
        observation?.begin()
        return body()
      }, onChange: makeChangeHandler(for: node))
  }

  /// Called only if something observable was read.
  private func makeChangeHandler(for node: Node) -> @Sendable () -> Void {
    let lease = observation ?? ObservationLease()
    observation = lease
    return { [weak node, weak lease] in
      onMainActor { [weak node, weak lease] in
        if lease?.isEnding == false { node?.observedObjectDidChange(isShared: false) }
      }
    }
  }
}

extension Node: SceneCodeRunner {
  /// Runs the scene's code, and has this node updated when any state or `@Observable` property that it read changes.
  package func trackingReads<Result>(_ body: () -> Result) -> Result { track(for: self, body) }
}

extension Element: SceneCodeRunner {
  /// For the scene's code that runs during layout or drawing. If what it read changes, `configure` is called again,
  /// with `hasStaleReads` set.
  package final func trackingReads<Result>(_ body: () -> Result) -> Result {
    guard let node else { return body() }
    return track(for: node, body)
  }

  package final var hasStaleReads: Bool { node?.isInvalidated ?? false }
}
