import Foundation

/// Something that the viewer does with a finger or a pointer.
///
/// A stage has no source of input, so a gesture never begins. A view that has one is drawn untouched, with a warning.
@MainActor @preconcurrency
public protocol Gesture<Value> {
  /// What the gesture reports.
  associatedtype Value
}

/// Any gesture that reports some type of value.
public struct AnyGesture<Value>: Gesture {
  fileprivate init() {}
  public init(_ gesture: some Gesture<Value>) {}
}

/// The state of two gestures that run at once.
public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture {
  public struct Value {
    public var first: First.Value?
    public var second: Second.Value?
  }

  public init(_ first: First, _ second: Second) {}
}

/// One gesture, and then another.
public struct SequenceGesture<First: Gesture, Second: Gesture>: Gesture {
  public enum Value {
    case first(First.Value)
    case second(First.Value, Second.Value?)
  }

  public init(_ first: First, _ second: Second) {}
}

extension Gesture {
  public func onChanged(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> { AnyGesture() }
  public func onEnded(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> { AnyGesture() }
  public func simultaneously<Other>(with other: Other) -> SimultaneousGesture<Self, Other> {
    SimultaneousGesture(self, other)
  }
  public func sequenced<Other>(before other: Other) -> SequenceGesture<Self, Other> { SequenceGesture(self, other) }

  public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  )
    -> AnyGesture<Value>
  {
    AnyGesture()
  }
}

/// A value that a gesture changes while it lasts.
@propertyWrapper
public struct GestureState<Value>: DynamicProperty {
  public let wrappedValue: Value
  public var projectedValue: GestureState<Value> { self }

  public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
  public init(initialValue: Value) { wrappedValue = initialValue }
  public init() where Value: ExpressibleByNilLiteral { wrappedValue = nil }
}

/// Which gestures take part when one is added.
public struct GestureMask: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let none: GestureMask = []
  public static let gesture: GestureMask = GestureMask(rawValue: 1)
  public static let subviews: GestureMask = GestureMask(rawValue: 2)
  public static let all: GestureMask = [.gesture, .subviews]
}

/// A stage has no source of input, so these draw the view untouched, with a warning.
extension View {
  public func gesture(_ gesture: (some Gesture)?, including mask: GestureMask = .all) -> some View { awaitingInput() }
  public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    awaitingInput()
  }
  public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    awaitingInput()
  }
  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View { awaitingInput() }
  public func onHover(perform action: @escaping (Bool) -> Void) -> some View { awaitingInput() }
  public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View { awaitingInput() }
  public func allowsHitTesting(_ enabled: Bool) -> some View { awaitingInput() }

  @_disfavoredOverload
  public func onTapGesture(
    count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
  )
    -> some View
  {
    awaitingInput()
  }

  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
    onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View {
    awaitingInput()
  }

  @_disfavoredOverload
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
    perform action: @escaping () -> Void
  ) -> some View {
    awaitingInput()
  }

  func awaitingInput() -> some View {
    warning("No input reaches a scene, so its gestures and controls are drawn untouched.")
  }
}
