/// Holds a view's transition for the container that applies it.
package final class TransitionElement: WrapperElement, ConfigurableElement {
  package private(set) var transition: AnyTransition = .opacity
  package private(set) var environment = EnvironmentValues()
  package weak var applied: AppliedTransition?
  package weak var container: ChildList?

  package func configure(_ transition: AnyTransition, in environment: EnvironmentValues) {
    let showsAtRest = transition.isLasting || self.transition.isLasting
    (self.transition, self.environment) = (transition, environment)
    guard showsAtRest else { return }
    if let applied { applied.show() } else { container?.setNeedsElements() }
  }

  package override var transitionModifier: TransitionElement? { content.transitionModifier ?? self }
}

extension View {
  /// Sets how the view is inserted and removed. The default is to fade.
  public func transition(_ transition: AnyTransition) -> some View {
    wrapped(in: TransitionElement.self, transition)
  }

  /// Sets how the view is inserted and removed.
  @_disfavoredOverload
  public func transition(_ transition: some Transition) -> some View { self.transition(AnyTransition(transition)) }
}
