import BrioFiles
import BrioMedia
import Foundation

/// A video file, to be shown by a `LoopingVideo`: MP4, MOV, WebM, Matroska or GIF, in any codec that `ffmpeg` decodes.
///
/// Making one runs `ffmpeg` to list its frames, so keep the value and reuse it.
public struct Video: Hashable, Sendable {
  let file: VideoFile

  /// Throws a `BrioError` if the file cannot be read. The file must stay for as long as it is shown.
  public init(contentsOf url: URL, limits: Limits = Limits()) throws {
    file = try VideoFile(path: url.shortLocalPath, name: url.relativePath, limits: limits)
  }

  /// From the bytes of a file.
  public init(data: Data, limits: Limits = Limits()) throws {
    file = try data.withUnsafeBytes { try VideoFile(bytes: $0, limits: limits) }
  }

  /// In square pixels, once it is upright.
  public var width: Int { file.width }
  /// In square pixels, once it is upright.
  public var height: Int { file.height }
  /// In seconds.
  public var duration: Double { file.timing.duration }

  public static func == (a: Video, b: Video) -> Bool { a.file === b.file }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(file)) }
}
