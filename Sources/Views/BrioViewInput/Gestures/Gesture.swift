@_spi(Engine) import BrioViewCore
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
  public init(_ gesture: some Gesture<Value>) {
    if let erased = gesture as? AnyGesture<Value> {
      self = erased
      return
    }
    if TypeLayout.of(type(of: gesture)).hasSelfContainedProperty {
      Readers.current?.graph.warn(
        "The state and environment of the gesture \(type(of: gesture)) are not connected. Keep them in its view.")
    }
    self = AnyGesture(gesture.body)
  }

  package init(evaluate: @escaping (GestureStep, GestureMemory) -> GesturePhase<Value>) { self.evaluate = evaluate }

  public var body: AnyGesture<Value> { self }

  /// Once it has ended or failed, it stays so, and asks for nothing more.
  package func phase(_ step: GestureStep, _ memory: GestureMemory) -> GesturePhase<Value> {
    if let outcome = memory.outcome as? GesturePhase<Value> { return outcome }
    let phase = evaluate(step, memory)
    if phase.isOver { memory.outcome = phase }
    return phase
  }

  /// The same gesture, with something done on each step.
  func observed(_ observe: @escaping (GesturePhase<Value>, GestureStep, GestureMemory) -> Void) -> AnyGesture<Value> {
    AnyGesture { step, memory in
      let phase = phase(step, memory.first)
      observe(phase, step, memory)
      return phase
    }
  }

  /// Runs an action if the gesture comes to an end in any way, having shown a value.
  package func onFinish(_ action: @escaping () -> Void) -> AnyGesture<Value> {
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

  /// The same gesture, reporting something else.
  public func map<Other>(_ transform: @escaping (Value) -> Other) -> AnyGesture<Other> {
    let base = AnyGesture(self)
    return AnyGesture { base.phase($0, $1.first).map(transform) }
  }
}
