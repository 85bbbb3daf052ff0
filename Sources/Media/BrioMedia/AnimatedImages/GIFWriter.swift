import BrioPicture

/// Streams a GIF. Each frame stores only the pixels that changed, with a palette made for just those, so that still
/// areas never flicker and no frame needs to be seen twice.
///
/// A GIF frame cannot make a pixel clear again: only the frame before it can, by asking for its own rectangle to be
/// erased. So each frame is held until the next is known.
final class GIFWriter: FrameWriter {
  private let encoding: Encoding
  private let file: OutputFile
  private let jobs: OrderedJobs<[UInt8]>
  /// What a player shows before it draws the held frame.
  private var canvas: Bitmap
  private var held: Bitmap? = nil
  private var index: Int = 0

  init(_ encoding: Encoding, path: String) throws {
    self.encoding = encoding
    file = try OutputFile(path: path)
    jobs = OrderedJobs(threads: encoding.threads)
    canvas = Bitmap(width: encoding.width, height: encoding.height)

    var header: [UInt8] = Array("GIF89a".utf8)
    for side in [encoding.width, encoding.height] { header += .littleEndian(side, count: 2) }
    // Eight bits a channel, no global palette, square pixels.
    header += [0x70, 0, 0]
    if encoding.loops != 1 {
      // This extension counts the repeats after the first play, with 0 for ever.
      header += [0x21, 0xFF, 11] + Array("NETSCAPE2.0".utf8)
      header += [3, 1] + .littleEndian(max(encoding.loops - 1, 0), count: 2) + [0]
    }
    try file.append(header)
  }

  func append(_ frame: Bitmap) throws {
    let next = encoding.hasAlpha ? Self.clearOrOpaque(frame) : frame
    if let held {
      try submit(held, erasing: PixelRegion.bounds(between: held, and: next) { $0 != 0 && $1 == 0 })
    }
    held = next
  }

  func finish() throws {
    // Not every player clears the canvas when it starts over.
    if let held { try submit(held, erasing: encoding.hasAlpha && index > 0 ? PixelRegion(wholeOf: held) : nil) }
    try jobs.drain(deliver: file.append)
    try file.append([GIFFrame.trailer])
    try file.close()
  }

  func stop() { jobs.abandon() }

  private func submit(_ frame: Bitmap, erasing erased: PixelRegion?) throws {
    let region = PixelRegion(changedFrom: index == 0 ? nil : canvas, to: frame).union(erased)
    let stored = GIFFrame(
      image: frame, canvas: canvas, region: region, isErasedAfterwards: erased != nil,
      centiseconds: encoding.frameRate.ticks(ofFrame: index, perSecond: 100))
    try jobs.submit({ [encoding] in try stored.encoded(quality: encoding.quality) }, deliver: file.append)
    index += 1
    canvas = frame
    guard erased != nil else { return }
    canvas.withMutablePixels { pixels in
      for row in region.rows {
        pixels[(row * frame.width + region.columns.lowerBound)...].prefix(region.columns.count).update(repeating: 0)
      }
    }
  }

  private static func clearOrOpaque(_ frame: Bitmap) -> Bitmap {
    var result = frame
    result.withMutablePixels { pixels in
      Alpha.unpremultiply(pixels)
      for index in pixels.indices { pixels[index] = pixels[index] >> 31 == 0 ? 0 : pixels[index] | 0xFF00_0000 }
    }
    return result
  }
}
