import BrioClock

/// A view that animates through phases: for ever, or once round each time a trigger changes.
public struct PhaseAnimator<Phase: Equatable, Content: View>: PrimitiveView {
  fileprivate let phases: [Phase]
  fileprivate let trigger: (any Equatable)?
  fileprivate let content: (Phase) -> Content
  fileprivate let animation: (Phase) -> Animation?

  /// Goes round the phases for ever, each as soon as the animation to the one before is over.
  ///
  /// - Parameter animation: Gives the animation that leads to a phase.
  public init(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    (self.phases, trigger, self.content, self.animation) = (Array(phases), nil, content, animation)
  }

  /// Rests in the first phase, and goes once round each time the trigger changes.
  ///
  /// - Parameter animation: Gives the animation that leads to a phase.
  public init(
    _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    (self.phases, self.trigger, self.content, self.animation) = (Array(phases), trigger, content, animation)
  }

  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { PhaseNode(self, at: site) }
}

/// Stands for the view that an animator modifier is applied to.
public typealias PlaceholderContentView<Value> = ModifierContent<Value>

extension View {
  /// Animates this view through phases for ever.
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    PhaseAnimator(phases, content: { content(ModifierContent(content: self), $0) }, animation: animation)
  }

  /// Animates this view once round its phases each time a trigger changes.
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    PhaseAnimator(
      phases, trigger: trigger, content: { content(ModifierContent(content: self), $0) }, animation: animation)
  }
}

/// Notices when a value of any type changes.
@MainActor
struct TriggerWatcher {
  private var last: (any Equatable)?

  mutating func hasChanged(to trigger: (any Equatable)?) -> Bool {
    defer { last = trigger }
    guard let trigger, let last else { return false }
    return !areEquivalent(trigger, last)
  }
}

private final class PhaseNode<Phase: Equatable, Content: View>: ViewNode<PhaseAnimator<Phase, Content>> {
  private lazy var inner = TransactionScope(graph: graph, outer: scope)
  private var watcher = TriggerWatcher()
  private var index: Int = 0
  private var nextStep: StageClock.Event?
  private var isStepDue: Bool = false

  override var scopeForChildren: TransactionScope? { inner }

  override func update() {
    guard !view.phases.isEmpty else { return removeOnlyChild() }
    index = min(index, view.phases.count - 1)
    if watcher.hasChanged(to: view.trigger) { (index, isStepDue) = (0, true) }
    if children.isEmpty, view.trigger == nil { scheduleStep(after: 0) }
    if isStepDue { step() }
    setChild(trackingReads { view.content(view.phases[index]) })
  }

  override func didUnmount() { nextStep?.cancel() }

  private func step() {
    isStepDue = false
    nextStep?.cancel()
    index = (index + 1) % view.phases.count
    let animation = view.animation(view.phases[index])
    inner.change = { $0.animation = animation }
    inner.onlyInUpdate = graph.updateNumber
    // A phase without an animation still has to be seen.
    if view.trigger == nil || index != 0 { scheduleStep(after: max(animation?.duration(until: .logical) ?? 0, 1 / 60)) }
  }

  private func scheduleStep(after delay: Double) {
    guard delay.isFinite else { return }
    nextStep = graph.clock.schedule(at: graph.time + delay) { [weak self] in
      self?.isStepDue = true
      self?.invalidate()
    }
  }
}
