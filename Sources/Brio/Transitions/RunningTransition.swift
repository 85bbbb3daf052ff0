/// A transition under way: a little tree of modifiers around an element that already exists.
@MainActor
struct RunningTransition {
  /// The outermost of those modifiers' elements.
  let element: Element
  let endTime: Double
  private let host: HostNode

  /// Nil if the view just appears or goes, for want of an animation.
  init?(_ phase: TransitionPhase, of subject: Element, around inner: Element, in parent: Node) {
    let graph: ViewGraph = parent.graph
    let trait: Traits.Transition =
      subject.traits.transition
      ?? Traits.Transition(value: .opacity, scope: subject.scope, environment: parent.environment)
    let transaction: Transaction = trait.scope?.transaction ?? graph.transaction
    let timed: [(effect: AnyTransition.Effect, animation: Animation)] =
      (phase == .willAppear ? trait.value.insertion : trait.value.removal).compactMap { effect in
        (effect.animation ?? transaction.animation).map { (effect, $0) }
      }
    guard let duration = timed.map({ $0.animation.duration(until: .invisible) }).max(), duration > 0 else { return nil }

    func view(isActive: Bool) -> AnyView {
      timed.reduce(AnyView(ExistingElementView(element: inner))) { content, step in
        let changed: AnyView = AnyView(step.effect.apply(content, isActive))
        return AnyView(changed.transaction(value: isActive) { $0.animation = step.animation })
      }
    }
    host = HostNode(at: NodeSite(graph: graph, parent: parent, scope: trait.scope))
    host.show(view(isActive: phase == .willAppear), in: trait.environment)
    // The elements are made now, so that they have values to animate from.
    _ = host.contentElements
    host.show(view(isActive: phase != .willAppear), in: trait.environment)
    element = host.contentElements.first ?? inner
    endTime = graph.time + duration
  }

  func end() { host.unmount() }
}
