import BrioFiles
import BrioPicture
import CPNG
import CTurboJPEG
import CWebP

/// Reads PNG, JPEG and WebP images. The format is told from the content, since file names and media types often lie.
package enum ImageDecoder {
  /// Throws a `BrioError` without a location, which the caller knows better.
  package static func decode(_ bytes: [UInt8], limits: Limits) throws -> Bitmap {
    if bytes.starts(with: [0x89, 0x50, 0x4E, 0x47]) { return try decodePNG(bytes, limits: limits) }
    if bytes.starts(with: [0xFF, 0xD8, 0xFF]) { return try decodeJPEG(bytes, limits: limits) }
    if bytes.starts(with: "RIFF".utf8), bytes.dropFirst(8).starts(with: "WEBP".utf8) {
      return try decodeWebP(bytes, limits: limits)
    }
    throw BrioError(.badInput, "The image is not a PNG, JPEG or WebP file; convert it to one of these.")
  }

  private static func decodePNG(_ bytes: [UInt8], limits: Limits) throws -> Bitmap {
    // libpng keeps the address of this record between calls.
    let image: UnsafeMutablePointer<png_image> = .allocate(capacity: 1)
    image.initialize(to: png_image())
    image.pointee.version = png_uint_32(PNG_IMAGE_VERSION)
    defer {
      png_image_free(image)
      image.deallocate()
    }
    func failure() -> BrioError {
      let reason: String = withUnsafeBytes(of: image.pointee.message) {
        String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
      }
      return damaged("PNG", reason)
    }
    return try bytes.withUnsafeBytes { source in
      guard png_image_begin_read_from_memory(image, source.baseAddress, source.count) != 0 else { throw failure() }
      image.pointee.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA
      image.pointee.flags |= png_uint_32(PNG_IMAGE_FLAG_16BIT_sRGB)
      return try bitmap(width: Int(image.pointee.width), height: Int(image.pointee.height), limits: limits) { pixels in
        guard png_image_finish_read(image, nil, pixels.baseAddress, 0, nil) != 0 else { throw failure() }
        Alpha.premultiply(pixels)
      }
    }
  }

  private static func decodeJPEG(_ bytes: [UInt8], limits: Limits) throws -> Bitmap {
    guard let decoder: tjhandle = tjInitDecompress() else { throw damaged("JPEG", "out of memory") }
    defer { tjDestroy(decoder) }
    // Real files often draw harmless warnings, such as for padding between segments. Missing pixels are not harmless.
    func check(_ status: Int32) throws {
      guard status != 0 else { return }
      let reason: String = String(cString: tjGetErrorStr2(decoder))
      if tjGetErrorCode(decoder) != TJERR_WARNING.rawValue || reason.hasPrefix("Premature end") {
        throw damaged("JPEG", reason)
      }
    }
    var width: Int32 = 0
    var height: Int32 = 0
    var subsampling: Int32 = 0
    var colorSpace: Int32 = 0
    try check(tjDecompressHeader3(decoder, bytes, UInt(bytes.count), &width, &height, &subsampling, &colorSpace))
    let isCMYK: Bool = colorSpace == TJCS_CMYK.rawValue || colorSpace == TJCS_YCCK.rawValue
    return try bitmap(width: Int(width), height: Int(height), limits: limits) { pixels in
      pixels.initialize(repeating: 0)
      try pixels.withMemoryRebound(to: UInt8.self) { target in
        try check(
          tjDecompress2(
            decoder, bytes, UInt(bytes.count), target.baseAddress, width, 0, height,
            (isCMYK ? TJPF_CMYK : TJPF_RGBA).rawValue, TJFLAG_LIMITSCANS))
      }
      guard isCMYK else { return }
      // JPEG stores inks inverted, so a colour is the product of its ink and the black in the alpha position.
      Alpha.premultiply(pixels)
      for index in pixels.indices { pixels[index] |= 0xFF00_0000 }
    }
  }

  private static func decodeWebP(_ bytes: [UInt8], limits: Limits) throws -> Bitmap {
    var features: WebPBitstreamFeatures = WebPBitstreamFeatures()
    guard WebPGetFeatures(bytes, bytes.count, &features) == VP8_STATUS_OK else {
      throw damaged("WebP", "its header is not valid")
    }
    guard features.has_animation == 0 else {
      throw BrioError(.badInput, "The WebP image is animated; use a still image.")
    }
    return try bitmap(width: Int(features.width), height: Int(features.height), limits: limits) { pixels in
      try pixels.withMemoryRebound(to: UInt8.self) { target in
        guard WebPDecodeRGBAInto(bytes, bytes.count, target.baseAddress, target.count, 4 * features.width) != nil else {
          throw damaged("WebP", "its pixels are cut short or not valid")
        }
      }
      Alpha.premultiply(pixels)
    }
  }

  private static func bitmap(
    width: Int, height: Int, limits: Limits, fill: (UnsafeMutableBufferPointer<UInt32>) throws -> Void
  ) throws -> Bitmap {
    guard width > 0, height > 0 else { throw BrioError(.badInput, "The image has no pixels.") }
    guard width <= limits.pixels / height else {
      throw BrioError(
        .limitExceeded, "The image is \(width)x\(height), over the limit of \(limits.pixels) pixels; scale it down.")
    }
    var bitmap: Bitmap = Bitmap(uninitializedWidth: width, height: height)
    try bitmap.withMutablePixels(fill)
    return bitmap
  }

  private static func damaged(_ format: String, _ reason: String) -> BrioError {
    BrioError(.badInput, "The \(format) image is damaged (\(reason)); export it again.")
  }
}
