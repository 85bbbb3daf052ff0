import Glibc
import Synchronization

/// A rectangle of pixels, top row first, with no padding between rows. Copies share memory until one is changed.
public struct Bitmap: Sendable {
  /// How a pixel is stored. More formats may be added.
  public struct PixelFormat: Hashable, Sendable {
    /// A row takes this many bytes times the bitmap's width.
    public let bytesPerPixel: Int
    /// Bytes in the order red, green, blue, alpha, with the colours multiplied by alpha.
    public static let premultipliedRGBA8: PixelFormat = .init(bytesPerPixel: 4)
  }

  /// What the colour values mean. More spaces may be added.
  public struct ColorSpace: Hashable, Sendable {
    /// Such as `sRGB`.
    public let name: String
    /// The space of IEC 61966-2-1, with its values gamma-encoded.
    public static let sRGB: ColorSpace = .init(name: "sRGB")
  }

  /// The most pixels that a frame or a surface can have on a side.
  package static var maximumSide: Int { 32768 }

  /// In pixels, and at least 1.
  public let width: Int
  /// In pixels, and at least 1.
  public let height: Int
  /// How `withUnsafeBytes` lays out a pixel. Check it first, since more formats may be added.
  public var pixelFormat: PixelFormat { .premultipliedRGBA8 }
  /// That of the stored values.
  public var colorSpace: ColorSpace { .sRGB }
  private var storage: PixelStorage

  /// A transparent bitmap. The caller has checked the size against its limits.
  package init(width: Int, height: Int) {
    self.init(uninitializedWidth: width, height: height)
    storage.pixels.initialize(repeating: 0, count: width * height)
  }

  /// For a caller that goes on to write every pixel.
  /// - Parameter isLasting: Whether it will be drawn into again and again.
  package init(uninitializedWidth width: Int, height: Int, isLasting: Bool = false) {
    precondition(width > 0 && height > 0, "A bitmap has at least one pixel.")
    self.width = width
    self.height = height
    storage = PixelStorage(count: width * height, isLasting: isLasting)
  }

  /// The colour of one pixel, with straight alpha. The position must lie inside the bitmap.
  public subscript(x: Int, y: Int) -> RGBA {
    precondition(x >= 0 && x < width && y >= 0 && y < height, "The position is outside the bitmap.")
    let pixel = withPixels { $0[y * width + x] }
    let alpha = Double(pixel >> 24)
    guard alpha > 0 else { return .clear }
    func channel(_ shift: UInt32) -> Double { Double(pixel >> shift & 255) / alpha }
    return RGBA(red: channel(0), green: channel(8), blue: channel(16), alpha: alpha / 255)
  }

  /// Lends the pixels, laid out as `pixelFormat` says, for the duration of `body`.
  public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
    try withPixels { try body(UnsafeRawBufferPointer($0)) }
  }

  /// Each pixel has red in its low byte and alpha in its high byte.
  package func withPixels<Result>(_ body: (UnsafeBufferPointer<UInt32>) throws -> Result) rethrows -> Result {
    defer { withExtendedLifetime(storage) {} }
    return try body(UnsafeBufferPointer(start: storage.pixels, count: width * height))
  }

  package mutating func withMutablePixels<Result>(
    _ body: (UnsafeMutableBufferPointer<UInt32>) throws -> Result
  ) rethrows -> Result {
    if isKnownUniquelyReferenced(&storage) {
      storage.serial = PixelStorage.nextSerial()
    } else {
      let copy = PixelStorage(count: width * height)
      copy.pixels.initialize(from: storage.pixels, count: width * height)
      storage = copy
    }
    return try body(UnsafeMutableBufferPointer(start: storage.pixels, count: width * height))
  }

  /// For reading, while this bitmap is kept and not changed.
  package var pixelAddress: UnsafeMutablePointer<UInt32> { storage.pixels }

  /// Two bitmaps with the same serial have the same pixels.
  package var serial: Int { storage.serial }

  /// Whether every pixel has full alpha. Reads the pixels.
  package var isOpaque: Bool {
    withPixels { pixels in
      // Row by row: the inner loop vectorises, and most translucent bitmaps show it in their first row.
      (0..<height).allSatisfy { y in
        let row = pixels.baseAddress.unsafelyUnwrapped + y * width
        var common: UInt32 = .max
        for x in 0..<width { common &= row[x] }
        return common >> 24 == 255
      }
    }
  }
}

extension Bitmap: Equatable {
  /// Whether the two have the same size and the same pixels.
  public static func == (a: Bitmap, b: Bitmap) -> Bool {
    guard a.width == b.width, a.height == b.height else { return false }
    return a.serial == b.serial || a.withPixels { first in b.withPixels { first.elementsEqual($0) } }
  }
}

/// Written only while one `Bitmap` refers to it, which makes it safe to share.
private final class PixelStorage: @unchecked Sendable {
  private static let serials = Atomic(0)

  private let memory: UnsafeMutableRawPointer
  let pixels: UnsafeMutablePointer<UInt32>
  var serial: Int = PixelStorage.nextSerial()

  init(count: Int, isLasting: Bool = false) {
    // Touching a frame's small pages for the first time takes longer than drawing dozens of simple frames.
    let hugePage = 2 << 20
    let isHuge = isLasting && 4 * count >= hugePage
    // It is aligned here, since glibc cannot reuse a freed aligned block for the next one of the same size.
    memory = .allocate(byteCount: 4 * count + 64, alignment: isHuge ? hugePage : 1)
    if isHuge { madvise(memory, 4 * count / hugePage * hugePage, MADV_HUGEPAGE) }
    pixels = (memory + (-Int(bitPattern: memory) & 63)).bindMemory(to: UInt32.self, capacity: count)
  }

  deinit { memory.deallocate() }

  @inline(never)
  static func nextSerial() -> Int { serials.add(1, ordering: .relaxed).newValue }
}
