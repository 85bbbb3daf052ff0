import BrioFiles
import CZlib
import Glibc

/// The alpha of a large WebM. It waits on disk, packed, until the colour is encoded, and is then encoded and joined to it.
/// One thread at a time uses it.
final class DeferredAlpha: @unchecked Sendable {
  /// Of what each of the two encoders is given.
  let layout: RawFrame.Layout
  private let encoding: Encoding
  private let path: String
  private var planes: gzFile?

  var colorPath: String { path + ".color" }
  private var alphaPath: String { path + ".alpha" }
  private var planesPath: String { path + ".planes" }

  /// Leaves other files beside `path`, whose names start with its own.
  init(_ encoding: Encoding, path: String) throws {
    (self.encoding, self.path, layout) = (encoding, path, RawFrame.Layout(encoding).withoutAlpha)
    // The fastest level, with runs only.
    try open(mode: "wbe1R")
  }

  deinit { gzclose(planes) }

  /// Keeps the last plane of a frame, and returns the others.
  func takeAlpha(from frame: UnsafeRawBufferPointer) throws -> UnsafeRawBufferPointer {
    let plane = UnsafeRawBufferPointer(rebasing: frame[layout.byteCount...])
    guard gzfwrite(plane.baseAddress, plane.count, 1, planes) == 1 else { throw BrioError(writeFailure: errno) }
    return UnsafeRawBufferPointer(rebasing: frame[..<layout.byteCount])
  }

  /// Once the colour is complete.
  func finish() throws {
    guard gzclose(planes.take()) == Z_OK else { throw BrioError(writeFailure: errno) }
    try open(mode: "rbe")
    let encoder = try VideoEncoder(encoding, input: layout, path: alphaPath)
    defer { encoder.kill() }
    // WebM holds alpha as the luma of a grey video.
    var frame: [UInt8] = Array(repeating: 0x80, count: layout.byteCount)
    for _ in 0..<encoding.frameCount {
      try Task.checkCancellation()
      guard gzfread(&frame, layout.width * layout.height, 1, planes) == 1 else { throw BrioError(writeFailure: EIO) }
      try frame.withUnsafeBytes(encoder.write)
    }
    try encoder.finish()
    try AlphaMatroska.write(color: colorPath, alpha: alphaPath, encoding: encoding, to: path + ".both")
    // ffmpeg adds the length and the index.
    try FFmpegProcess.run(
      ["-nostdin", "-loglevel", "error", "-xerror", "-i", "file:\(path).both", "-c", "copy"]
        + encoding.format.containerArguments + ["-fflags", "+bitexact", "-y", "file:\(path)"])
  }

  private func open(mode: String) throws {
    planes = gzopen(planesPath, mode)
    guard planes != nil else { throw BrioError(writeFailure: errno) }
  }
}
