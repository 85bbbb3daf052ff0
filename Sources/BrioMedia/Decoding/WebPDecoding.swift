import BrioFiles
import BrioPicture
import CWebP

extension ImageDecoder {
  static func readWebPHeader(_ bytes: [UInt8]) throws -> ImageHeader {
    var features: WebPBitstreamFeatures = WebPBitstreamFeatures()
    guard WebPGetFeatures(bytes, bytes.count, &features) == VP8_STATUS_OK else {
      throw damaged("WebP", "its header is not valid")
    }
    guard features.has_animation == 0 else {
      throw BrioError(.badInput, "The WebP image is animated; use a still image.")
    }
    return ImageHeader(width: Int(features.width), height: Int(features.height))
  }

  static func decodeWebP(_ bytes: [UInt8], limits: Limits) throws -> Bitmap {
    let header: ImageHeader = try readWebPHeader(bytes)
    return try bitmap(width: header.width, height: header.height, limits: limits) { pixels in
      try pixels.withMemoryRebound(to: UInt8.self) { target in
        guard WebPDecodeRGBAInto(bytes, bytes.count, target.baseAddress, target.count, Int32(4 * header.width)) != nil
        else { throw damaged("WebP", "its pixels are cut short or not valid") }
      }
      Alpha.premultiply(pixels)
    }
  }
}
