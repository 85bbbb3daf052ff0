import BrioPicture
import CWebP

/// Has libwebp make the file of one image.
enum LibWebP {
  static func file(of bitmap: Bitmap, in region: PixelRegion, quality: Int) throws -> [UInt8] {
    try bitmap.straightPixels(in: region).withUnsafeBytes { pixels in
      try file(width: region.columns.count, height: region.rows.count) { settings, picture in
        if quality == 100 {
          WebPConfigLosslessPreset(&settings, 3)
        } else {
          settings.quality = Float(quality)
          // The default of 4 takes up to twice as long, mostly over the alpha, for the same size and quality.
          settings.method = 3
        }
        picture.use_argb = 1
        let bytes = pixels.assumingMemoryBound(to: UInt8.self).baseAddress
        return WebPPictureImportRGBA(&picture, bytes, 4 * picture.width) != 0
      }
    }
  }

  /// Lossy, and with no alpha.
  static func file(of planes: consuming WebPPlanes, quality: Int) throws -> [UInt8] {
    let (width, height, chromaWidth, chromaCount) = (
      planes.width, planes.height, planes.chromaWidth, planes.chromaCount
    )
    return try planes.samples.withUnsafeMutableBufferPointer { samples in
      try file(width: width, height: height) { settings, picture in
        settings.quality = Float(quality)
        // It takes half the time of 3, for 4% more bytes.
        settings.method = 2
        picture.y = samples.baseAddress
        picture.u = picture.y + width * height
        picture.v = picture.u + chromaCount
        (picture.y_stride, picture.uv_stride) = (Int32(width), Int32(chromaWidth))
        return true
      }
    }
  }

  /// - Parameter prepare: Gives the picture its pixels, and returns whether it could.
  private static func file(
    width: Int, height: Int, prepare: (inout WebPConfig, inout WebPPicture) -> Bool
  ) throws -> [UInt8] {
    var settings = WebPConfig()
    var picture = WebPPicture()
    guard WebPConfigInit(&settings) != 0, WebPPictureInit(&picture) != 0 else {
      throw StillEncoder.failure(.webP, "libwebp is not the version that Brio was built with")
    }
    (picture.width, picture.height) = (Int32(width), Int32(height))
    picture.writer = WebPMemoryWrite
    var output = WebPMemoryWriter()
    WebPMemoryWriterInit(&output)
    defer {
      WebPPictureFree(&picture)
      WebPMemoryWriterClear(&output)
    }
    let isEncoded = withUnsafeMutablePointer(to: &output) { output in
      picture.custom_ptr = UnsafeMutableRawPointer(output)
      return prepare(&settings, &picture) && WebPEncode(&settings, &picture) != 0
    }
    guard isEncoded else { throw StillEncoder.failure(.webP, "libwebp's error \(picture.error_code.rawValue)") }
    return Array(UnsafeBufferPointer(start: output.mem, count: output.size))
  }
}
