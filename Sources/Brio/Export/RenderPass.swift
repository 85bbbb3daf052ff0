/// The one loop from a source to its frames, which every way of rendering goes through.
struct RenderPass: Sendable {
  let plan: RenderPlan
  private let renderable: any Renderable
  private let source: FrameSource

  init(_ renderable: any Renderable, options: RenderOptions, target: RenderPlan.Target) async throws {
    self.renderable = renderable
    source = await renderable.frameSource
    plan = try RenderPlan(source: source, options: options, target: target)
    try await checkStrictness()
  }

  /// Blocks while it rasterises, so it belongs on a `RenderThread`.
  func draw(_ body: (Bitmap, RenderProgress) async throws -> Void) async throws {
    var viewport: Viewport = plan.viewport
    viewport.frameRate = plan.schedule.frameRate
    let playhead: any Playhead = source.makePlayhead(viewport)
    let renderer: Renderer = Renderer(threads: plan.options.threads)
    for (index, number) in plan.frameNumbers.enumerated() {
      try Task.checkCancellation()
      let picture: Picture = try await playhead.picture(at: plan.schedule.time(ofFrame: number))
      let background: RGBA = (plan.options.background == nil ? playhead.background : nil) ?? plan.background
      let frame: Bitmap = try renderer.renderUnlessCancelled(
        picture, width: viewport.pixelWidth, height: viewport.pixelHeight, background: background)
      try await body(frame, RenderProgress(completedFrames: index + 1, totalFrames: plan.frameCount))
    }
    // A source may find more to report as it runs.
    try await checkStrictness()
  }

  /// For a plan of one frame.
  func onlyFrame() async throws -> Bitmap {
    var result: Bitmap = Bitmap(width: 1, height: 1)
    try await draw { frame, _ in result = frame }
    return result
  }

  /// Fills the staged files, without committing them.
  func write(_ format: MediaFormat, to files: StagedFiles, progress: (RenderProgress) async -> Void) async throws {
    let writer: any FrameWriter = try plan.encoding(as: format).makeWriter(to: files)
    defer { writer.stop() }
    try await draw { frame, position in
      try writer.append(frame)
      await progress(position)
    }
    try writer.finish()
  }

  private func checkStrictness() async throws {
    guard plan.options.isStrict, let first: Diagnostic = await renderable.diagnostics.first else { return }
    throw BrioError(.badInput, "Strict mode allows no warnings. \(first.message)", at: first.location)
  }
}
