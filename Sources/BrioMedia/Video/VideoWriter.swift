import BrioPicture

/// Streams frames to ffmpeg. Each is converted at once into one of a few reused buffers, so the renderer gets its
/// bitmap back without a copy and draws on while another thread feeds the pipe.
final class VideoWriter: FrameWriter {
  private let layout: RawFrame.Layout
  private let ffmpeg: FFmpegProcess
  private let jobs: OrderedJobs<RawFrame> = OrderedJobs(threads: 1)
  private var spare: RawFrame? = nil
  private var remainingFrames: Int

  init(_ encoding: Encoding, path: String) throws {
    layout = RawFrame.Layout(encoding)
    ffmpeg = try FFmpegProcess(arguments: encoding.ffmpegArguments(input: layout, path: path))
    remainingFrames = encoding.frameCount
  }

  func append(_ frame: Bitmap) throws {
    let raw: RawFrame = spare.take() ?? RawFrame(layout)
    raw.fill(from: frame)
    remainingFrames -= 1
    try jobs.submit { [ffmpeg, remainingFrames] in
      try raw.withBytes(ffmpeg.write)
      if remainingFrames == 0 { try ffmpeg.finish() }
      return raw
    } deliver: {
      spare = $0
    }
  }

  func finish() throws { try jobs.drain { _ in } }

  func stop() {
    ffmpeg.kill()
    jobs.abandon()
  }
}
