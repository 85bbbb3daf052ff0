/// Sprites in the pixels of a surface, listed by the strips that they touch.
@usableFromInline
package struct SpriteSource {
  @usableFromInline
  package enum Shape: UInt8 {
    case square, circle, ellipse, glow, texture
  }

  @usableFromInline
  package struct Sprite {
    /// How u, and then v, change with x and y. Both run from -0.5 to 0.5 across the sprite.
    @usableFromInline package var slopes: SIMD4<Float>
    /// Red and blue, and then green and alpha: premultiplied, each in a word with eight bits of fraction.
    @usableFromInline package var levels: SIMD2<UInt32>
    @usableFromInline package var centre: SIMD2<Float>
    /// The pixels across it, along u and v.
    @usableFromInline package var extent: SIMD2<Float>
    /// With a transparent border of one texel.
    @usableFromInline package var texture: UnsafePointer<Pixmap>?
    /// In tiles; the second is excluded.
    @usableFromInline package var columns: (UInt16, UInt16)
    @usableFromInline package var shape: Shape

    @inlinable
    package init(
      slopes: SIMD4<Float>, levels: SIMD2<UInt32>, centre: SIMD2<Float>, extent: SIMD2<Float>,
      texture: UnsafePointer<Pixmap>?,
      columns: (UInt16, UInt16), shape: Shape
    ) {
      (self.slopes, self.levels, self.centre, self.extent) = (slopes, levels, centre, extent)
      (self.texture, self.columns, self.shape) = (texture, columns, shape)
    }
  }

  package var sprites: UnsafePointer<Sprite>
  /// Where each strip of the surface starts in `order`, and where the last one ends.
  package var stripStarts: UnsafePointer<Int>
  package var order: UnsafePointer<Int32>
  package var isAdditive: Bool

  package init(
    sprites: UnsafePointer<Sprite>, stripStarts: UnsafePointer<Int>, order: UnsafePointer<Int32>, isAdditive: Bool
  ) {
    (self.sprites, self.stripStarts, self.order, self.isAdditive) = (sprites, stripStarts, order, isAdditive)
  }
}
