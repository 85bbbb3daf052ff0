/// Where a view is in its coming or going.
public enum TransitionPhase: Hashable, Sendable {
  /// Where an insertion starts.
  case willAppear
  /// In place, where an insertion ends and a removal starts.
  case identity
  /// Where a removal ends.
  case didDisappear

  /// Whether the view is fully there.
  public var isIdentity: Bool { self == .identity }
  /// -1 before it appears, 0 while it is there, and 1 once it has gone.
  public var value: Double { self == .willAppear ? -1 : self == .identity ? 0 : 1 }
}

/// How a view looks as it is inserted and removed.
@MainActor @preconcurrency
public protocol Transition {
  /// The type of the changed view.
  associatedtype Body: View
  /// Stands for the view that comes or goes.
  typealias Content = ModifierContent<Self>
  /// The view in one phase. The phases are animated between.
  @ViewBuilder func body(content: Content, phase: TransitionPhase) -> Body
}

extension Transition {
  /// Uses this animation, whatever the change was made with.
  public func animation(_ animation: Animation?) -> AnyTransition { AnyTransition(self).animation(animation) }
  /// Both at once.
  public func combined(with other: AnyTransition) -> AnyTransition { AnyTransition(self).combined(with: other) }
  /// Both at once.
  public func combined(with other: some Transition) -> AnyTransition { combined(with: AnyTransition(other)) }
}
