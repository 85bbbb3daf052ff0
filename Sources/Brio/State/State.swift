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

  mutating func install(storage kept: inout AnyObject?, node: Node) -> Bool {
    storage = kept as? StateStorage<Value> ?? StateStorage(initialValue)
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
  private let readers: Readers = Readers()

  init(_ value: Value) { self.value = value }

  override func get() -> Value {
    if isOnMainActor { MainActor.assumeIsolated { readers.addCurrentReader() } }
    return value
  }

  override func set(_ newValue: Value) {
    nonisolated(unsafe) let newValue: Value = newValue
    onMainActor { [self] in
      let isSame: Bool = TypeLayout.of(Value.self).areEquivalent(value, newValue)
      value = newValue
      if !isSame { readers.invalidateAll() }
    }
  }
}
