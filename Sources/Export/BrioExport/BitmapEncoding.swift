import BrioMedia
import BrioPicture
import Foundation

extension Bitmap {
  /// The bitmap as a PNG, JPEG or WebP file. For JPEG, which has no alpha, it is laid over white.
  /// - Parameter quality: From 0 to 100, for JPEG and WebP.
  public func encoded(as format: MediaFormat, quality: Int? = nil) throws -> Data {
    Data(try bytes(as: format, quality: quality))
  }

  /// Writes a PNG, JPEG or WebP file, as the extension says. It appears whole or not at all.
  /// - Parameter quality: From 0 to 100, for JPEG and WebP.
  public func write(to url: URL, quality: Int? = nil) throws {
    let output = try OutputName(url)
    do {
      let contents = try bytes(as: output.format, quality: quality)
      let files = try StagedFiles(path: url.path)
      defer { files.discard() }
      try OutputFile.create(path: files.temporaryPath(at: 0), contents: contents)
      try files.commit()
    } catch {
      throw output.naming(error)
    }
  }

  private func bytes(as format: MediaFormat, quality: Int?) throws -> [UInt8] {
    try require(format.holdsStills, "A single frame is written as PNG, JPEG or WebP, not as \(format).")
    try format.check(width: width, height: height, quality: quality)
    return try StillEncoder.encode(self, as: format, quality: format.quality(quality))
  }
}
