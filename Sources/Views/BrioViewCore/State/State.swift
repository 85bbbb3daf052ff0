import BrioClock

/// A value that lives as long as its view keeps its identity. Changing it updates the views that have read it.
@propertyWrapper
public struct State<Value>: SelfContainedProperty {
  private let initialValue: Value
  private var storage: StateStorage<Value>?

  /// The value counts only when the view first appears. Later values of the view do not reset it.
  public init(wrappedValue value: Value) { initialValue = value }
  /// The value counts only when the view first appears. Later values of the view do not reset it.
  public init(initialValue value: Value) { initialValue = value }

  /// The value. Outside a stage it is the initial one and cannot be set.
  public var wrappedValue: Value {
    get { storage.map { $0.get() } ?? initialValue }
    nonmutating set { storage?.set(newValue) }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> { storage.map { Binding(source: $0) } ?? .constant(initialValue) }

  package mutating func install(storage kept: inout AnyObject?, node: Node) -> Bool {
    storage = kept as? StateStorage<Value> ?? StateStorage(initialValue, owner: node)
    kept = storage
    return false
  }
}

extension State: Sendable where Value: Sendable {}

extension State where Value: ExpressibleByNilLiteral {
  /// It starts as nil.
  public init() { self.init(wrappedValue: nil) }
}

/// Its value is changed only on the main actor.
final class StateStorage<Value>: BindingSource<Value>, @unchecked Sendable {
  private var value: Value
  private let readers = Readers()
  /// Nil for a value that no view owns.
  private let owner: (node: ObjectIdentifier, departures: Departures)?

  init(_ value: Value) { (self.value, owner) = (value, nil) }

  @MainActor init(_ value: Value, owner: Node) {
    (self.value, self.owner) = (value, (ObjectIdentifier(owner), owner.graph.departures))
  }

  var unfollowedValue: Value { value }

  override func get() -> Value {
    guard isOnMainActor else { return value }
    nonisolated(unsafe) var earlier: Any?
    MainActor.assumeIsolated {
      guard let reader = Readers.current else { return }
      if let owner { earlier = owner.departures.earlierValue(of: self, ownedBy: owner.node, for: reader) }
      if earlier == nil { readers.add(reader) }
    }
    return earlier.flatMap { $0 as? Value } ?? value
  }

  override func set(_ newValue: Value) {
    nonisolated(unsafe) let newValue = newValue
    onMainActor { [self] in
      let isSame = TypeLayout.of(Value.self).areEquivalent(value, newValue)
      if !isSame { owner?.departures.stateWillChange(self, from: value) }
      value = newValue
      if !isSame { readers.invalidateAll() }
    }
  }
}
