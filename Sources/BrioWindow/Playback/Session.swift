import Brio

/// The life of one window: a loop that takes what has arrived, runs the frames that are due, paints, and sleeps.
@MainActor
final class Session {
  let title: String
  let options: PlayOptions
  let report: @MainActor (String) -> Void
  let desktop: any Desktop
  let input: InputQueue
  let overlay: Overlay = Overlay()
  var layout: WindowLayout
  var transport: Transport?
  /// Set while the scrubber is held: whether to play on when it is let go.
  var playsAfterScrubbing: Bool?
  var isClosed: Bool = false

  private let alarm: Alarm = Alarm()
  private let recording: InputRecording?
  private var events: [(event: DesktopEvent, wallTime: Double)] = []
  private var contents: [Player.Content] = []
  /// The sizes that the window has been asked to take, whose echoes are not the viewer's doing.
  private var requestedSizes: [PixelSize] = []
  private var reported: Set<Diagnostic> = []
  /// A source that has failed keeps its last frame.
  private var hasFailed: Bool = false

  init(title: String, options: PlayOptions, sizedFor source: FrameSource, report: @escaping @MainActor (String) -> Void)
    async throws
  {
    (self.title, self.options, self.report) = (title, options, report)
    recording = try options.recording.map(InputRecording.init)
    let desktop: any Desktop = try await connectToDesktop()
    (self.desktop, input) = (desktop, InputQueue(desktop: desktop))
    let hasScrubber: Bool = options.hasControls && options.length(of: source) != nil
    var size: CGSize = source.stage?.settings.script.startingSize ?? options.size ?? source.size
    if hasScrubber, source.stage == nil, options.size == nil { size.width = max(size.width, Scrubber.fullWidth) }
    do {
      layout = try WindowLayout(size: size, scale: options.scale, hasScrubber: hasScrubber, screen: desktop.screen)
    } catch {
      await desktop.close()
      throw error
    }
  }

  func enqueue(_ new: [Player.Content]) {
    contents += new
    alarm.ring()
  }

  func run() async throws {
    let painter: Painter = Painter(desktop: desktop, threads: options.threads)
    var failure: (any Error)?
    do { try await play(with: painter) } catch { failure = error }
    await painter.stop()
    await desktop.close()
    if let recording, let transport, let performance = transport.performance as? StagePerformance {
      try recording.write(performance, until: transport.time)
      report("Recorded \(recording.url.relativePath).")
    }
    transport = nil
    if let failure { throw failure }
  }

  func restart() async throws {
    try await transport?.restart()
    if hasFailed { (hasFailed, overlay.error) = (false, nil) }
  }

  func adopt(_ surface: Surface) async throws {
    let before: Viewport = layout.viewport
    layout.surface = surface
    if let index: Int = requestedSizes.firstIndex(of: surface.size) {
      requestedSizes.removeFirst(index + 1)
      guard requestedSizes.isEmpty else { return }
    }
    guard let transport, layout.viewport != before else { return }
    try await transport.performance.fit(layout.viewport)
    // A scene needs a frame in which to lay itself out.
    if transport.isPaused, transport.performance is StagePerformance { try await transport.step(by: 1) }
  }

  private func play(with painter: Painter) async throws {
    let receive: @Sendable (DesktopEvent) -> Void = { [weak self] event in
      let time: Double = wallTime
      DispatchQueue.main.async { [weak self] in
        self?.events.append((event, time))
        self?.alarm.ring()
      }
    }
    let tracker: HeadTracker? = try options.headTrackerPort.map {
      try HeadTracker(port: UInt16($0)) { receive(.tilt($0, from: .headTracker)) }
    }
    defer { withExtendedLifetime(tracker) {} }
    let wanted: PixelSize = layout.surface.size
    layout.surface = try await desktop.openWindow(
      title: title, width: wanted.width, height: wanted.height, receive: receive)
    if layout.surface.pixelsPerUnit != 1 { resizeWindow(to: layout.preferredSize) }
    if case .source(let first) = contents.first {
      contents.removeFirst()
      try await start(first)
    }
    while true {
      try Task.checkCancellation()
      try await takeTurn()
      if isClosed { return }
      var picture: Picture = transport?.performance.picture ?? Picture()
      picture.append(contentsOf: try await overlay.picture(for: transport, in: layout))
      painter.paint(picture, size: layout.surface.size, background: background.overWhite)
      await reportWarnings()
      await alarm.sleep(until: [hasFailed ? nil : transport?.nextTick, overlay.nextChange].compactMap { $0 }.min())
    }
  }

