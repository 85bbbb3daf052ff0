/// Two gestures that run at once.
public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture {
  /// What each of the two gestures reports.
  public struct Value {
    /// Nil until the first gesture has a value, and if it fails.
    public var first: First.Value?
    /// Nil until the second gesture has a value, and if it fails.
    public var second: Second.Value?
  }

  /// The gesture that is reported as `Value.first`.
  public var first: First
  /// The gesture that is reported as `Value.second`.
  public var second: Second

  /// It ends once both are over, and fails only if both do.
  public init(_ first: First, _ second: Second) { (self.first, self.second) = (first, second) }

  public var body: AnyGesture<Value> {
    AnyGesture { step, memory in
      let one = AnyGesture(first).phase(step, memory.first)
      let other = AnyGesture(second).phase(step, memory.second)
      let value = Value(first: one.value, second: other.value)
      let isOver = one.isOver && other.isOver
      if one.claimsTouch || other.claimsTouch { return isOver ? .ended(value) : .active(value) }
      return isOver ? .failed : .possible(one.value == nil && other.value == nil ? nil : value)
    }
  }
}

/// One gesture, and then another.
public struct SequenceGesture<First: Gesture, Second: Gesture>: Gesture {
  /// How far the sequence has come.
  public enum Value {
    /// The first gesture is still under way.
    case first(First.Value)
    /// The first has ended. The second's value is nil until that begins.
    case second(First.Value, Second.Value?)
  }

  /// The gesture that has to succeed before the other starts.
  public var first: First
  /// The gesture that goes on with the same touch or, if that has lifted, with one that comes within 0.3 s.
  public var second: Second

  /// It fails if the first does, and ends when the second is over.
  public init(_ first: First, _ second: Second) { (self.first, self.second) = (first, second) }

  public var body: AnyGesture<Value> {
    AnyGesture { step, memory in
      let lead = AnyGesture(first).phase(step, memory.first)
      guard case .ended(let outcome) = lead else { return lead.map(Value.first) }
      let handover = memory.recall(step.contact)
      // A first gesture that ended as the finger lifted leaves the second to the next touch.
      if !handover.isDown, handover.number == step.contact.number {
        return step.hasReached(handover.time + SpatialTapGesture.longestPause)
          ? .failed : .active(.second(outcome, nil))
      }
      let follower = AnyGesture(second).phase(step, memory.second)
      let value: Value = .second(outcome, follower.value)
      return follower.isOver ? .ended(value) : .active(value)
    }
  }
}

/// One gesture, or another if that fails.
public struct ExclusiveGesture<First: Gesture, Second: Gesture>: Gesture {
  /// Which of the two gestures has the touch.
  public enum Value {
    /// The preferred gesture has not failed.
    case first(First.Value)
    /// The preferred gesture has failed, and the other has taken over.
    case second(Second.Value)
  }

  /// The gesture that is preferred.
  public var first: First
  /// The gesture whose callbacks wait until the first has failed.
  public var second: Second

  /// It fails only if both do.
  public init(_ first: First, _ second: Second) { (self.first, self.second) = (first, second) }

  public var body: AnyGesture<Value> {
    AnyGesture { step, memory in
      let lead = AnyGesture(first).phase(step, memory.first)
      if lead.claimsTouch { return lead.map(Value.first) }
      // The second keeps up, but its callbacks wait for the first to fail.
      let before = step.effects
      step.effects = memory.recall([])
      let follower = AnyGesture(second).phase(step, memory.second)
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
