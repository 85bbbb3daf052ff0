import BrioFiles
import BrioPicture

/// An ffmpeg that decodes a video forward from some frame. It waits on its pipe, so it is never far ahead.
final class VideoStream {
  let halvings: Int
  private let file: VideoFile
  private let ffmpeg: FFmpegProcess
  private let conversion: (any ColorConversion)?
  /// An HDR frame as ffmpeg gives it.
  private var deep: [SIMD4<UInt16>] = []
  /// An opaque frame as ffmpeg gives it: green, blue and red.
  private var planes: [UInt8] = []
  private var next: Int
  private var last: Bitmap?

  init(_ file: VideoFile, from frame: Int, halvings: Int) throws {
    (self.file, self.halvings, next) = (file, halvings, frame)
    let seek =
      file.timing.seekTime(for: frame).map {
        ["-noaccurate_seek", "-seek_timestamp", "1", "-ss", "\(Int($0 * 1e6) + 1)us"]
      }
      ?? []
    // Seeking is not exact, so frames are dropped by their own times.
    let cut = "settb=1/1000000,trim=start_pts=\(Int(file.timing.start(of: frame) * 1e6) - 2)"
    let size = "\(file.width.halved(halvings)):\(file.height.halved(halvings))"
    let scale =
      "scale=\(size):in_color_matrix=\(file.color.matrix):flags=bicubic+accurate_rnd+full_chroma_int+bitexact"
    // Not every build of ffmpeg can tone-map, and those that can differ.
    // Planes have the same levels as RGBA, and ffmpeg makes them in half the time.
    let format = file.color.coding.isHDR ? "rgba64le" : file.color.isOpaqueYCbCr ? "gbrp" : "rgba"
    let filters = "\(cut),\(scale),format=\(format)"
    conversion = file.color.coding.conversion
    // A frame that was skipped as damaged would shift all later ones, so errors are fatal.
    ffmpeg = try FFmpegProcess(
      arguments: ["-nostdin", "-loglevel", "error", "-xerror", "-threads", "2"] + seek + file.inputArguments
        + file.passthroughArguments + ["-vf", filters, "-enc_time_base", "1/1000000", "-f", "rawvideo", "pipe:1"],
      readsOutput: true)
  }

  var hasGivenFrames: Bool { last != nil }

  /// How many frames it must decode to give one. Nil if it has passed it, or if a new stream would be there sooner.
  func distance(to frame: Int) -> Int? {
    if frame == next - 1, last != nil { return 0 }
    guard frame >= next else { return nil }
    let isNear =
      frame - next < 16 || file.timing.seekTime(for: frame) ?? -.infinity <= file.timing.start(of: next)
    return isNear ? frame - next + 1 : nil
  }

  /// For a frame that has a `distance`.
  func read(_ frame: Int) throws -> Bitmap {
    if frame < next, let last { return last }
    var bitmap = Bitmap(uninitializedWidth: file.width.halved(halvings), height: file.height.halved(halvings))
    try bitmap.withMutablePixels { pixels in
      if let toneMap = conversion as? ToneMap {
        if deep.isEmpty { deep = Array(repeating: .zero, count: pixels.count) }
        try deep.withUnsafeMutableBytes { [ffmpeg] in try Self.read(frame - next + 1, from: ffmpeg, of: file, into: $0)
        }
        toneMap.convert(deep, into: pixels)
      } else if file.color.isOpaqueYCbCr {
        if planes.isEmpty { planes = Array(repeating: 0, count: 3 * pixels.count) }
        try planes.withUnsafeMutableBytes { [ffmpeg, file] in
          try Self.read(frame - next + 1, from: ffmpeg, of: file, into: $0)
        }
        Self.interleave(planes, into: pixels)
        conversion?.convert(pixels)
      } else {
        try Self.read(frame - next + 1, from: ffmpeg, of: file, into: UnsafeMutableRawBufferPointer(pixels))
        conversion?.convert(pixels)
      }
      if !file.color.isOpaqueYCbCr { Alpha.premultiply(pixels) }
    }
    (last, next) = (bitmap, frame + 1)
    return bitmap
  }

  private static func interleave(_ green: UnsafePointer<UInt8>, into pixels: UnsafeMutableBufferPointer<UInt32>) {
    let (blue, red) = (green + pixels.count, green + 2 * pixels.count)
    for index in pixels.indices {
      pixels[index] = UInt32(red[index]) | UInt32(green[index]) << 8 | UInt32(blue[index]) << 16 | 0xFF00_0000
    }
  }

  /// Keeps the last of so many frames.
  private static func read(
    _ count: Int, from ffmpeg: FFmpegProcess, of file: VideoFile, into buffer: UnsafeMutableRawBufferPointer
  ) throws {
    for _ in 0..<count where try ffmpeg.read(into: buffer) < buffer.count {
      throw BrioError(.badInput, "The video is damaged or cut short; export it again.", at: file.name)
    }
  }
}
