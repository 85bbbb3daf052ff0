import Synchronization

/// An image of a document, which stays in its file's format. A renderer decodes it for the frames that show it.
package struct EncodedImage: DeferredImage {
  private static let serials = Atomic(0)
  /// Smaller sizes are left to the renderer's mipmaps, since each would cost another decoding.
  private static let smallestSide: Int = 256

  package let width: Int
  package let height: Int
  package private(set) var fingerprint = Fingerprint()
  /// The most that decoding takes, in pixels of flat colour, of which about ten are painted in a nanosecond.
  package let work: Double
  /// The most memory that decoding takes, besides its result.
  package let decodingBytes: Int
  private let decode: @Sendable (_ halvings: Int) -> Bitmap?

  /// - Parameters:
  ///   - file: Only measured, not kept.
  ///   - decode: Reports its own failure. Nothing is drawn then.
  package init(file: [UInt8], width: Int, height: Int, decode: @escaping @Sendable (_ halvings: Int) -> Bitmap?) {
    (self.width, self.height, self.decode) = (width, height, decode)
    fingerprint.add(Self.serials.add(1, ordering: .relaxed).newValue, -3)
    let each = Self.costOfPixel(in: file)
    work = each.work * Double(width * height) + 100 * Double(file.count) + 1e6
    decodingBytes = each.bytes * width * height + 2 * file.count
  }

  package func bitmap(halvings: Int) -> Bitmap { decode(halvings) ?? Bitmap(width: 1, height: 1) }

  /// The halvings with which to draw it `shrink` times smaller.
  package func halvings(forShrink shrink: Double) -> Int {
    min(Self.halvings(forShrink: min(shrink, Double(max(width, height) / Self.smallestSide))), 12)
  }

  /// The memory of the bitmap that it is decoded to.
  package func bytes(halvings: Int) -> Int { 4 * (width >> halvings + 1) * (height >> halvings + 1) }

  private static func costOfPixel(in file: [UInt8]) -> (work: Double, bytes: Int) {
    if file.starts(with: [0xFF, 0xD8]) {
      // Each scan of a progressive JPEG goes over all its coefficients, which are kept until the last.
      let scans = zip(file, file.dropFirst()).count { $0 == 0xFF && $1 == 0xDA }
      return (80 + 8 * Double(min(scans, 500)), 8)
    }
    let isHEIF = file.dropFirst(4).starts(with: "ftyp".utf8)
    return isHEIF ? (800, 12) : (200, 8)
  }
}

/// Decides which of a document's images are decoded while it loads: the first few, so that an ordinary file's damaged
/// image is named at once, and no frame has to wait for one.
package struct EarlyDecoding: Sendable {
  private var pixelsLeft: Int = 8 << 20
  private var workLeft: Double = 3e9

  /// The memory of those that it has admitted.
  package private(set) var bytes: Int = 0

  package init() {}

  package mutating func admits(_ image: EncodedImage) -> Bool {
    guard image.width * image.height <= pixelsLeft, image.work <= workLeft else { return false }
    pixelsLeft -= image.width * image.height
    workLeft -= image.work
    bytes += image.bytes(halvings: 0)
    return true
  }
}
