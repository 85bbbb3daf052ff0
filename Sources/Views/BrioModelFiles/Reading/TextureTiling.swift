import BrioPicture

/// Gives a mesh the wrap modes that the renderer lacks, by laying out copies of its images and rescaling its coordinates.
struct TextureTiling: Hashable {
  /// Assimp's `aiTextureMapMode`.
  enum Mode: Int { case repeated, clamped, mirrored }

  struct Wrapping: Hashable {
    let across: Mode
    let down: Mode

    var isNative: Bool { across == down && across != .mirrored }
  }

  private static let mostTiles: Double = 36

  private var first: SIMD2<Int> = .zero
  private var count: SIMD2<Int> = .one
  /// Nil leaves it to each map.
  private var repeats: Bool?

  /// The images as they are.
  init() {}

  /// Nil if that would take too many copies.
  init?(_ wrappings: [Wrapping], coordinates: [SIMD2<Double>]) {
    guard !wrappings.allSatisfy(\.isNative), let start = coordinates.first else { return }
    guard wrappings.contains(where: { $0.across == .clamped || $0.down == .clamped }) else {
      (count, repeats) = (SIMD2(2, 2), true)
      return
    }
    let low = (coordinates.reduce(start, pointwiseMin) + 1e-4).rounded(.down)
    let high = (coordinates.reduce(start, pointwiseMax) - 1e-4).rounded(.up)
    let size = pointwiseMax(high - low, .one)
    guard size.x * size.y <= Self.mostTiles, (low * low).max() < 1e12 else { return nil }
    (first, count, repeats) = (SIMD2(low), SIMD2(size), false)
  }

  var tileCount: Int { count.x * count.y }

  func place(_ coordinate: SIMD2<Double>) -> SIMD2<Double> { (coordinate - SIMD2(first)) / SIMD2(count) }
  func repeats(_ wrapping: Wrapping) -> Bool { repeats ?? (wrapping.across != .clamped || wrapping.down != .clamped) }

  func layOut(_ image: Bitmap, wrapping: Wrapping) -> Bitmap {
    guard first != .zero || count != .one else { return image }
    let columns = Self.sources(size: image.width, first: first.x, count: count.x, mode: wrapping.across)
    let rows = Self.sources(size: image.height, first: first.y, count: count.y, mode: wrapping.down)
    return image.withPixels { pixels in
      Bitmap(width: columns.count, height: rows.count) { pixels[rows[$1] * image.width + columns[$0]] }
    }
  }

  private static func sources(size: Int, first: Int, count: Int, mode: Mode) -> [Int] {
    (first..<first + count).flatMap { (tile: Int) -> [Int] in
      switch mode {
      case .clamped where tile != 0: Array(repeating: tile < 0 ? 0 : size - 1, count: size)
      case .mirrored where !tile.isMultiple(of: 2): Array((0..<size).reversed())
      default: Array(0..<size)
      }
    }
  }
}
