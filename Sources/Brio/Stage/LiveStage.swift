import Foundation

/// One run of a scene, which only moves forward in time.
@MainActor
package final class LiveStage {
  package let clock: StageClock
  /// In points. Nil gives the scene its ideal size along that axis.
  private var proposal: ProposedViewSize
  private let fillsProposal: Bool
  package let clipboard: Clipboard = Clipboard()
  /// What the scene has played so far, on the stage's clock.
  package nonisolated let soundtrack: Soundtrack
  let graph: ViewGraph
  let host: HostNode
  /// That which the scene prefers, or else that of the settings.
  package private(set) var colorScheme: ColorScheme
  private var root: any View = EmptyView()
  private var isAnimating: Bool = true

  /// - Parameter fillsProposal: Centres the scene in the size proposed. Otherwise the stage takes the scene's size.
  package init(
    proposal: ProposedViewSize, fillsProposal: Bool = true, scale: Double = 1,
    settings: StageSettings = StageSettings(), sounds: SoundPlayer = SoundPlayer(),
    drawingWarnings: DrawingWarnings = DrawingWarnings(),
    content: @MainActor () -> any View
  ) {
    clock = StageClock(startDate: settings.startDate, seed: settings.seed)
    graph = ViewGraph(clock: clock, settings: settings, drawingWarnings: drawingWarnings)
    host = HostNode(at: NodeSite(graph: graph, parent: nil, scope: nil))
    // A scene that starts at another size than its script's would already have gone its own way.
    var proposal: ProposedViewSize = proposal
    for entry in settings.script.entries.prefix(while: { $0.time == 0 }) {
      if case .resize(let size) = entry.event { proposal = ProposedViewSize(size) }
    }
    self.proposal = proposal
    self.fillsProposal = fillsProposal
    colorScheme = settings.colorScheme
    soundtrack = sounds.soundtrack
    sounds.assets = settings.assets
    clock[SoundPlayer.self] = sounds

    var environment: EnvironmentValues = EnvironmentValues()
    environment.graph = graph
    environment.displayScale = scale
    environment.accessibilityReduceMotion = settings.reducesMotion
    environment.containerSize = proposal.replacingUnspecifiedDimensions()
    clock[ScreenMetrics.self] = ScreenMetrics(size: environment.containerSize, scale: scale)
    clock[ParameterTable.self] = ParameterTable(values: settings.parameters)
    clock[Clipboard.self] = clipboard
    graph.layOut = { [weak self] in self?.layOut() ?? false }
    clock.didRunSceneCode = { [weak graph] in graph?.settle() }
    let given: any View = clock.run(content)
    let scene: AnyView = AnyView(given)
    root = PreferenceReader<PreferredColorSchemeKey> { [weak self] preferred in
      let scheme: ColorScheme = preferred.flatMap { $0 } ?? settings.colorScheme
      self?.colorScheme = scheme
      return VStack { scene }.environment(\.colorScheme, scheme)
    }
    graph.start { host.show(root, in: environment) }
    schedule(settings.script.entries)
  }

  isolated deinit {
    host.unmount()
    graph.stop()
    clock.stop()
  }

  package var diagnostics: [Diagnostic] { graph.diagnostics + graph.drawingWarnings.all + soundtrack.diagnostics }
  /// In points: what it was given, or what a `resize` has made it since.
  package var stageSize: CGSize { host.environment.containerSize }
  /// The size that the scene has chosen.
  package var contentSize: CGSize { rootElement?.frame.size ?? .zero }
  var rootElement: Element? { host.contentElements.first }

  /// Runs all that is due up to a time, each thing at its own moment, and then brings the views up to date for a frame.
  package func advance(to time: Double) async throws {
    graph.settle()
    try await clock.advance(to: time)
    graph.beginFrame()
    clock.run { graph.input.updateHover(root: rootElement) }
    graph.settle()
    // The frame's own updates may have started tasks, or asked for something to be done at once.
    try await clock.advance(to: time)
  }

  /// The frame at the present time, in points. This runs `Canvas` closures, so a replay has to call it too.
  package func picture() -> Picture {
    var moment: Moment = Moment(time: clock.now)
    defer { isAnimating = moment.isMoving }
    var picture: Picture = clock.run { graph.drawing { rootElement?.picture(&moment) ?? Picture() } }
    if graph.settings.showsTouches { picture.append(contentsOf: graph.input.marks.picture(&moment)) }
    return picture
  }

  /// When the scene can next look other than its last picture: now, at a later time, or never without input.
  package var nextChange: Double? { isAnimating || graph.needsFrame ? clock.now : clock.nextEventTime }

  /// Calls the action when a view or a task has something to do. That is how a host which sleeps until `nextChange`
  /// learns of changes that come from off the stage's clock. For a view, the call comes before it is updated.
  package func whenWoken(_ action: @escaping @MainActor () -> Void) {
    graph.didBecomeDirty = action
    clock.whenTaskWakes(action)
  }

  /// Sets the pixels per point.
  package func setScale(_ scale: Double) {
    clock[ScreenMetrics.self]?.scale = scale
    changeEnvironment { $0.displayScale = scale }
  }

  func resize(to size: CGSize) {
    guard proposal != ProposedViewSize(size) else { return }
    proposal = ProposedViewSize(size)
    clock[ScreenMetrics.self]?.size = size
    rootElement?.setNeedsLayout()
    changeEnvironment { $0.containerSize = size }
  }

  func changeEnvironment(_ change: (inout EnvironmentValues) -> Void) {
    var environment: EnvironmentValues = host.environment
    change(&environment)
    graph.changeFromOutside { host.show(root, in: environment.compacted) }
  }

  private func layOut() -> Bool {
    guard let root = rootElement, root.needsPlacement else { return false }
    let size: CGSize = root.size(for: proposal)
    let stage: CGRect = CGRect(size: fillsProposal ? proposal.replacingUnspecifiedDimensions(by: size) : size)
    root.place(at: UnitPoint.center.origin(of: size, pinnedAt: UnitPoint.center.point(in: stage)), proposal: proposal)
    return true
  }
}

extension EnvironmentValues {
  private enum ContainerSizeKey: EnvironmentKey { static var defaultValue: CGSize { .zero } }

  /// That of the nearest scroll view, or else of the stage.
  var containerSize: CGSize {
    get { self[ContainerSizeKey.self] }
    set { self[ContainerSizeKey.self] = newValue }
  }
}
