import Foundation

/// The key of a value in the environment.
public protocol EnvironmentKey {
  /// The type of the value.
  associatedtype Value
  /// The value where no view has set one.
  static var defaultValue: Value { get }
}

/// Values that are handed down the tree of views.
public struct EnvironmentValues {
  /// A list that shares its tail with the enclosing environments, so setting a value copies nothing.
  private final class Entry {
    let key: ObjectIdentifier
    let value: Any
    let next: Entry?

    init(key: ObjectIdentifier, value: Any, next: Entry?) {
      self.key = key
      self.value = value
      self.next = next
    }
  }

  private var first: Entry?

  /// An environment in which every key has its default.
  public init() {}

  /// The value for a key.
  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { value(for: key).flatMap { $0 as? Key.Value } ?? Key.defaultValue }
    set { setValue(newValue, for: key) }
  }

  package func value(for key: Any.Type) -> Any? {
    var entry = first
    while let current = entry, current.key != ObjectIdentifier(key) { entry = current.next }
    return entry?.value
  }

  package mutating func setValue<Value>(_ value: Value, for key: Any.Type) {
    first = Entry(key: ObjectIdentifier(key), value: value, next: first)
  }

  /// The same values, without those that later ones hide.
  package var compacted: EnvironmentValues {
    var result = EnvironmentValues()
    var seen: Set<ObjectIdentifier> = []
    for entry in sequence(first: first, next: { $0?.next }) {
      guard let entry, seen.insert(entry.key).inserted else { continue }
      result.first = Entry(key: entry.key, value: entry.value, next: result.first)
    }
    return result
  }

  func isIdentical(to other: EnvironmentValues) -> Bool { first === other.first }

  /// The earlier list if it is surely the same, which lets the views inside see at a glance that nothing has changed.
  @MainActor
  func reusing(_ earlier: EnvironmentValues) -> EnvironmentValues { isEquivalent(to: earlier) ? earlier : self }

  /// True only if both are surely the same.
  @MainActor
  package func isEquivalent(to other: EnvironmentValues) -> Bool {
    var (own, theirs) = (first, other.first)
    while own !== theirs {
      guard let left = own, let right = theirs, left.key == right.key else { return false }
      func matches<Value>(_ value: Value) -> Bool { areEquivalent(value, right.value) }
      guard _openExistential(left.value, do: matches) else { return false }
      (own, theirs) = (left.next, right.next)
    }
    return true
  }
}

extension View {
  /// Sets a value for this view and those inside it.
  public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
    changingEnvironment { $0[keyPath: keyPath] = value }
  }

  /// Changes a value for this view and those inside it.
  public func transformEnvironment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
  ) -> some View {
    changingEnvironment { transform(&$0[keyPath: keyPath]) }
  }

  package func changingEnvironment(_ change: @escaping (inout EnvironmentValues) -> Void) -> some View {
    EnvironmentView(content: self, change: change)
  }
}

private struct EnvironmentView: PrimitiveView, WrappingView {
  let content: any View
  let change: (inout EnvironmentValues) -> Void

  func makeNode(at site: NodeSite) -> Node { EnvironmentNode(self, at: site) }
}

extension EnvironmentView: DistributiveView {
  func applied(to content: any View) -> any View { Self(content: content, change: change) }
}

private final class EnvironmentNode: ViewNode<EnvironmentView> {
  private var inner = EnvironmentValues()

  override func update() {
    var changed = environment
    view.change(&changed)
    inner = changed.reusing(inner)
    setChild(view.content, in: inner)
  }
}
