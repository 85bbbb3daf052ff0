import BrioPicture

/// One frame as ffmpeg reads it. It passes from the thread that fills it to the one that writes it, and is never used
/// by both at once.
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

  func fill(from bitmap: Bitmap) {
    bitmap.withPixels { pixels in
      guard let start = pixels.baseAddress else { return }
      guard layout.pixelFormat == .rgba else { return fillPlanes(start, width: bitmap.width, height: bitmap.height) }
      let copy = bytes.initializeMemory(as: UInt32.self, from: start, count: pixels.count)
      Alpha.unpremultiply(UnsafeMutableBufferPointer(start: copy, count: pixels.count))
    }
  }

  private func fillPlanes(_ pixels: UnsafePointer<UInt32>, width: Int, height: Int) {
    let luma = bytes.bindMemory(to: UInt8.self, capacity: layout.byteCount)
    let blue = luma + layout.width * layout.height
    let red = blue + layout.chromaCount
    let alpha = layout.pixelFormat == .yuva420p ? red + layout.chromaCount : nil
    func source(_ row: Int) -> UnsafePointer<UInt32> { pixels + min(row, height - 1) * width }

    for row in 0..<layout.height {
      let target = luma + row * layout.width
      if let alpha {
        BT709.lumaAndAlpha(of: source(row), count: width, luma: target, alpha: alpha + row * layout.width)
      } else {
        BT709.luma(of: source(row), count: width, into: target)
      }
      target[layout.width - 1] = target[width - 1]
      guard row.isMultiple(of: 2) else { continue }
      let offset = row / 2 * layout.chromaWidth
      BT709.chroma(
        of: (source(row), source(row + 1)), count: width, isOpaque: alpha == nil, blue: blue + offset,
        red: red + offset)
    }
  }
}
