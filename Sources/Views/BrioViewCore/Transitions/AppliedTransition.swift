import Foundation

/// A transition's modifiers around an element that already exists, in one phase.
@MainActor
package final class AppliedTransition {
  package private(set) var phase: TransitionPhase = .identity
  /// Nil while it is at rest.
  private(set) var endTime: Double?

  private let subject: Element
  private let modifier: TransitionElement?
  private let host: HostNode
  /// That of the change which last moved it, for the effects that have none of their own.
  private var animation: Animation?
  private var updateOfLastMove: Int?
  private var endOfInsertion: Double = 0
  /// Where its container last put it.
  private var slot: (frame: CGRect, proposal: ProposedViewSize)?
  private weak var container: Element?

  /// - Parameter elementDidChange: Called when `element` may be another one.
  package init(around subject: Element, in container: Node, elementDidChange: @escaping () -> Void) {
    (self.subject, modifier) = (subject, subject.transitionModifier)
    host = HostNode(at: NodeSite(graph: subject.graph, parent: container, scope: (modifier ?? subject).scope))
    host.elementsDidChange = { [weak host] in
      if host?.children.isEmpty == false { elementDidChange() }
    }
    modifier?.applied = self
  }

  /// Whether inserting or removing an element now would be animated.
  static func isAnimated(_ phase: TransitionPhase, of subject: Element) -> Bool {
    let modifier = subject.transitionModifier
    return (modifier?.transition ?? .opacity).duration(of: phase, under: (modifier ?? subject).transaction.animation)
      > 0
  }

  /// The outermost of the modifiers' elements.
  package var element: Element { host.contentElements.first ?? subject }
  var isLasting: Bool { transition.isLasting }

  /// Shows the view as it is before it appears. It moves on once it has been laid out so.
  func beginInsertion() {
    move(to: .willAppear, timedAs: .willAppear)
    endOfInsertion = endTime ?? 0
  }

  func beginRemoval() {
    let placed = host.children.isEmpty ? subject : element
    slot = (placed.parent?.mirrored(placed.frame) ?? placed.frame, placed.proposal)
    container = placed.parent
    show()
    keepInSlot()
    move(to: .didDisappear, timedAs: .didDisappear)
    keepInSlot()
  }

  func undoRemoval() {
    move(to: .identity, timedAs: .didDisappear)
    endTime = max(endTime ?? 0, endOfInsertion)
  }

  func comeToRest() {
    endTime = nil
    guard phase == .willAppear else { return }
    phase = .identity
    show()
  }

  package func end() { host.unmount() }

  package func place(at origin: CGPoint, proposal: ProposedViewSize) {
    let own = updateOfLastMove == graph.updateNumber ? transition.effects.compactMap { $0.animation ?? nil }.first : nil
    graph.animating(with: own) { element.place(at: origin, proposal: proposal) }
    guard phase == .willAppear else { return }
    phase = .identity
    show()
  }

  /// No container lays out a view that has been removed, so it keeps its middle as its size changes.
  func keepInSlot() {
    guard let (frame, proposal) = slot, element.needsPlacement else { return }
    // The container adopts a new element only later, and its safe area and direction are needed now.
    let (placed, parent) = (element, element.parent)
    placed.parent = parent ?? container
    defer { placed.parent = parent }
    let size = element.size(for: proposal)
    place(
      at: CGPoint(x: frame.minX + (frame.width - size.width) / 2, y: frame.minY + (frame.height - size.height) / 2),
      proposal: proposal)
  }

  /// Brings the modifiers up to date with the transition and the phase.
  package func show() {
    guard let container = host.parent else { return }
    let existing = ExistingElementView(element: subject) { [weak host] environment in
      guard let host, !environment.isIdentical(to: host.environment) else { return }
      host.graph.warn("A transition cannot change the environment, such as the font or the style, of the view inside.")
    }
    let view = transition.effects.reduce(AnyView(existing)) { content, effect in
      let animation = effect.animation ?? self.animation
      let own = animation != nil && effect.phases.contains(phase) ? phase : .identity
      // An animation of no length stops the one that is running, as none at all would not.
      return AnyView(
        AnyView(effect.apply(content, own)).transaction(value: own) { $0.animation = animation ?? .linear(duration: 0) }
      )
    }
    host.show(view, in: modifier?.environment ?? container.environment)
    // The elements are made now, so that they have values to animate from.
    _ = host.contentElements
  }

  private var graph: ViewGraph { subject.graph }
  private var transition: AnyTransition { modifier?.transition ?? .opacity }

  private func move(to new: TransitionPhase, timedAs away: TransitionPhase) {
    (phase, animation, updateOfLastMove) = (new, (modifier ?? subject).transaction.animation, graph.updateNumber)
    endTime = graph.time + transition.duration(of: away, under: animation)
    show()
  }
}
