import BrioPicture
import CGIF

/// One frame of a GIF, with all that is needed to encode it apart from the others.
struct GIFFrame: Sendable {
  static let trailer: UInt8 = 0x3B

  /// Every pixel is clear or opaque.
  let image: Bitmap
  /// What shows through where the frame is transparent.
  let canvas: Bitmap
  let region: PixelRegion
  let isErasedAfterwards: Bool
  let centiseconds: Int

  /// The control extension and the image. The quality sets the palette's size, from 7 colours to 255.
  func encoded(quality: Int) throws -> [UInt8] {
    let pixels = zip(image.pixels(in: region), canvas.pixels(in: region)).map { $0 == $1 ? 0 : $0 }
    let palette = Palette(for: pixels, maximumCount: 7 + 248 * quality * quality / 10000)
    let disposal = UInt8(isErasedAfterwards ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT)
    let hasTransparentIndex: UInt8 = 1
    var bytes = [0x21, 0xF9, 4, disposal << 2 | hasTransparentIndex]
    bytes += .littleEndian(centiseconds, count: 2) + [palette.transparentIndex, 0]
    return try bytes + compress(palette.dither(pixels, in: region), palette: palette)
  }

  /// Has giflib write the image descriptor, the palette and the LZW data.
  private func compress(_ indices: consuming [UInt8], palette: Palette) throws -> [UInt8] {
    var colors = palette.colors.map {
      GifColorType(Red: UInt8($0.x), Green: UInt8($0.y), Blue: UInt8($0.z))
    }
    colors += repeatElement(GifColorType(), count: 1 << GifBitSize(Int32(colors.count + 1)) - colors.count)
    let colorMap = GifMakeMapObject(Int32(colors.count), colors)
    defer { GifFreeMapObject(colorMap) }

    let append: OutputFunc = { file, bytes, count in
      file?.pointee.UserData.assumingMemoryBound(to: [UInt8].self).pointee +=
        UnsafeBufferPointer(start: bytes, count: Int(count))
      return count
    }
    var output: [UInt8] = []
    let count = Int32(indices.count)
    let isWritten = withUnsafeMutablePointer(to: &output) { output in
      guard let file = EGifOpen(output, append, nil) else { return false }
      defer { EGifCloseFile(file, nil) }
      return EGifPutImageDesc(
        file, Int32(region.columns.lowerBound), Int32(region.rows.lowerBound), Int32(region.columns.count),
        Int32(region.rows.count), false, colorMap) == GIF_OK && EGifPutLine(file, &indices, count) == GIF_OK
    }
    guard isWritten, output.popLast() == Self.trailer else { throw StillEncoder.failure(.gif, "out of memory") }
    return output
  }
}
