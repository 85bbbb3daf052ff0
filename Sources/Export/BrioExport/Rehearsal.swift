import Foundation

extension Renderable {
  /// Runs the source as `export` would, but draws and writes nothing. A scene then reads all that the export would.
  @concurrent
  package func rehearseExport(to url: URL, options: RenderOptions) async throws {
    let (output, source) = (try OutputName(url), await frameSource)
    let plan = try RenderPlan(source: source, options: options, target: output.target)
    var viewport = plan.viewport
    viewport.frameRate = plan.schedule.frameRate
    let playhead = source.makePlayhead(viewport)
    playhead.soundtrack?.skip(to: .max)
    _ = try await playhead.picture(at: plan.schedule.time(ofFrame: plan.frameNumbers.upperBound - 1))
    if output.format.holdsSound {
      try await playhead.gatherSounds(until: plan.schedule.time(ofFrame: plan.frameNumbers.upperBound))
    }
  }
}
