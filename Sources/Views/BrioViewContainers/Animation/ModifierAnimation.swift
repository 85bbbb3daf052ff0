import BrioViewCore

extension ViewModifier {
  /// Animates this modifier's own changes, and not those of the view inside it.
  public func animation(_ animation: Animation?) -> some ViewModifier {
    transaction { if !$0.disablesAnimations { $0.animation = animation } }
  }

  /// Alters the animation of this modifier's own changes.
  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some ViewModifier {
    AnimatedModifier(base: self, transform: transform)
  }
}

private struct AnimatedModifier<Base: ViewModifier>: ViewModifier {
  let base: Base
  let transform: (inout Transaction) -> Void

  func body(content: Content) -> some View { content.transaction(transform) { $0.modifier(base) } }
}

extension GeometryEffect {
  /// The same effect, which does not move what a `GeometryReader` inside it measures.
  @MainActor @preconcurrency
  public func ignoredByLayout() -> some ViewModifier { UnmeasuredEffect(effect: self) }
}

private struct UnmeasuredEffect<Effect: GeometryEffect>: ViewModifier {
  let effect: Effect

  func body(content: Content) -> some View {
    content.environment(\.layoutIgnoresEffect, false).modifier(effect).environment(\.layoutIgnoresEffect, true)
  }
}
