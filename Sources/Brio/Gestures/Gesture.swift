import Foundation

/// Something that the viewer does with a finger or a pointer.
@MainActor @preconcurrency
public protocol Gesture<Value> {
  /// What the gesture reports.
  associatedtype Value = Body.Value
  /// The type of the gesture that it is made of.
  associatedtype Body: Gesture where Body.Value == Value
  /// The gesture that it is made of.
  var body: Body { get }
}

/// Any gesture that reports some type of value.
///
/// A gesture is made anew with each body of its view, so that its closures are never stale. All that it has to
/// remember about a touch is in the `GestureMemory` that it is handed.
public struct AnyGesture<Value>: Gesture {
  private let evaluate: (GestureStep, GestureMemory) -> GesturePhase<Value>

  /// Hides the type of a gesture, and keeps its callbacks.
  public init(_ gesture: some Gesture<Value>) { self = gesture as? AnyGesture<Value> ?? AnyGesture(gesture.body) }
  init(evaluate: @escaping (GestureStep, GestureMemory) -> GesturePhase<Value>) { self.evaluate = evaluate }

  public var body: AnyGesture<Value> { self }

  /// Once it has ended or failed, it stays so, and asks for nothing more.
  func phase(_ step: GestureStep, _ memory: GestureMemory) -> GesturePhase<Value> {
    if let outcome = memory.outcome as? GesturePhase<Value> { return outcome }
    let phase: GesturePhase<Value> = evaluate(step, memory)
    if phase.isOver { memory.outcome = phase }
    return phase
  }

  /// The same gesture, with something done on each step.
  func observed(_ observe: @escaping (GesturePhase<Value>, GestureStep, GestureMemory) -> Void) -> AnyGesture<Value> {
    AnyGesture { step, memory in
      let phase: GesturePhase<Value> = phase(step, memory.first)
      observe(phase, step, memory)
      return phase
    }
  }

  /// Runs an action if the gesture comes to an end in any way, having shown a value.
  func onFinish(_ action: @escaping () -> Void) -> AnyGesture<Value> {
    observed { phase, step, memory in
      if phase.value != nil { step.perform { memory.cleanUp = action } }
      if phase.isOver { step.perform { memory.cleanUp.take()?() } }
    }
  }
}

extension Gesture {
  /// Runs an action whenever the value changes.
  public func onChanged(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> {
    AnyGesture(self).observed { phase, step, memory in
      guard !phase.isOver, let value = phase.value, memory.note.map({ areEquivalent(value, $0) }) != true else {
        return
      }
      memory.note = value
      step.perform { action(value) }
    }
  }

  /// Runs an action when the gesture succeeds.
  public func onEnded(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> {
    AnyGesture(self).observed { phase, step, _ in
      if case .ended(let value) = phase { step.perform { action(value) } }
    }
  }

  /// Changes a `GestureState` whenever the value changes, and resets it when the gesture is over.
  public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  ) -> AnyGesture<Value> {
    onChanged { value in state.change { body(value, &$0, &$1) } }.onFinish(state.reset)
  }

  /// The same gesture, reporting something else.
  public func map<Other>(_ transform: @escaping (Value) -> Other) -> AnyGesture<Other> {
    let base: AnyGesture<Value> = AnyGesture(self)
    return AnyGesture { base.phase($0, $1.first).map(transform) }
  }
}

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
    var (value, transaction): (Value, Transaction) = (wrappedValue, Transaction())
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
