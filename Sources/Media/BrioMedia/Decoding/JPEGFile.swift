import BrioFiles
import BrioPicture
import CTurboJPEG

/// A JPEG whose header has been read.
final class JPEGFile {
  private let bytes: [UInt8]
  private let decoder: tjhandle
  private var (width, height): (Int32, Int32) = (0, 0)
  private var colorSpace: Int32 = 0
  private var exif = EXIF()
  private var profile: [UInt8] = []

  init(_ bytes: [UInt8]) throws {
    guard let decoder = tjInitDecompress() else { throw ImageDecoder.damaged("JPEG", "out of memory") }
    (self.bytes, self.decoder) = (bytes, decoder)
    var subsampling: Int32 = 0
    try check(tjDecompressHeader3(decoder, bytes, UInt(bytes.count), &width, &height, &subsampling, &colorSpace))
    readMetadata()
  }

  deinit { tjDestroy(decoder) }

  var header: ImageHeader { ImageHeader(storedWidth: Int(width), height: Int(height), exif: exif) }

  func decode(halvings: Int, limits: Limits) throws -> Bitmap {
    try ImageDecoder.check(width: Int(width), height: Int(height), limits: limits)
    // The codec leaves out fine detail, down to an eighth, without ever making the whole image.
    let skipped = min(halvings, 3)
    let (across, down) = (Int(width).halved(skipped), Int(height).halved(skipped))
    let isCMYK = colorSpace == TJCS_CMYK.rawValue || colorSpace == TJCS_YCCK.rawValue
    var bitmap = try ImageDecoder.bitmap(width: across, height: down, limits: limits) { pixels in
      pixels.initialize(repeating: 0)
      try pixels.withMemoryRebound(to: UInt8.self) { target in
        try check(
          tjDecompress2(
            decoder, bytes, UInt(bytes.count), target.baseAddress, Int32(across), 0, Int32(down),
            (isCMYK ? TJPF_CMYK : TJPF_RGBA).rawValue, TJFLAG_LIMITSCANS))
      }
      guard isCMYK else { return }
      // JPEG stores inks inverted, so with no profile a colour is the product of its ink and the black.
      if ColorProfile(icc: profile)?.convertInks(pixels) != true { Alpha.premultiply(pixels) }
      for index in pixels.indices { pixels[index] |= 0xFF00_0000 }
    }
    bitmap = bitmap.reduced(halvings: halvings - skipped)
    if !isCMYK { bitmap.withMutablePixels { ColorProfile(icc: profile)?.convert($0) } }
    return exif.orientation.upright(bitmap)
  }

  /// Real files often draw harmless warnings, such as for padding between segments. Missing pixels are not harmless.
  private func check(_ status: Int32) throws {
    guard status != 0 else { return }
    let reason = String(cString: tjGetErrorStr2(decoder))
    if tjGetErrorCode(decoder) != TJERR_WARNING.rawValue || reason.hasPrefix("Premature end") {
      throw ImageDecoder.damaged("JPEG", reason)
    }
  }

  /// Walks the segments before the first scan.
  private func readMetadata() {
    var exifBlock: ArraySlice<UInt8>?
    var position = 2
    while position + 4 <= bytes.count, bytes[position] != 0xFF || bytes[position + 1] != 0xDA {
      guard bytes[position] == 0xFF, (0xC0..<0xFF).contains(bytes[position + 1]) else {
        position += 1
        continue
      }
      let length = max(Int(bigEndianBytes: bytes[position + 2..<position + 4]), 2)
      let payload = bytes[(position + 4)...].prefix(length - 2)
      if bytes[position + 1] == 0xE1, payload.starts(with: "Exif\0".utf8) { exifBlock = exifBlock ?? payload }
      // A long profile comes in parts, each with its number and their count.
      if bytes[position + 1] == 0xE2, payload.starts(with: "ICC_PROFILE\0".utf8) { profile += payload.dropFirst(14) }
      position += 2 + length
    }
    if let exifBlock { exif = EXIF(tiff: exifBlock.dropFirst(6)) }
  }
}
