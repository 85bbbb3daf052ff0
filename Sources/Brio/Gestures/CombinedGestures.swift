/// Two gestures that run at once.
public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture {
  public struct Value {
    public var first: First.Value?
    public var second: Second.Value?
  }

  public var first: First
  public var second: Second

  public init(_ first: First, _ second: Second) { (self.first, self.second) = (first, second) }

  public var body: AnyGesture<Value> {
    AnyGesture { step, memory in
      let one: GesturePhase<First.Value> = AnyGesture(first).phase(step, memory.first)
      let other: GesturePhase<Second.Value> = AnyGesture(second).phase(step, memory.second)
      let value: Value = Value(first: one.value, second: other.value)
      let isOver: Bool = one.isOver && other.isOver
      if one.claimsTouch || other.claimsTouch { return isOver ? .ended(value) : .active(value) }
      return isOver ? .failed : .possible(one.value == nil && other.value == nil ? nil : value)
    }
  }
}

/// One gesture, and then another.
public struct SequenceGesture<First: Gesture, Second: Gesture>: Gesture {
  public enum Value {
    case first(First.Value)
    /// The first has ended. The second's value is nil until that begins.
    case second(First.Value, Second.Value?)
  }

  public var first: First
  public var second: Second

  public init(_ first: First, _ second: Second) { (self.first, self.second) = (first, second) }

  public var body: AnyGesture<Value> {
    AnyGesture { step, memory in
      let lead: GesturePhase<First.Value> = AnyGesture(first).phase(step, memory.first)
      guard case .ended(let outcome) = lead else { return lead.map(Value.first) }
      let handover: Contact = memory.recall(step.contact)
      // A first gesture that ended as the finger lifted leaves the second to the next touch.
      if !handover.isDown, handover.number == step.contact.number {
        return step.hasReached(handover.time + SpatialTapGesture.longestPause)
          ? .failed : .active(.second(outcome, nil))
      }
      let follower: GesturePhase<Second.Value> = AnyGesture(second).phase(step, memory.second)
      let value: Value = .second(outcome, follower.value)
      return follower.isOver ? .ended(value) : .active(value)
    }
  }
}

/// One gesture, or another if that fails.
public struct ExclusiveGesture<First: Gesture, Second: Gesture>: Gesture {
  public enum Value {
    case first(First.Value)
    case second(Second.Value)
  }

  public var first: First
  public var second: Second

  public init(_ first: First, _ second: Second) { (self.first, self.second) = (first, second) }

  public var body: AnyGesture<Value> {
    AnyGesture { step, memory in
      let lead: GesturePhase<First.Value> = AnyGesture(first).phase(step, memory.first)
      if lead.claimsTouch { return lead.map(Value.first) }
      // The second keeps up, but its callbacks wait for the first to fail.
      let before: [() -> Void] = step.effects
      step.effects = memory.recall([])
      let follower: GesturePhase<Second.Value> = AnyGesture(second).phase(step, memory.second)
      memory.note = lead.hasFailed ? [] : step.effects
      step.effects = before + (lead.hasFailed ? step.effects : [])
      return lead.hasFailed ? follower.map(Value.second) : lead.map(Value.first)
    }
  }
}

extension SimultaneousGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
extension SequenceGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
extension ExclusiveGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}

extension Gesture {
  /// This gesture and another, at once.
  public func simultaneously<Other>(with other: Other) -> SimultaneousGesture<Self, Other> {
    SimultaneousGesture(self, other)
  }

  /// This gesture, and then another.
  public func sequenced<Other>(before other: Other) -> SequenceGesture<Self, Other> { SequenceGesture(self, other) }
  /// This gesture, or another if it fails.
  public func exclusively<Other>(before other: Other) -> ExclusiveGesture<Self, Other> { ExclusiveGesture(self, other) }
}
