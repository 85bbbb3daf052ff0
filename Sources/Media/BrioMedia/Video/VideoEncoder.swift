import BrioFiles
import Synchronization

/// An ffmpeg that encodes raw frames. One thread at a time feeds it; any thread may kill it.
///
/// From version 7, ffmpeg reads many frames ahead of its encoder, and no option bounds that. So it is made to report
/// each large frame that reaches the encoder, and is not given more until then.
final class VideoEncoder: Sendable {
  /// A probe of the input holds on to one frame, and a constant frame rate to another.
  private static let mostWaitingFrames: Int = 2
  /// The milliseconds after which a frame is written anyway, in case ffmpeg waits for it.
  private static let patience: Int = 30_000

  private let ffmpeg: FFmpegProcess
  /// It grows by a letter and a line end for each frame.
  private let tally: MemoryFile?
  private let writtenFrames = Atomic(0)

  init(_ encoding: Encoding, input: RawFrame.Layout, path: String) throws {
    tally =
      try encoding.isLarge && FFmpegRelease.v7.isReached
      ? MemoryFile(UnsafeRawBufferPointer(start: nil, count: 0)) : nil
    let options = tally.map { ["-stats_enc_pre", "file:" + $0.path, "-stats_enc_pre_fmt", "f"] } ?? []
    ffmpeg = try FFmpegProcess(arguments: encoding.ffmpegArguments(input: input, options: options, path: path))
  }

  func write(_ frame: UnsafeRawBufferPointer) throws {
    let written = writtenFrames.add(1, ordering: .relaxed).oldValue
    for _ in 0..<Self.patience / 5 {
      guard let tally, written - tally.size / 2 >= Self.mostWaitingFrames, ffmpeg.isStillReading(afterMilliseconds: 5)
      else { break }
    }
    try ffmpeg.write(frame)
  }

  func finish() throws { try ffmpeg.finish() }

  func kill() { ffmpeg.kill() }
}
