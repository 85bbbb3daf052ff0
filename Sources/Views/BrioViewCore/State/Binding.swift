import BrioClock

/// A way to read and change a value that lives somewhere else.
@propertyWrapper @dynamicMemberLookup
public struct Binding<Value>: DynamicProperty {
  private let source: BindingSource<Value>
  /// What changes made through this binding are made under.
  public var transaction: Transaction = .init()

  package init(source: BindingSource<Value>) { self.source = source }

  /// A binding from two closures.
  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    source = ClosureSource(getter: get, setter: set)
  }

  /// A binding from two closures, of which the second is also told the transaction.
  public init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) {
    self.init(get: get) { set($0, isOnMainActor ? MainActor.assumeIsolated { Transaction.current } : Transaction()) }
  }

  /// The same binding, which lets a closure's parameter be written with `$`.
  public init(projectedValue: Binding<Value>) { self = projectedValue }

  /// A binding to an optional's value, if it has one now. Should it become nil, the last value is read.
  public init?(_ base: Binding<Value?>) {
    guard let initial = base.wrappedValue else { return nil }
    self.init(get: { base.wrappedValue ?? initial }, set: { base.wrappedValue = $0 })
  }

  /// A binding that ignores changes.
  public static func constant(_ value: Value) -> Binding<Value> { Binding(get: { value }, set: { _ in }) }

  /// The value.
  public var wrappedValue: Value {
    get { source.get() }
    nonmutating set {
      guard transaction.animation != nil || transaction.disablesAnimations else { return source.set(newValue) }
      withTransaction(transaction) { source.set(newValue) }
    }
  }

  /// The binding itself, to be handed on with `$`.
  public var projectedValue: Binding<Value> { self }

  /// A binding to a part of the value.
  public subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>) -> Binding<Subject> {
    Binding<Subject>(get: { wrappedValue[keyPath: keyPath] }, set: { wrappedValue[keyPath: keyPath] = $0 })
  }

  /// A binding whose changes are animated.
  public func animation(_ animation: Animation? = .default) -> Binding<Value> {
    transaction(Transaction(animation: animation))
  }

  /// A binding whose changes are made under a transaction.
  public func transaction(_ transaction: Transaction) -> Binding<Value> {
    var binding = self
    binding.transaction = transaction
    return binding
  }
}

extension Binding: @unchecked Sendable where Value: Sendable {}

extension Binding: Identifiable where Value: Identifiable {
  /// That of the present value.
  public var id: Value.ID { wrappedValue.id }
}

extension Binding where Value: MutableCollection {
  /// A binding to one element. A departing view may outlive its element, and then reads the last value.
  public subscript(position: Value.Index) -> Binding<Value.Element> {
    let last = wrappedValue[position]
    return Binding<Value.Element>(
      get: { position < wrappedValue.endIndex ? wrappedValue[position] : last },
      set: { if position < wrappedValue.endIndex { wrappedValue[position] = $0 } })
  }
}

/// Where a binding's value lives. Two bindings to the same source are the same input to a view.
package class BindingSource<Value> {
  package func get() -> Value { fatalError("A binding source overrides get().") }
  package func set(_ newValue: Value) { fatalError("A binding source overrides set(_:).") }
}

private final class ClosureSource<Value>: BindingSource<Value> {
  private let getter: () -> Value
  private let setter: (Value) -> Void

  init(getter: @escaping () -> Value, setter: @escaping (Value) -> Void) {
    self.getter = getter
    self.setter = setter
  }

  override func get() -> Value { getter() }
  override func set(_ newValue: Value) { setter(newValue) }
}
