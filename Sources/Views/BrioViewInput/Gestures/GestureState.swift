@_spi(Engine) import BrioViewCore

/// A value that a gesture changes while it lasts.
@propertyWrapper
public struct GestureState<Value>: DynamicProperty {
  private let state: State<Value>
  private let initialValue: Value
  private let prepareReset: (Value, inout Transaction) -> Void

  /// It goes back to this value when the gesture is over.
  ///
  /// - Parameter reset: Chooses the transaction of the way back, given the last value.
  public init(wrappedValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
    (state, initialValue, prepareReset) = (State(initialValue: wrappedValue), wrappedValue, reset)
  }

  /// It goes back to this value when the gesture is over, with no animation.
  public init(wrappedValue: Value) { self.init(wrappedValue: wrappedValue) { _, _ in } }
  /// It goes back to this value when the gesture is over, with no animation.
  public init(initialValue: Value) { self.init(wrappedValue: initialValue) }
  /// It is nil outside a gesture.
  public init() where Value: ExpressibleByNilLiteral { self.init(wrappedValue: nil) }

  /// It goes back to this value under a transaction, which can animate the way back.
  public init(wrappedValue: Value, resetTransaction: Transaction) {
    self.init(wrappedValue: wrappedValue) { $1 = resetTransaction }
  }

  /// It goes back to this value under a transaction, which can animate the way back.
  public init(initialValue: Value, resetTransaction: Transaction) {
    self.init(wrappedValue: initialValue, resetTransaction: resetTransaction)
  }

  /// The closure chooses the transaction of the way back, given the last value.
  public init(initialValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
    self.init(wrappedValue: initialValue, reset: reset)
  }

  /// The value.
  public var wrappedValue: Value { state.wrappedValue }
  /// What `updating` takes.
  public var projectedValue: GestureState<Value> { self }

  fileprivate func change(_ body: (inout Value, inout Transaction) -> Void) {
    var (value, transaction) = (wrappedValue, Transaction())
    body(&value, &transaction)
    state.projectedValue.transaction(transaction).wrappedValue = value
  }

  fileprivate func reset() {
    change { value, transaction in
      prepareReset(value, &transaction)
      value = initialValue
    }
  }
}

extension Gesture {
  /// Changes a `GestureState` whenever the value changes, and resets it when the gesture is over.
  public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  ) -> AnyGesture<Value> {
    onChanged { value in state.change { body(value, &$0, &$1) } }.onFinish(state.reset)
  }
}
