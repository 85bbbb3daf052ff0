import BrioFiles
import BrioMedia
import BrioPicture

/// Decodes image assets, each once. All the images of a file share one allowance of pixels and one of bytes.
struct ImageReader {
  private let container: Container
  private let context: ReadingContext
  private var pictures: [String: Picture] = [:]
  private(set) var bitmaps: [String: Bitmap] = [:]
  private var pixels: Int = 0
  private var bytes: Int = 0

  init(container: Container, context: ReadingContext) {
    self.container = container
    self.context = context
  }

  /// An image that cannot be found or decoded gives a warning and an empty picture.
  @inline(never)
  mutating func picture(id: String, asset: JSONObject) throws -> Picture {
    if let known: Picture = pictures[id] { return known }
    var picture: Picture = Picture()
    if let bitmap: Bitmap = try container.decoded.images[id] ?? bitmap(of: asset) {
      bitmaps[id] = bitmap
      pixels += bitmap.width * bitmap.height
      guard pixels <= context.limits.pixels else {
        throw asset.value.error(
          "The images have more than \(context.limits.pixels) pixels together (Limits.pixels).", kind: .limitExceeded)
      }
      let natural: Point = Point(Double(bitmap.width), Double(bitmap.height))
      let size: Point = try Point(asset["w"]?.quantity() ?? natural.x, asset["h"]?.quantity() ?? natural.y)
      // An image of another shape than its asset covers it, centred and undistorted.
      let scale: Double = max(size.x / natural.x, size.y / natural.y)
      let corner: Point = (size - natural * scale) * 0.5
      let paint: ImagePaint = ImagePaint(
        bitmap, transform: Affine.scale(scale, scale).then(.translation(corner.x, corner.y)))
      picture.append(Drawing(Outline(rect: Rect(width: size.x, height: size.y)), paint: .image(paint)))
    }
    pictures[id] = picture
    return picture
  }

  private mutating func bitmap(of asset: JSONObject) throws -> Bitmap? {
    let file: String = try asset.required("p").string()
    let directory: String = try asset["u"]?.string() ?? ""
    var remaining: Limits = context.limits
    remaining.pixels -= pixels
    var encoded: [UInt8] = []
    do {
      encoded = try container.read(file: file, directory: directory)
      bytes += encoded.count
      guard bytes <= context.limits.decompressedBytes else {
        throw BrioError(
          .limitExceeded, "Together they are over \(context.limits.decompressedBytes) bytes (Limits.decompressedBytes)."
        )
      }
      return try ImageDecoder.decode(encoded, limits: remaining)
    } catch let error as BrioError where error.kind == .limitExceeded {
      throw asset.value.error("The file's images are too large. \(error.message)", kind: .limitExceeded)
    } catch let error as BrioError {
      pixels += ImageDecoder.statedPixels(in: encoded, limits: remaining)
      let image: String = DataURL.matches(file) ? "An embedded image" : "The image \"\((directory + file).excerpt)\""
      context.warn("\(image) is not drawn. \(error.message)", at: asset.value)
      return nil
    }
  }
}
