import BrioVector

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
    let playhead: any Playhead = makePlayhead()
    playhead.soundtrack?.skip(to: .max)
    try await draw(from: playhead, body)
    // A source may find more to report as it runs.
    try await checkStrictness()
  }

  /// Like `draw`, in a fixed random order. A source that only runs forward makes all its pictures first.
  func drawShuffled(_ body: (Bitmap, RenderProgress) async throws -> Void) async throws {
    let (playhead, renderer): (any Playhead, Renderer) = (makePlayhead(), Renderer(threads: plan.options.threads))
    playhead.soundtrack?.skip(to: .max)
    var made: [(picture: Picture, background: RGBA)] = []
    if !source.isSeekable { try await play(playhead) { picture, background, _ in made.append((picture, background)) } }
    for (count, index) in Self.shuffledIndices(count: plan.frameCount).enumerated() {
      let next: (picture: Picture, background: RGBA) =
        made.isEmpty ? try await content(ofFrame: plan.frameNumbers.lowerBound + index, from: playhead) : made[index]
      let frame: Bitmap = try renderer.renderUnlessCancelled(
        next.picture, width: plan.viewport.pixelWidth, height: plan.viewport.pixelHeight, background: next.background)
      try await body(frame, RenderProgress(completedFrames: count + 1, totalFrames: plan.frameCount))
    }
    try await checkStrictness()
  }

  private func makePlayhead() -> any Playhead {
    var viewport: Viewport = plan.viewport
    viewport.frameRate = plan.schedule.frameRate
    return source.makePlayhead(viewport)
  }

  private func draw(from playhead: any Playhead, _ body: (Bitmap, RenderProgress) async throws -> Void) async throws {
    let viewport: Viewport = plan.viewport
    let renderer: Renderer = Renderer(threads: plan.options.threads)
    try await play(playhead) { picture, background, position in
      let frame: Bitmap = try renderer.renderUnlessCancelled(
        picture, width: viewport.pixelWidth, height: viewport.pixelHeight, background: background)
      try await body(frame, position)
    }
  }

  /// Hands on each frame's picture and background.
  private func play(_ playhead: any Playhead, _ body: (Picture, RGBA, RenderProgress) async throws -> Void) async throws
  {
    let ahead: (any Playhead & Sendable)? = plan.options.threads == 1 ? nil : playhead.runningAhead
    var ready: (Picture, RGBA)? = nil
    for (index, number) in plan.frameNumbers.enumerated() {
      if ready == nil { ready = try await content(ofFrame: number, from: playhead) }
      guard let (picture, background) = ready.take() else { return }
      let position: RenderProgress = RenderProgress(completedFrames: index + 1, totalFrames: plan.frameCount)
      guard let ahead, index + 1 < plan.frameCount else {
        try await body(picture, background, position)
        continue
      }
      ready = try await withThrowingTaskGroup { group in
        group.addTask(executorPreference: globalConcurrentExecutor) {
          try await content(ofFrame: number + 1, from: ahead)
        }
        try await body(picture, background, position)
        return try await group.next()
      }
    }
  }

  private func content(ofFrame number: Int, from playhead: any Playhead) async throws -> (Picture, RGBA) {
    try Task.checkCancellation()
    let picture: Picture = try await playhead.picture(at: plan.schedule.time(ofFrame: number))
    let (frame, overdraw): (Viewport, Int) = (plan.viewport, plan.options.limits.overdraw)
    guard Workload.of(picture, width: frame.pixelWidth, height: frame.pixelHeight, isWithin: overdraw) else {
      throw BrioError(
        .limitExceeded,
        "Frame \(number) is more work than painting it over \(overdraw) times (Limits.overdraw); use fewer or smaller "
          + "shapes and filters.")
    }
    return (picture, (plan.options.background == nil ? playhead.background : nil) ?? plan.background)
  }

  private func writePages(_ format: MediaFormat, to files: StagedFiles, progress: (RenderProgress) async -> Void)
    async throws
  {
    let (viewport, playhead): (Viewport, any Playhead) = (plan.viewport, makePlayhead())
    let paper: Double = format == .pdf && plan.options.size == nil ? source.paperScale : 1
    playhead.soundtrack?.skip(to: .max)
    try await play(playhead) { picture, background, position in
      let page: VectorPage = VectorPage(
        picture, width: viewport.pixelWidth, height: viewport.pixelHeight, scale: viewport.scale / paper,
        background: background
      )
      try OutputFile.create(
        path: files.temporaryPath(at: position.completedFrames - 1),
        contents: page.encoded(as: format, threads: plan.options.threads, limits: plan.options.limits))
      await progress(position)
    }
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
    if format.isVector { return try await writePages(format, to: files, progress: progress) }
    let playhead: any Playhead = makePlayhead()
    let sound: SoundWriter? = try soundWriter(for: playhead, format: format, path: files.temporaryPath(at: 0))
    let writer: any FrameWriter = try plan.encoding(as: format).makeWriter(to: files)
    defer { writer.stop() }
    try await draw(from: playhead) { frame, position in
      try writer.append(frame)
      try sound?.write(upTo: sample(afterFrames: position.completedFrames - 1))
      await progress(position)
    }
    if sound != nil {
      try await playhead.gatherSounds(until: plan.schedule.time(ofFrame: plan.frameNumbers.upperBound))
    }
    try writer.finish()
    try complete(files.temporaryPath(at: 0), as: format, samplesPath: sound?.finish())
    if format.holdsLoopCount, plan.frameCount > files.count, let lost = playhead.soundtrack, lost.hasHadSounds {
      lost.warn(Diagnostic("\(format) holds no sound; write an MP4, WebM or MOV to hear it."))
    }
    try await checkStrictness()
  }

  /// Gives a video its sound, or a shard of one what `VideoParts` needs.
  private func complete(_ path: String, as format: MediaFormat, samplesPath: String?) throws {
    if format.holdsSound, let shard: Shard = plan.options.shard {
      let content: [String] = [shard.label, "\(plan.allFrameNumbers) \(plan.schedule.frameRate)"]
      let manifest: PartManifest = PartManifest(
        plan.encoding(as: format), content: content, index: shard.index, partCount: shard.count,
        sampleCount: samples.count)
      try VideoPart.addTrailer(to: path, manifest: manifest, samplesPath: samplesPath)
    } else if let samplesPath {
      try SoundWriter.encode(samplesAt: samplesPath, into: path, as: format)
    }
  }

  /// Nil if the output can have no sound.
  private func soundWriter(for playhead: any Playhead, format: MediaFormat, path: String) throws -> SoundWriter? {
    guard format.holdsSound, let soundtrack = playhead.soundtrack ?? plan.options.audio.map({ _ in Soundtrack() })
    else {
      playhead.soundtrack?.skip(to: .max)
      return nil
    }
    let writer: SoundWriter = SoundWriter(soundtrack, span: samples, videoPath: path)
    if let audio = plan.options.audio {
      soundtrack.add(.file(try SoundFile(path: audio.shortLocalPath, span: samples)), at: samples.lowerBound)
      try writer.open()
    }
    return writer
  }

  private var samples: Range<Int> { sample(afterFrames: 0)..<sample(afterFrames: plan.frameCount) }

  private func sample(afterFrames count: Int) -> Int {
    Soundtrack.sample(at: plan.schedule.time(ofFrame: plan.frameNumbers.lowerBound + count))
  }

  private func checkStrictness() async throws {
    guard plan.options.isStrict, let first: Diagnostic = await renderable.diagnostics.first else { return }
    throw BrioError(.badInput, "Strict mode allows no warnings. \(first.message)", at: first.location)
  }
}
