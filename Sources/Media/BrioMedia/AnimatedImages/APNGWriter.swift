import BrioPicture
import CZlib

/// Streams an animated PNG. libpng encodes the part of each frame that changed, and its data moves into frame chunks.
final class APNGWriter: FrameWriter {
  private typealias Patch = (region: PixelRegion, png: [UInt8])
  private static let signatureLength: Int = 8

  private let encoding: Encoding
  private let file: OutputFile
  private let jobs: OrderedJobs<Patch>
  private var previous: Bitmap? = nil
  private var writtenFrames: Int = 0
  private var sequenceNumber: Int = 0

  init(_ encoding: Encoding, path: String) throws {
    self.encoding = encoding
    file = try OutputFile(path: path)
    jobs = OrderedJobs(threads: encoding.threads)
  }

  func append(_ frame: Bitmap) throws {
    try jobs.submit(
      { [previous, encoding] in
        let region = PixelRegion(changedFrom: previous, to: frame)
        return (region, try StillEncoder.png(frame, region: region, keepsAlpha: encoding.hasAlpha))
      }, deliver: write)
    previous = frame
  }

  func finish() throws {
    try jobs.drain(deliver: write)
    try file.append(Self.chunk("IEND", []))
    try file.close()
  }

  func stop() { jobs.abandon() }

  private func write(_ patch: Patch) throws {
    var header = Array(patch.png.prefix(Self.signatureLength))
    var imageData: [UInt8] = []
    var rest = patch.png.dropFirst(Self.signatureLength)
    while !rest.isEmpty {
      let length = Int(bigEndianBytes: rest.prefix(4))
      if rest.dropFirst(4).starts(with: "IDAT".utf8) {
        imageData += rest.dropFirst(8).prefix(length)
      } else if imageData.isEmpty {
        header += rest.prefix(length + 12)
      }
      rest = rest.dropFirst(length + 12)
    }
    if writtenFrames == 0 {
      let counts: [UInt8] = .bigEndian(encoding.frameCount, count: 4) + .bigEndian(encoding.loops, count: 4)
      try file.append(header + Self.chunk("acTL", counts))
    }
    try file.append(Self.chunk("fcTL", frameControl(for: patch.region)))
    try file.append(
      writtenFrames == 0 ? Self.chunk("IDAT", imageData) : Self.chunk("fdAT", nextSequenceNumber() + imageData))
    writtenFrames += 1
  }

  private func frameControl(for region: PixelRegion) -> [UInt8] {
    let rate = encoding.frameRate
    let delay =
      rate.frames <= UInt16.max
      ? [rate.seconds, rate.frames] : [rate.ticks(ofFrame: writtenFrames, perSecond: 60000), 60000]
    let placement = [region.columns.count, region.rows.count, region.columns.lowerBound, region.rows.lowerBound]
    var control = nextSequenceNumber()
    for field in placement { control += .bigEndian(field, count: 4) }
    for field in delay { control += .bigEndian(field, count: 2) }
    // The frame stays on the canvas, and replaces what was there instead of blending with it.
    return control + [0, 0]
  }

  private func nextSequenceNumber() -> [UInt8] {
    defer { sequenceNumber += 1 }
    return .bigEndian(sequenceNumber, count: 4)
  }

  private static func chunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
    let body = Array(type.utf8) + data
    let checksum: [UInt8] = .bigEndian(Int(crc32_z(0, body, body.count)), count: 4)
    return .bigEndian(data.count, count: 4) + body + checksum
  }
}
