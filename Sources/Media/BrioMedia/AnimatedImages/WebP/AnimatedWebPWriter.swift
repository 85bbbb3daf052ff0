import BrioFiles
import BrioPicture

/// Streams an animated WebP. Each frame stores the part that changed. The container is written here, because
/// libwebp's own animation encoder keeps the whole file in memory.
final class AnimatedWebPWriter: FrameWriter {
  private let encoding: Encoding
  private let file: OutputFile
  private let jobs: OrderedJobs<[UInt8]>
  private var previous: Bitmap? = nil
  private var index: Int = 0

  init(_ encoding: Encoding, path: String) throws {
    self.encoding = encoding
    file = try OutputFile(path: path)
    jobs = OrderedJobs(threads: encoding.threads)

    let animationFlag = 0x02
    let alphaFlag = encoding.hasAlpha ? 0x10 : 0
    var canvas: [UInt8] = .littleEndian(animationFlag | alphaFlag, count: 4)
    for side in [encoding.width, encoding.height] { canvas += .littleEndian(side - 1, count: 3) }
    let clearBackground: [UInt8] = [0, 0, 0, 0]
    let animation = clearBackground + .littleEndian(encoding.loops, count: 2)
    let chunks = WebPFrame.chunk("VP8X", canvas) + WebPFrame.chunk("ANIM", animation)
    try file.append(WebPFrame.chunk("RIFF", Array("WEBP".utf8) + chunks))
  }

  func append(_ frame: Bitmap) throws {
    let milliseconds = encoding.frameRate.ticks(ofFrame: index, perSecond: 1000)
    try jobs.submit(
      { [previous, encoding] in
        try Self.frameChunk(frame, after: previous, milliseconds: milliseconds, quality: encoding.quality)
      }, deliver: write)
    previous = frame
    index += 1
  }

  func finish() throws {
    try jobs.drain(deliver: write)
    try file.overwrite(at: 4, with: .littleEndian(file.size - 8, count: 4))
    try file.close()
  }

  func stop() { jobs.abandon() }

  private func write(_ chunk: [UInt8]) throws {
    guard file.size + chunk.count < UInt32.max else {
      throw BrioError(.outputFailed, "A WebP file holds at most 4 GB; write a video instead.")
    }
    try file.append(chunk)
  }

  private static func frameChunk(
    _ frame: Bitmap, after previous: Bitmap?, milliseconds: Int, quality: Int
  ) throws -> [UInt8] {
    var region = PixelRegion(changedFrom: previous, to: frame)
    // The format stores offsets halved.
    region.columns = (region.columns.lowerBound & ~1)..<region.columns.upperBound
    region.rows = (region.rows.lowerBound & ~1)..<region.rows.upperBound
    let fields = [
      region.columns.lowerBound / 2, region.rows.lowerBound / 2, region.columns.count - 1, region.rows.count - 1,
      milliseconds,
    ]
    let replacesInsteadOfBlending: UInt8 = 0x02
    let header = fields.flatMap { [UInt8].littleEndian($0, count: 3) } + [replacesInsteadOfBlending]
    return WebPFrame.chunk("ANMF", try header + WebPFrame.chunks(of: frame, in: region, quality: quality))
  }
}
