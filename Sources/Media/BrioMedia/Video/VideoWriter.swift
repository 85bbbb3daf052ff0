import BrioPicture

/// Streams frames to ffmpeg. Each is converted at once into one of a few reused buffers, so the renderer gets its
/// bitmap back without a copy and draws on while another thread feeds the pipe.
final class VideoWriter: FrameWriter {
  private let layout: RawFrame.Layout
  private let encoder: VideoEncoder
  private let alpha: DeferredAlpha?
  private let jobs = OrderedJobs<RawFrame>(threads: 1)
  private var spare: RawFrame? = nil
  private var previous: RawFrame? = nil
  private var bands = ChangedBands()
  private var remainingFrames: Int

  init(_ encoding: Encoding, path: String) throws {
    layout = RawFrame.Layout(encoding)
    alpha = encoding.encodesAlphaApart ? try DeferredAlpha(encoding, path: path) : nil
    encoder = try VideoEncoder(encoding, input: alpha?.layout ?? layout, path: alpha?.colorPath ?? path)
    remainingFrames = encoding.frameCount
  }

  func append(_ frame: Bitmap) throws {
    let raw = spare.take() ?? RawFrame(layout)
    raw.fill(from: frame, after: previous, bands: &bands)
    previous = raw
    remainingFrames -= 1
    try jobs.submit { [encoder, alpha, remainingFrames] in
      try raw.withBytes { try encoder.write(alpha?.takeAlpha(from: $0) ?? $0) }
      if remainingFrames == 0 { try encoder.finish() }
      return raw
    } deliver: {
      spare = $0
    }
  }

  func finish() throws {
    try jobs.drain { _ in }
    try alpha?.finish()
  }

  func stop() {
    encoder.kill()
    jobs.abandon()
  }
}
