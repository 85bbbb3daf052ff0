import BrioClock
import BrioFiles
import BrioPicture
import Foundation

/// What all the nodes and elements of one stage share, and the loop that brings them up to date.
///
/// A view value becomes a `Node`, which holds its identity and state. Nodes yield `Element`s, which are laid out and
/// drawn. They are two trees because a modifier on a group is one node, but applies to each of the group's elements.
@MainActor
package final class ViewGraph {
  /// The graphs that have changes to apply.
  private static var waiting: [ViewGraph] = []
  /// Updates that keep causing further ones are left for the next frame after this many rounds.
  private static let roundLimit: Int = 64

  package let clock: StageClock
  package let services: StageServices
  /// Lays out the root element, if it needs it, and says whether it did.
  package var layOut: () -> Bool = { false }
  /// That of the update in progress.
  package private(set) var transaction = Transaction()
  package private(set) var updateNumber: Int = 0
  let matchedGeometry = MatchedGeometryRegistry()
  let departures = Departures()
  /// Told when there is something to update, which code off the stage's clock can cause at any time.
  package var didBecomeDirty: () -> Void = {}
  /// The alignments for which some view has set a guide. No others need be looked for.
  var explicitAlignments: Set<AlignmentKey> = []
  /// How many shaders that follow the time have been resolved. A canvas that adds to it is drawn again for each frame.
  package var timedPaintCount: Int = 0
  /// Until these are set, layout need not look for either.
  var hasSafeArea: Bool = false
  var hasRightToLeftViews: Bool = false
  /// The grid to which frames are rounded when they are drawn, if any.
  package var pixelsPerPoint: CGFloat?
  /// Changes whenever any view's `zIndex` does.
  var zIndexVersion: Int = 0

  private var parts: [ObjectIdentifier: AnyObject] = [:]
  private var preparations: [() -> Void] = []
  private var dirtyNodes: [Node] = []
  private var remadeByLayout: Set<ObjectIdentifier> = []
  private var frameListeners: [() -> Void] = []
  private var layoutObservers: [WeakObserver] = []
  private var preferenceVersions: [ObjectIdentifier: Int] = [:]
  private var coverings: Int = 0
  private var placements: [() -> Void] = []
  private var layoutActions: [() -> Void] = []
  private var actions: [() -> Void] = []
  private var nextTransaction: Transaction?
  private var isUpdating: Bool = false
  private var isSettling: Bool = false

  package init(services: StageServices, startDate: Date) {
    self.services = services
    clock = StageClock(startDate: startDate, seed: services.seed, owner: services)
    services.graph = self
  }

  /// The graph's one object of a type that the core does not know, such as its input router. It is made on first use.
  package func part<Part: AnyObject>(_ make: @autoclosure () -> Part) -> Part {
    if let part = parts[ObjectIdentifier(Part.self)] as? Part { return part }
    let part = make()
    parts[ObjectIdentifier(Part.self)] = part
    return part
  }

  package var time: Double { clock.now }
  /// Changes with every update, and whenever one becomes due.
  package var revision: Int { 2 * updateNumber + (nextTransaction == nil ? 0 : 1) }
  package var needsFrame: Bool { nextTransaction != nil || !frameListeners.isEmpty || !actions.isEmpty }

  /// Applies what has changed so far, so that changes with another transaction are not mixed up with it.
  static func updateAllWaiting() {
    for graph in waiting { graph.update() }
  }

  func markDirty(_ node: Node) {
    dirtyNodes.append(node)
    setNeedsUpdate()
  }

  func setNeedsUpdate() {
    if nextTransaction == nil {
      Self.waiting.append(self)
      didBecomeDirty()
    }
    if nextTransaction?.animation == nil { nextTransaction = Transaction.current }
  }

  /// For a node that makes its content during layout. Those inside it wait for that, as they would for any outer view.
  func contentWillBeRemadeByLayout(of node: Node) { remadeByLayout.insert(ObjectIdentifier(node)) }

  /// Has the node updated again for the next frame. It must ask anew each time.
  func updateOnNextFrame(_ node: Node) { frameListeners.append { node.invalidate() } }
  /// Runs at the start of the next frame, before any update.
  package func onNextFrame(_ action: @escaping () -> Void) { frameListeners.append(action) }

  /// The observer is told after each layout, for as long as it lives.
  package func addLayoutObserver(_ observer: any LayoutObserver) {
    layoutObservers.append(WeakObserver(observer: observer))
  }

  func preferenceDidChange(_ key: Any.Type) { preferenceVersions[ObjectIdentifier(key), default: 0] += 1 }
  func allPreferencesDidChange() { coverings += 1 }
  /// Stays the same for as long as no view that sets the preference is updated.
  func preferenceVersion(_ key: Any.Type) -> Int { coverings + (preferenceVersions[ObjectIdentifier(key)] ?? 0) }

  /// Runs the scene's code, such as `onAppear`, once the update is over and it is safe to change state.
  package func afterUpdate(_ action: @escaping () -> Void) { actions.append(action) }

  /// For an element whose content has to be laid out again, though nothing around it does.
  package func placeAgain(_ placement: @escaping () -> Void) {
    placements.append(placement)
    if !isUpdating { setNeedsUpdate() }
  }

  /// Runs once the nodes are up to date, so that layout finds what it does already done.
  package func beforeNextLayout(_ action: @escaping () -> Void) {
    preparations.append(action)
    if !isUpdating { setNeedsUpdate() }
  }

  /// Runs within the next update, under its transaction, once layout has caught up with the changes so far.
  package func afterNextLayout(_ action: @escaping () -> Void) {
    layoutActions.append(action)
    setNeedsUpdate()
  }

  /// Has what `body` changes follow an animation other than the update's. Nil changes nothing.
  package func animating(with animation: Animation?, _ body: () -> Void) {
    let own = transaction.animation
    transaction.animation = animation ?? own
    body()
    transaction.animation = own
  }

  /// Names something that cannot be drawn as it was meant, once.
  package func warn(_ message: String) { services.warnings.add(Diagnostic(message)) }

  /// Builds the first views, as an update.
  package func start(_ mount: () -> Void) {
    setNeedsUpdate()
    // What the first layout leads to, such as a preferred colour scheme, is part of how the scene starts.
    nextTransaction?.disablesAnimations = true
    update(beginningWith: mount)
    settle()
  }

  /// Makes a change that comes from outside the views, as an update.
  package func changeFromOutside(_ change: () -> Void) {
    setNeedsUpdate()
    update(beginningWith: change)
  }

  /// State that is changed while a frame is drawn waits for the next frame.
  package func drawing(_ draw: () -> Picture) -> Picture {
    isUpdating = true
    defer { isUpdating = false }
    return draw()
  }

  package func beginFrame() {
    let listeners = frameListeners
    frameListeners.removeAll(keepingCapacity: true)
    for listener in listeners { listener() }
    settle()
  }

  /// Updates, and runs the actions that follow from it, until nothing is left.
  package func settle() {
    guard !isSettling, !isUpdating else { return }
    isSettling = true
    defer { isSettling = false }
    for _ in 0..<Self.roundLimit {
      update()
      guard !actions.isEmpty || nextTransaction != nil else { return }
      let batch = actions
      actions = []
      clock.run { for action in batch { action() } }
    }
    warn("The views keep changing their state in answer to their own updates; the rest waits for the next frame.")
  }

  package func stop() {
    departures.stop()
    Self.waiting.removeAll { $0 === self }
    preparations = []
    (dirtyNodes, frameListeners, actions, placements, layoutActions, layOut) = ([], [], [], [], [], { false })
  }

  private func update(beginningWith first: () -> Void = {}) {
    guard !isUpdating, let next = nextTransaction else { return }
    nextTransaction = nil
    Self.waiting.removeAll { $0 === self }
    isUpdating = true
    transaction = next
    updateNumber += 1
    defer {
      clock.run(departures.updateDidEnd)
      isUpdating = false
      transaction = Transaction()
      updateNumber += 1
    }
    clock.run {
      first()
      for round in 0..<Self.roundLimit {
        // Outermost first: a view that is evaluated again may update or remove those inside it.
        let nodes = dirtyNodes.sorted { $0.depth < $1.depth }
        dirtyNodes.removeAll(keepingCapacity: true)
        for node in nodes {
          if waitsForLayout(node) { dirtyNodes.append(node) } else { node.updateIfDirty() }
        }
        remadeByLayout = []
        while let preparation = preparations.popLast() { preparation() }
        let removals = departures.undecided.count
        let didLayOut = layOut() || !placements.isEmpty
        let inner = placements
        placements = []
        for placement in inner { placement() }
        departures.decide(first: removals)
        guard didLayOut || !nodes.isEmpty || !preparations.isEmpty || round == 0 else { return }
        let batch = layoutActions
        layoutActions = []
        for action in batch { action() }
        layoutObservers.removeAll { $0.observer == nil }
        for entry in layoutObservers { entry.observer?.layoutDidFinish() }
      }
      setNeedsUpdate()
    }
  }

  private func waitsForLayout(_ node: Node) -> Bool {
    // Only layout tells whether a view that has been removed lives on in a transition.
    if !node.isPresent, !departures.undecided.isEmpty { return true }
    return !remadeByLayout.isEmpty
      && node.lineage.dropFirst().contains { remadeByLayout.contains(ObjectIdentifier($0)) }
  }
}

/// Something that depends on where other views have ended up.
@MainActor
package protocol LayoutObserver: AnyObject {
  func layoutDidFinish()
}

private struct WeakObserver {
  weak var observer: (any LayoutObserver)?
}
