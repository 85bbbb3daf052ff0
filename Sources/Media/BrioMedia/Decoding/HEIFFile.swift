import BrioFiles
import BrioPicture
import CHEIF

/// A HEIC or AVIF file whose primary image has been found. libheif turns and crops it as the container says, which
/// takes the place of the EXIF orientation.
final class HEIFFile {
  private static let setUp: Void = { brio_heif_init() }()
  private static let firstToReadGainMaps: UInt32 = 0x0112_0000

  private let context: OpaquePointer? = setUpContext()
  private var image: OpaquePointer?

  init(_ bytes: [UInt8]) throws {
    let brands = bytes.prefix(min(Int(bigEndianBytes: bytes.prefix(4)), 256))
    let isTooNew =
      heif_get_version_number() < Self.firstToReadGainMaps && String(decoding: brands, as: UTF8.self).contains("tmap")
    let readable = (isTooNew ? HEIFReferences.keepingOnlyPrimary(bytes) : nil) ?? bytes
    do {
      try Self.check(heif_context_read_from_memory(context, readable, readable.count, nil))
    } catch  where isTooNew {
      throw BrioError(
        .badInput,
        "libheif \(String(cString: heif_get_version())) cannot read this HDR photo, of the kind that iOS 18 takes; "
          + "install libheif 1.18 or later, or use a JPEG.")
    }
    try Self.check(heif_context_get_primary_image_handle(context, &image))
  }

  deinit {
    heif_image_handle_release(image)
    heif_context_free(context)
  }

  var header: ImageHeader {
    let size = Self.size(of: image)
    return ImageHeader(width: size.width, height: size.height, captureTime: exif.captureTime)
  }

  func decode(halvings: Int, limits: Limits) throws -> Bitmap {
    let size = Self.size(of: image)
    try ImageDecoder.check(width: size.width, height: size.height, limits: limits)
    // HEVC cannot be decoded in part, so only a stored thumbnail saves any work.
    let thumbnail = halvings == 0 ? nil : thumbnail(atLeast: size.width.halved(halvings))
    defer { heif_image_handle_release(thumbnail) }
    var decoded: OpaquePointer?
    defer { heif_image_release(decoded) }
    let options: UnsafeMutablePointer<heif_decoding_options> = heif_decoding_options_alloc()
    defer { heif_decoding_options_free(options) }
    options.pointee.convert_hdr_to_8bit = 1
    try Self.check(
      heif_decode_image(thumbnail ?? image, &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGBA, options))
    var stride: Int32 = 0
    let width = Int(heif_image_get_width(decoded, heif_channel_interleaved))
    let height = Int(heif_image_get_height(decoded, heif_channel_interleaved))
    try ImageDecoder.check(width: width, height: height, limits: limits)
    guard let plane = heif_image_get_plane(decoded, heif_channel_interleaved, &stride), stride >= 4 * width else {
      throw ImageDecoder.damaged("HEIC", "it has no pixels")
    }
    let count = Int(stride) / 4 * height
    let hasAlpha = heif_image_handle_has_alpha_channel(image) != 0
    var bitmap: Bitmap = plane.withMemoryRebound(to: UInt32.self, capacity: count) { pixels in
      if hasAlpha, heif_image_handle_is_premultiplied_alpha(image) == 0 {
        Alpha.premultiply(UnsafeMutableBufferPointer(start: pixels, count: count))
      }
      return Bitmap(
        reducing: pixels, width: width, height: height, stride: Int(stride) / 4,
        halvings: thumbnail == nil ? halvings : 0)
    }
    guard let conversion: any ColorConversion else { return bitmap }
    bitmap.withMutablePixels { pixels in
      if hasAlpha { Alpha.unpremultiply(pixels) }
      conversion.convert(pixels)
      if hasAlpha { Alpha.premultiply(pixels) }
    }
    return bitmap
  }

  /// One of the image's own shape, which the caller releases.
  private func thumbnail(atLeast width: Int) -> OpaquePointer? {
    var id: heif_item_id = 0
    var thumbnail: OpaquePointer?
    guard heif_image_handle_get_list_of_thumbnail_IDs(image, &id, 1) == 1,
      heif_image_handle_get_thumbnail(image, id, &thumbnail).code == heif_error_Ok
    else { return nil }
    let (whole, small) = (
      Self.size(of: image), Self.size(of: thumbnail)
    )
    if (width..<whole.width).contains(small.width), abs(small.width * whole.height / whole.width - small.height) <= 1,
      heif_image_handle_has_alpha_channel(thumbnail) == heif_image_handle_has_alpha_channel(image)
    {
      return thumbnail
    }
    heif_image_handle_release(thumbnail)
    return nil
  }

  private var exif: EXIF {
    var id: heif_item_id = 0
    guard heif_image_handle_get_list_of_metadata_block_IDs(image, "Exif", &id, 1) == 1 else { return EXIF() }
    var block: [UInt8] = Array(repeating: 0, count: heif_image_handle_get_metadata_size(image, id))
    guard block.count > 4, heif_image_handle_get_metadata(image, id, &block).code == heif_error_Ok else {
      return EXIF()
    }
    // The block starts with the length of what comes before the TIFF data.
    return EXIF(tiff: block.dropFirst(4 + Int(bigEndianBytes: block[..<4])))
  }

  private var conversion: (any ColorConversion)? {
    var icc: [UInt8] = Array(repeating: 0, count: heif_image_handle_get_raw_color_profile_size(image))
    if !icc.isEmpty, heif_image_handle_get_raw_color_profile(image, &icc).code == heif_error_Ok {
      return ColorProfile(icc: icc)
    }
    var tags: UnsafeMutablePointer<heif_color_profile_nclx>?
    guard heif_image_handle_get_nclx_color_profile(image, &tags).code == heif_error_Ok, let tags else { return nil }
    defer { heif_nclx_color_profile_free(tags) }
    return ColorCoding(
      primaries: Int(tags.pointee.color_primaries.rawValue),
      transfer: Int(tags.pointee.transfer_characteristics.rawValue)
    ).conversion
  }

  private static func setUpContext() -> OpaquePointer? {
    setUp
    return heif_context_alloc()
  }

  private static func size(of image: OpaquePointer?) -> (width: Int, height: Int) {
    (Int(heif_image_handle_get_width(image)), Int(heif_image_handle_get_height(image)))
  }

  private static func check(_ error: heif_error) throws {
    guard error.code != heif_error_Ok else { return }
    let reason = error.message.map { String(cString: $0) } ?? "unknown"
    guard error.code == heif_error_Unsupported_feature || reason.contains("plugin") else {
      throw ImageDecoder.damaged("HEIC", reason)
    }
    throw BrioError(
      .badInput,
      "This libheif cannot decode the image (\(reason)); use a JPEG, or install its codecs: sudo apt install "
        + "libheif-plugin-libde265 libheif-plugin-dav1d")
  }
}
