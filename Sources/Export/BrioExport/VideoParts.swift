import BrioMedia
import Foundation

/// The files that the shards of one video write.
public enum VideoParts {
  /// Puts all the parts together, given in any order. The picture is not encoded again, and the sound is encoded once,
  /// so it has no seams. The video appears whole or not at all.
  /// - Throws: `BrioError` if a part is missing, damaged, given twice or from another rendering.
  @concurrent
  public static func join(_ parts: [URL], to url: URL) async throws {
    let output = try OutputName(url)
    try await RenderThread.run {
      do {
        let whole = try SplitVideo(parts.map { try VideoPart(path: $0.localPath) })
        try require(
          output.format == whole.format,
          "The parts are \(whole.format) files, so the output's name must end in .\(whole.format.fileExtensions[0]).")
        let files = try StagedFiles(path: url.path)
        defer { files.discard() }
        try whole.write(to: files.temporaryPath(at: 0))
        try Task.checkCancellation()
        try files.commit()
      } catch {
        throw output.naming(error)
      }
    }
  }
}
