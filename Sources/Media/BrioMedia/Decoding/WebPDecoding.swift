import BrioFiles
import BrioPicture
import CWebP

extension ImageDecoder {
  static func readWebPHeader(_ bytes: [UInt8]) throws -> ImageHeader {
    let (width, height) = try storedSize(webP: bytes)
    return ImageHeader(storedWidth: width, height: height, exif: exif(webP: bytes))
  }

  static func decodeWebP(_ bytes: [UInt8], limits: Limits, halvings: Int) throws -> Bitmap {
    let (width, height) = try storedSize(webP: bytes)
    let stored = try bitmap(width: width, height: height, limits: limits) { pixels in
      try pixels.withMemoryRebound(to: UInt8.self) { target in
        guard WebPDecodeRGBAInto(bytes, bytes.count, target.baseAddress, target.count, Int32(4 * width)) != nil
        else { throw damaged("WebP", "its pixels are cut short or not valid") }
      }
      ColorProfile(icc: Array(chunk("ICCP", webP: bytes) ?? []))?.convert(pixels)
      Alpha.premultiply(pixels)
    }
    return exif(webP: bytes).orientation.upright(stored.reduced(halvings: halvings))
  }

  private static func storedSize(webP bytes: [UInt8]) throws -> (width: Int, height: Int) {
    var features = WebPBitstreamFeatures()
    guard WebPGetFeatures(bytes, bytes.count, &features) == VP8_STATUS_OK else {
      throw damaged("WebP", "its header is not valid")
    }
    guard features.has_animation == 0 else {
      throw BrioError(.badInput, "The WebP image is animated; use a still image.")
    }
    return (Int(features.width), Int(features.height))
  }

  private static func exif(webP bytes: [UInt8]) -> EXIF { chunk("EXIF", webP: bytes).map(EXIF.init(chunk:)) ?? EXIF() }

  private static func chunk(_ kind: String, webP bytes: [UInt8]) -> ArraySlice<UInt8>? {
    var rest = bytes.dropFirst(12)
    while rest.count >= 8 {
      let size = Int(bigEndianBytes: rest.dropFirst(4).prefix(4).reversed())
      if rest.starts(with: kind.utf8) { return rest.dropFirst(8).prefix(size) }
      rest = rest.dropFirst(8 + size + size & 1)
    }
    return nil
  }
}
