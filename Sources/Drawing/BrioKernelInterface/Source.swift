/// A paint, resolved to the pixels of a surface. The renderer keeps what it points to alive.
package enum Source {
  /// A premultiplied pixel.
  case solid(UInt32)
  case gradient(UnsafePointer<GradientSource>)
  case texture(UnsafePointer<TextureSource>)
  case shader(UnsafePointer<ShaderSource>)
  case sprites(UnsafePointer<SpriteSource>)
}

package struct GradientSource {
  /// How a point, once mapped by `transform`, gives an offset.
  package enum Shape {
    /// Its x.
    case linear
    /// Its distance from the origin.
    case radial
    /// The largest t whose circle, at t x `axis` with radius `startRadius` + t x `growth`, passes through it.
    case conical(axis: SIMD2<Float>, startRadius: Float, growth: Float)
    /// Its angle in turns, from 0 to 1, times `scale`, plus `shift`.
    case angular(scale: Float, shift: Float)
  }

  /// A stretch of offsets over which the colour, in levels from 0 to 255, is linear.
  package struct Segment {
    package var start: Float
    package var end: Float
    package var color: SIMD4<Float>
    package var slope: SIMD4<Float>

    package init(start: Float, end: Float, color: SIMD4<Float>, slope: SIMD4<Float>) {
      self.start = start
      self.end = end
      self.color = color
      self.slope = slope
    }
  }

  package var shape: Shape
  package var transform: Affine
  package var spread: GradientPaint.Spread
  /// In order and without gaps, from below -1 to above 2.
  package var segments: UnsafePointer<Segment>
  /// Whether all its colours are.
  package var isOpaque: Bool
  package var needsPremultiplying: Bool

  package init(
    shape: Shape, transform: Affine, spread: GradientPaint.Spread, segments: UnsafePointer<Segment>,
    isOpaque: Bool, needsPremultiplying: Bool
  ) {
    self.shape = shape
    self.transform = transform
    self.spread = spread
    self.segments = segments
    self.isOpaque = isOpaque
    self.needsPremultiplying = needsPremultiplying
  }
}

@usableFromInline
package struct TextureSource {
  /// A texture is read at full size until it shrinks by more than this, which keeps it sharp.
  @inlinable package static var minificationAllowance: Double { 1.4143 }

  /// The mipmaps, each half the size of the one before; only as many as are needed.
  package var levels: UnsafeBufferPointer<Pixmap>
  /// From the surface's pixels to those of the first level.
  package var mapping: Homography
  package var repeats: Bool
  package var isSmooth: Bool

  package init(levels: UnsafeBufferPointer<Pixmap>, mapping: Homography, repeats: Bool, isSmooth: Bool) {
    self.levels = levels
    self.mapping = mapping
    self.repeats = repeats
    self.isSmooth = isSmooth
  }
}
