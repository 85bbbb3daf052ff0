import BrioFiles

/// The kinds of image that are read. They are told from the content, since file names and media types often lie.
enum ImageFormat {
  case png, jpeg, heif, webP, gif

  private static let heifBrands: [String] = ["heic", "heix", "heim", "heis", "hevc", "mif1", "msf1", "avif", "avis"]
  private static let unreadable: [(start: [UInt8], name: String)] = [
    ([0x49, 0x49, 0x2A, 0], "a TIFF or a camera's raw file"), ([0x4D, 0x4D, 0, 0x2A], "a TIFF or a camera's raw file"),
    ([0xFF, 0x0A], "a JPEG XL image"), ([0, 0, 0, 12] + "JXL ".utf8, "a JPEG XL image"),
    ([0, 0, 0, 12] + "jP  ".utf8, "a JPEG 2000 image"), (Array("BM".utf8), "a BMP image"),
    (Array("8BPS".utf8), "a PSD file"), (Array("%PDF".utf8), "a PDF"), (Array("<".utf8), "SVG or other markup"),
    ([0x1A, 0x45, 0xDF, 0xA3], "a video"),
  ]

  /// Throws an error that says what else it is, if that can be told.
  init(of bytes: [UInt8]) throws {
    func has(_ text: String, at offset: Int = 0) -> Bool { bytes.dropFirst(offset).starts(with: text.utf8) }
    if bytes.starts(with: [0x89, 0x50, 0x4E, 0x47]) {
      self = .png
    } else if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
      self = .jpeg
    } else if has("RIFF"), has("WEBP", at: 8) {
      self = .webP
    } else if has("GIF8") {
      self = .gif
    } else if has("ftyp", at: 4), Self.heifBrands.contains(where: { has($0, at: 8) }) {
      self = .heif
    } else {
      let other =
        has("ftypcrx", at: 4)
        ? "a camera's raw file"
        : has("ftyp", at: 4) ? "a video" : Self.unreadable.first { bytes.starts(with: $0.start) }?.name
      let kind =
        bytes.isEmpty ? "empty" : other.map { $0 + ", which is not read as an image" } ?? "not an image"
      throw BrioError(.badInput, "The file is \(kind); use JPEG, HEIC, AVIF, PNG, WebP or GIF.")
    }
  }
}
