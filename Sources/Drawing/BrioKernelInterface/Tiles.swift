/// 4 x 4 premultiplied pixels, row by row: one cache line, and one AVX-512 register. A row of tiles is a strip.
@usableFromInline
package typealias Tile = SIMD16<Int32>
/// A level of coverage for each pixel of a tile.
@usableFromInline
package typealias AlphaTile = SIMD16<UInt8>

/// A rectangle of whole tiles. The upper bounds are excluded.
@usableFromInline
package struct TileRect: Equatable, Sendable {
  @usableFromInline package var minX: Int
  @usableFromInline package var minY: Int
  @usableFromInline package var maxX: Int
  @usableFromInline package var maxY: Int

  @inlinable
  package init(minX: Int, minY: Int, maxX: Int, maxY: Int) {
    self.minX = minX
    self.minY = minY
    self.maxX = maxX
    self.maxY = maxY
  }
}

/// Working memory for a few strips of a surface.
@usableFromInline
package struct Band {
  @usableFromInline package let tiles: UnsafeMutablePointer<Tile>
  @usableFromInline package let stride: Int
  /// The surface's strip that `tiles` starts with.
  @usableFromInline package let firstStrip: Int

  @inlinable
  package init(tiles: UnsafeMutablePointer<Tile>, stride: Int, firstStrip: Int) {
    self.tiles = tiles
    self.stride = stride
    self.firstStrip = firstStrip
  }

  @inlinable
  package func strip(_ y: Int) -> UnsafeMutablePointer<Tile> { tiles + (y &- firstStrip) &* stride }
}

/// A bitmap's memory, lent to a kernel.
@usableFromInline
package struct Pixmap: @unchecked Sendable {
  @usableFromInline package let pixels: UnsafeMutablePointer<UInt32>
  @usableFromInline package let width: Int
  @usableFromInline package let height: Int

  @inlinable
  package init(pixels: UnsafeMutablePointer<UInt32>, width: Int, height: Int) {
    self.pixels = pixels
    self.width = width
    self.height = height
  }
}
