import Foundation
import Synchronization

/// A scene of views, to be rendered as an image or a video.
///
/// ```swift
/// try await Stage(size: CGSize(width: 200, height: 200)) { Loader() }
///   .export(to: URL(filePath: "loader.mp4"), options: RenderOptions(scale: 2, frames: .duration(4)))
/// ```
///
/// Each rendering runs the scene afresh, from time 0, on a clock of its own. Views run on the main actor; drawing and
/// encoding do not, so one stage can be rendered from many tasks at once.
public final class Stage: Renderable {
  private let size: CGSize
  package let settings: StageSettings
  package let content: @MainActor @Sendable () -> any View
  fileprivate let background: RGBA?
  private let found: Mutex<[Diagnostic]>
  private let unreadParameters: Mutex<Set<String>?> = Mutex(nil)
  private let duration: Double?

  /// Keeps the closure, which makes the views anew for each rendering.
  ///
  /// - Parameter size: In points, unless the script or the options of a rendering give another.
  /// - Parameter duration: The seconds that are rendered unless frames are chosen.
  /// - Parameter background: Laid under each frame, unless a rendering gives another. By default the colour scheme's.
  /// - Parameter diagnostics: What is already known to be wrong with the scene's data. It counts in strict mode.
  public init(
    size: CGSize = CGSize(width: 390, height: 844), duration: Double? = nil, background: RGBA? = nil,
    settings: StageSettings = StageSettings(), diagnostics: [Diagnostic] = [],
    @ViewBuilder content: @escaping @MainActor @Sendable () -> some View
  ) {
    self.size = size
    self.duration = duration
    self.background = background
    found = Mutex(diagnostics)
    self.settings = settings
    self.content = content
  }

  /// What its renderings so far could not draw as it was meant.
  public var diagnostics: [Diagnostic] {
    found.withLock { $0 } + (unreadParameters.withLock { $0 } ?? []).sorted().map(ParameterTable.diagnostic)
  }

  /// The seconds that are rendered unless frames are chosen. If none were given: 5, or to 1.5 past the script's end
  /// if that is longer.
  public var defaultDuration: Double { duration ?? max(5, settings.script.duration + 1.5) }

  public var frameSource: FrameSource {
    let canvas: CGSize? = settings.script.stageSize
    var source: FrameSource = FrameSource(
      size: canvas ?? size, defaultDuration: defaultDuration, background: background ?? settings.colorScheme.background
    ) { [self] viewport in StagePlayhead(stage: self, viewport: viewport, canvas: canvas) }
    source.stage = self
    return source
  }

  @MainActor
  fileprivate func start(in viewport: Viewport, soundtrack: Soundtrack?) -> LiveStage {
    LiveStage(
      proposal: ProposedViewSize(viewport.size), scale: viewport.scale, settings: settings,
      sounds: SoundPlayer(soundtrack: soundtrack ?? Soundtrack()),
      drawingWarnings: DrawingWarnings { self.report([$0]) }, content: content)
  }

  @MainActor
  fileprivate func report(on live: LiveStage) {
    let unread: Set<String> = live.clock[ParameterTable.self]?.unreadKeys ?? []
    unreadParameters.withLock { $0 = $0?.intersection(unread) ?? unread }
    report(live.diagnostics)
  }

  fileprivate func report(_ diagnostics: [Diagnostic]) {
    found.withLock { known in known += diagnostics.filter { !known.contains($0) } }
  }
}

/// Reaches a late frame by running all those before it, without their pixels, so that it is the same in any selection.
private final class StagePlayhead: Playhead, Sendable {
  let soundtrack: Soundtrack?
  private let stage: Stage
  private let viewport: Viewport
  private let canvas: CGSize?
  private let scheme: Mutex<ColorScheme?> = Mutex(nil)
  @MainActor private var live: LiveStage?
  @MainActor private var nextFrame: Int = 0

  init(stage: Stage, viewport: Viewport, canvas: CGSize?) {
    (self.stage, self.viewport, self.canvas) = (stage, viewport, canvas)
    soundtrack = Soundtrack { stage.report([$0]) }
  }

  var background: RGBA? { stage.background ?? scheme.withLock { $0?.background } }
  var runningAhead: (any Playhead & Sendable)? { self }

  nonisolated(nonsending) func picture(at time: Double) async throws -> Picture {
    try await run(to: time)
  }

  nonisolated(nonsending) func gatherSounds(until time: Double) async throws {
    // What is due at the very end belongs to the frame that would come next.
    try await live?.clock.advance(to: time - 1e-6)
  }

  @MainActor
  private func run(to time: Double) async throws -> Picture {
    let live: LiveStage = live ?? stage.start(in: viewport, soundtrack: soundtrack)
    self.live = live
    defer { stage.report(on: live) }
    while case let earlier = Double(nextFrame) / viewport.frameRate, earlier <= time + 1e-9 {
      nextFrame += 1
      guard earlier < time - 1e-9 else { break }
      try Task.checkCancellation()
      try await live.advance(to: earlier)
      _ = live.picture()
    }
    try await live.advance(to: time)
    scheme.withLock { $0 = live.colorScheme }
    return viewport.fitting(live.picture(), of: live.stageSize, on: canvas)
  }
}

extension ColorScheme {
  package var background: RGBA { self == .light ? .white : .black }
}
