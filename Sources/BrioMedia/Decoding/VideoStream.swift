import BrioFiles
import BrioPicture

/// An ffmpeg that decodes a video forward from some frame. It waits on its pipe, so it is never far ahead.
final class VideoStream {
  let halvings: Int
  private let file: VideoFile
  private let ffmpeg: FFmpegProcess
  private var next: Int
  private var last: Bitmap?

  init(_ file: VideoFile, from frame: Int, halvings: Int) throws {
    (self.file, self.halvings, next) = (file, halvings, frame)
    let seek: [String] =
      file.timing.seekTime(for: frame).map {
        ["-noaccurate_seek", "-seek_timestamp", "1", "-ss", "\(Int($0 * 1e6) + 1)us"]
      }
      ?? []
    // Seeking is not exact, so frames are dropped by their own times.
    let cut: String = "settb=1/1000000,trim=start_pts=\(Int(file.timing.start(of: frame) * 1e6) - 2)"
    let size: String = "\(file.width.halved(halvings)):\(file.height.halved(halvings))"
    let filters: String = "\(cut),scale=\(size):flags=bicubic+accurate_rnd+full_chroma_int+bitexact,format=rgba"
    // A frame that was skipped as damaged would shift all later ones, so errors are fatal.
    ffmpeg = try FFmpegProcess(
      arguments: ["-nostdin", "-loglevel", "error", "-xerror", "-threads", "2"] + seek + file.inputArguments
        + ["-vf", filters, "-vsync", "passthrough", "-enc_time_base", "1/1000000", "-f", "rawvideo", "pipe:1"],
      readsOutput: true)
  }

  var hasGivenFrames: Bool { last != nil }

  /// How many frames it must decode to give one. Nil if it has passed it, or if a new stream would be there sooner.
  func distance(to frame: Int) -> Int? {
    if frame == next - 1, last != nil { return 0 }
    guard frame >= next else { return nil }
    let isNear: Bool =
      frame - next < 16 || file.timing.seekTime(for: frame) ?? -.infinity <= file.timing.start(of: next)
    return isNear ? frame - next + 1 : nil
  }

  /// For a frame that has a `distance`.
  func read(_ frame: Int) throws -> Bitmap {
    if frame < next, let last { return last }
    var bitmap: Bitmap = Bitmap(uninitializedWidth: file.width.halved(halvings), height: file.height.halved(halvings))
    try bitmap.withMutablePixels { pixels in
      while next <= frame {
        guard try ffmpeg.read(into: UnsafeMutableRawBufferPointer(pixels)) == 4 * pixels.count else {
          throw BrioError(.badInput, "The video is damaged or cut short; export it again.", at: file.name)
        }
        next += 1
      }
      Alpha.premultiply(pixels)
    }
    last = bitmap
    return bitmap
  }
}
