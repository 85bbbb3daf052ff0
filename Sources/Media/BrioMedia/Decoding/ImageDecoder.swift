import BrioFiles
import BrioPicture

/// Reads still images, upright and in sRGB. Errors are `BrioError`s without a location, which the caller knows better.
package enum ImageDecoder {
  /// Decodes no pixels.
  static func readHeader(_ bytes: [UInt8], limits: Limits) throws -> ImageHeader {
    let header =
      switch try ImageFormat(of: bytes) {
      case .png: try readPNGHeader(bytes)
      case .jpeg: try JPEGFile(bytes).header
      case .heif: try HEIFFile(bytes).header
      case .webP: try readWebPHeader(bytes)
      case .gif: try readGIFHeader(bytes)
      }
    try check(width: header.width, height: header.height, limits: limits)
    return header
  }

  /// The pixels that a header announces, or 0 if it is refused. A damaged image can take the time of a whole one, so
  /// it counts for these.
  package static func statedPixels(in bytes: [UInt8], limits: Limits) -> Int {
    (try? readHeader(bytes, limits: limits)).map { $0.width * $0.height } ?? 0
  }

  /// - Parameter halvings: How often the size may be halved. Sides are rounded up.
  package static func decode(_ bytes: [UInt8], halvings: Int = 0, limits: Limits) throws -> Bitmap {
    switch try ImageFormat(of: bytes) {
    case .png: try decodePNG(bytes, limits: limits, halvings: halvings)
    case .jpeg: try JPEGFile(bytes).decode(halvings: halvings, limits: limits)
    case .heif: try HEIFFile(bytes).decode(halvings: halvings, limits: limits)
    case .webP: try decodeWebP(bytes, limits: limits, halvings: halvings)
    case .gif: try decodeGIF(bytes, limits: limits).reduced(halvings: halvings)
    }
  }

  /// A PNG's colours, even where it is clear. Other formats are decoded as usual.
  package static func decodeIgnoringAlpha(_ bytes: [UInt8], limits: Limits) throws -> Bitmap {
    try ImageFormat(of: bytes) == .png
      ? decodePNG(bytes, limits: limits, ignoresAlpha: true) : decode(bytes, limits: limits)
  }

  static func check(width: Int, height: Int, limits: Limits) throws {
    guard width > 0, height > 0 else { throw BrioError(.badInput, "The image has no pixels.") }
    guard width <= limits.pixels / height else {
      throw BrioError(
        .limitExceeded,
        "The image is \(width)x\(height), and the limit leaves \(limits.pixels) pixels for it (Limits.pixels).")
    }
  }

  static func bitmap(
    width: Int, height: Int, limits: Limits, fill: (UnsafeMutableBufferPointer<UInt32>) throws -> Void
  ) throws -> Bitmap {
    try check(width: width, height: height, limits: limits)
    var bitmap = Bitmap(uninitializedWidth: width, height: height)
    try bitmap.withMutablePixels(fill)
    return bitmap
  }

  static func damaged(_ format: String, _ reason: String) -> BrioError {
    BrioError(.badInput, "The \(format) image is damaged (\(reason)); export it again.")
  }
}

/// What a file says of its image.
struct ImageHeader: Sendable {
  /// Once it is upright.
  let width: Int
  let height: Int
  var captureTime: CaptureTime? = nil
}

extension ImageHeader {
  init(storedWidth: Int, height storedHeight: Int, exif: EXIF) {
    (width, height) = exif.orientation.swapsAxes ? (storedHeight, storedWidth) : (storedWidth, storedHeight)
    captureTime = exif.captureTime
  }
}