  var background: RGBA { (options.background ?? transport?.performance.background ?? .white).clamped }

  private func takeTurn() async throws {
    while !contents.isEmpty {
      switch contents.removeFirst() {
      case .error(let message): overlay.error = message
      case .source(let source): _ = try await succeeds { try await start(source) }
      }
    }
    let arrived: [(event: DesktopEvent, wallTime: Double)] = events
    events = []
    for (index, (event, time)) in arrived.enumerated() {
      // Seeking may be slow, and only where the scrubber ends up matters.
      if playsAfterScrubbing != nil, case .move = event, case .move = arrived.dropFirst(index + 1).first?.event {
        continue
      }
      if try await !succeeds({ try await handle(event, at: time) }) { hasFailed = true }
    }
    if !hasFailed, try await !succeeds({ try await transport?.tick() }) { hasFailed = true }
  }

  /// Shows and reports an error in place of throwing it.
  private func succeeds(_ work: () async throws -> Void) async throws -> Bool {
    do {
      try await work()
      return true
    } catch {
      try Task.checkCancellation()
      overlay.error = "\(error)"
      report("error: \(error)")
      return false
    }
  }

  private func start(_ renderable: any Renderable) async throws {
    let source: FrameSource = await renderable.frameSource
    try options.check(for: source)
    let length: Double? = options.length(of: source)
    var layout: WindowLayout = layout
    layout.hasScrubber = options.hasControls && length != nil
    let performance: any Performance = makePerformance(of: renderable, source: source, in: layout.viewport)
    let next: Transport = Transport(performance, length: length, loops: recording == nil, input: input)
    let before: (time: Double, isPaused: Bool)? = transport.map { ($0.time, $0.isPaused) }
    try await next.restart()
    if let before, let length, before.time < length {
      try await next.setPaused(before.isPaused)
      try await next.seek(to: before.time)
    }
    self.layout.hasScrubber = layout.hasScrubber
    (transport, hasFailed, overlay.error, reported) = (next, false, nil, [])
  }

  private func makePerformance(of renderable: any Renderable, source: FrameSource, in viewport: Viewport)
    -> any Performance
  {
    let rate: Double = options.frameRate ?? min(layout.surface.refreshRate, PlayOptions.frameRates.upperBound)
    guard let stage: Stage = source.stage else {
      return PlayheadPerformance(renderable, source: source, viewport: viewport, frameRate: rate)
    }
    let performance: StagePerformance = StagePerformance(
      stage, viewport: viewport, frameRate: rate, desktop: desktop, input: input)
    performance.didResize = { [weak self] in self?.resizeWindow(to: $0) }
    performance.didWake = { [weak self] in
      self?.alarm.ring()
      return self?.transport?.time
    }
    return performance
  }

  private func resizeWindow(to size: CGSize) {
    layout.preferredSize = size
    let pixels: PixelSize = layout.windowSize(for: size)
    guard pixels != requestedSizes.last ?? layout.surface.size else { return }
    requestedSizes.append(pixels)
    desktop.resizeWindow(to: pixels)
  }

  private func reportWarnings() async {
    guard let found: [Diagnostic] = await transport?.performance.diagnostics, found.count > reported.count else {
      return
    }
    for diagnostic in found where reported.insert(diagnostic).inserted { report("warning: \(diagnostic)") }
  }
}

extension PlayOptions {
  fileprivate func length(of source: FrameSource) -> Double? { duration ?? (source.isStill ? nil : source.duration) }
}
