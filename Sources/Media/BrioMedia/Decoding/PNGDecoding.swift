import BrioFiles
import BrioPicture
import CPNG

extension ImageDecoder {
  static func readPNGHeader(_ bytes: [UInt8]) throws -> ImageHeader {
    guard bytes.count >= 24, bytes[12...].starts(with: "IHDR".utf8) else { throw damaged("PNG", "it has no header") }
    return ImageHeader(
      storedWidth: Int(bigEndianBytes: bytes[16..<20]), height: Int(bigEndianBytes: bytes[20..<24]),
      exif: PNGChunks(bytes).exif)
  }

  static func decodePNG(_ bytes: [UInt8], limits: Limits, halvings: Int = 0, ignoresAlpha: Bool = false) throws
    -> Bitmap
  {
    let chunks = PNGChunks(bytes)
    // libpng keeps the address of this record between calls.
    let image: UnsafeMutablePointer<png_image> = .allocate(capacity: 1)
    image.initialize(to: png_image())
    image.pointee.version = png_uint_32(PNG_IMAGE_VERSION)
    defer {
      png_image_free(image)
      image.deallocate()
    }
    func failure() -> BrioError {
      let reason = withUnsafeBytes(of: image.pointee.message) {
        String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
      }
      return damaged("PNG", reason)
    }
    let stored = try chunks.plainFile.withUnsafeBytes { source in
      guard png_image_begin_read_from_memory(image, source.baseAddress, source.count) != 0 else { throw failure() }
      image.pointee.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA
      image.pointee.flags |= png_uint_32(PNG_IMAGE_FLAG_16BIT_sRGB)
      return try bitmap(width: Int(image.pointee.width), height: Int(image.pointee.height), limits: limits) { pixels in
        guard png_image_finish_read(image, nil, pixels.baseAddress, 0, nil) != 0 else { throw failure() }
        chunks.conversion?.convert(pixels)
        guard ignoresAlpha else { return Alpha.premultiply(pixels) }
        for index in pixels.indices { pixels[index] |= 0xFF00_0000 }
      }
    }
    return chunks.exif.orientation.upright(stored.reduced(halvings: halvings))
  }
}
