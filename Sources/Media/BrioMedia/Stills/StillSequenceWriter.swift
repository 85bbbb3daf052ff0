import BrioPicture

/// Writes each frame as a file of its own, several at a time.
final class StillSequenceWriter: FrameWriter {
  private let encoding: Encoding
  private let files: StagedFiles
  private let jobs: OrderedJobs<Void>
  private var index: Int = 0

  init(_ encoding: Encoding, files: StagedFiles) {
    self.encoding = encoding
    self.files = files
    jobs = OrderedJobs(threads: encoding.threads)
  }

  func append(_ frame: Bitmap) throws {
    let path = files.temporaryPath(at: index)
    index += 1
    try jobs.submit { [encoding] in
      let bytes = try StillEncoder.encode(frame, as: encoding.format, quality: encoding.quality)
      try OutputFile.create(path: path, contents: bytes)
    } deliver: {
    }
  }

  func finish() throws { try jobs.drain {} }
  func stop() { jobs.abandon() }
}
