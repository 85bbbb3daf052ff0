import BrioFiles
import BrioPicture
import CTurboJPEG

/// Encodes one image as PNG, JPEG or WebP.
package enum StillEncoder {
  /// The caller has checked that the format holds stills, and the size and quality against it.
  package static func encode(_ bitmap: Bitmap, as format: MediaFormat, quality: Int) throws -> [UInt8] {
    switch format.codec {
    case .jpeg: try jpeg(bitmap, quality: quality)
    case .webP: try LibWebP.file(of: bitmap, in: PixelRegion(wholeOf: bitmap), quality: quality)
    default: PNGEncoder.file(bitmap)
    }
  }

  /// Transparent pixels are laid over white.
  private static func jpeg(_ bitmap: Bitmap, quality: Int) throws -> [UInt8] {
    guard let encoder = tjInitCompress() else { throw failure(.jpeg, "out of memory") }
    var output: UnsafeMutablePointer<UInt8>? = nil
    var size: UInt = 0
    defer {
      tjFree(output)
      tjDestroy(encoder)
    }
    let opaque = bitmap.withPixels { $0.map { $0 &+ (255 - $0 >> 24) &* 0x0101_0101 } }
    // Halving the chroma smears the sharp coloured edges of graphics, so high qualities keep all of it.
    let subsampling = quality >= 90 ? TJSAMP_444 : TJSAMP_420
    let status = opaque.withUnsafeBytes { pixels in
      tjCompress2(
        encoder, pixels.assumingMemoryBound(to: UInt8.self).baseAddress, Int32(bitmap.width), 0, Int32(bitmap.height),
        TJPF_RGBX.rawValue, &output, &size, Int32(subsampling.rawValue), Int32(max(quality, 1)), TJFLAG_ACCURATEDCT)
    }
    guard status == 0 else { throw failure(.jpeg, String(cString: tjGetErrorStr2(encoder))) }
    return Array(UnsafeBufferPointer(start: output, count: Int(size)))
  }

  static func failure(_ format: MediaFormat, _ reason: String) -> BrioError {
    BrioError(.outputFailed, "Cannot encode the frame as \(format) (\(reason)); try a smaller size.")
  }
}
