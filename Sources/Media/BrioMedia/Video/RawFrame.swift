import BrioPicture

/// One frame as ffmpeg reads it. It passes from the thread that fills it to the one that writes it, and is not filled
/// again until it has been written.
final class RawFrame: @unchecked Sendable {
  /// By ffmpeg's names. Alpha is straight.
  enum PixelFormat: String {
    case yuv420p, yuva420p, rgba
  }

  struct Layout: Sendable {
    private(set) var pixelFormat: PixelFormat
    let width: Int
    let height: Int

    init(_ encoding: Encoding) {
      pixelFormat = encoding.format.codec == .proRes ? .rgba : encoding.hasAlpha ? .yuva420p : .yuv420p
      // H.264 with halved chroma has no odd sizes, so the last column and row are repeated.
      let padding = encoding.format.codec == .h264 ? 1 : 0
      width = encoding.width + encoding.width & padding
      height = encoding.height + encoding.height & padding
    }

    /// The planes that come before the alpha of `yuva420p`.
    var withoutAlpha: Layout {
      var layout = self
      layout.pixelFormat = .yuv420p
      return layout
    }

    var chromaWidth: Int { (width + 1) / 2 }
    var chromaCount: Int { chromaWidth * ((height + 1) / 2) }

    var byteCount: Int {
      switch pixelFormat {
      case .yuv420p: width * height + 2 * chromaCount
      case .yuva420p: 2 * width * height + 2 * chromaCount
      case .rgba: 4 * width * height
      }
    }

    /// The bytes that hold some rows in each plane, with any row of padding. The first row must be even.
    func places(of rows: Range<Int>) -> (luma: Range<Int>, blue: Range<Int>, red: Range<Int>, alpha: Range<Int>) {
      let (first, end) = (rows.lowerBound / 2, (rows.upperBound + 1) / 2)
      func full(at start: Int) -> Range<Int> { start + 2 * first * width..<start + min(2 * end, height) * width }
      func halved(at start: Int) -> Range<Int> { start + first * chromaWidth..<start + end * chromaWidth }
      let blue = width * height
      let alpha = pixelFormat == .yuva420p ? full(at: blue + 2 * chromaCount) : 0..<0
      return (full(at: 0), halved(at: blue), halved(at: blue + chromaCount), alpha)
    }
  }

  private let layout: Layout
  private let bytes: UnsafeMutableRawPointer

  init(_ layout: Layout) {
    self.layout = layout
    bytes = .allocate(byteCount: layout.byteCount, alignment: 64)
  }

  deinit { bytes.deallocate() }

  func withBytes(_ body: (UnsafeRawBufferPointer) throws -> Void) rethrows {
    try withExtendedLifetime(self) { try body(UnsafeRawBufferPointer(start: bytes, count: layout.byteCount)) }
  }

  /// - Parameters:
  ///   - previous: The frame before, from which unchanged bands are copied.
  ///   - bands: Holds the pixels that `previous` was filled from.
  func fill(from bitmap: Bitmap, after previous: RawFrame?, bands: inout ChangedBands) {
    bitmap.withPixels { pixels in
      guard let start = pixels.baseAddress else { return }
      guard layout.pixelFormat != .rgba else {
        let copy = bytes.initializeMemory(as: UInt32.self, from: start, count: pixels.count)
        return Alpha.unpremultiply(UnsafeMutableBufferPointer(start: copy, count: pixels.count))
      }
      bands.forEach(in: bitmap) { rows, hasChanged in
        if let previous, !hasChanged { return copy(rows, from: previous) }
        guard layout.pixelFormat == .yuva420p else {
          return convert(rows, from: start + rows.lowerBound * bitmap.width, width: bitmap.width)
        }
        var straight = bitmap.pixels(in: PixelRegion(columns: 0..<bitmap.width, rows: rows))
        HiddenColors.unpremultiplyAndSmooth(&straight, width: bitmap.width)
        convert(rows, from: straight, width: bitmap.width)
      }
    }
  }

  private func copy(_ rows: Range<Int>, from other: RawFrame) {
    let places = layout.places(of: rows)
    for range in [places.luma, places.blue, places.red, places.alpha] {
      (bytes + range.lowerBound).copyMemory(from: other.bytes + range.lowerBound, byteCount: range.count)
    }
  }

  /// - Parameter pixels: The straight colours of those rows.
  private func convert(_ rows: Range<Int>, from pixels: UnsafePointer<UInt32>, width: Int) {
    let (places, start) = (layout.places(of: rows), bytes.bindMemory(to: UInt8.self, capacity: layout.byteCount))
    func source(_ row: Int) -> UnsafePointer<UInt32> { pixels + min(row, rows.count - 1) * width }

    for row in 0..<places.luma.count / layout.width {
      let luma = start + places.luma.lowerBound + row * layout.width
      YCbCr.bt709.luma(of: source(row), count: width, into: luma)
      luma[layout.width - 1] = luma[width - 1]
      guard row.isMultiple(of: 2) else { continue }
      let chroma = start + row / 2 * layout.chromaWidth
      YCbCr.bt709.chroma(
        of: (source(row), source(row + 1)), count: width, blue: chroma + places.blue.lowerBound,
        red: chroma + places.red.lowerBound)
    }
    for row in 0..<places.alpha.count / layout.width {
      let (alpha, pixels) = (start + places.alpha.lowerBound + row * layout.width, source(row))
      for x in 0..<width { alpha[x] = UInt8(truncatingIfNeeded: pixels[x] >> 24) }
    }
  }
}
