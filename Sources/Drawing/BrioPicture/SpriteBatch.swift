/// Many small images, drawn in order as one paint. Each costs a few numbers, and none has an outline to rasterise.
@usableFromInline
package final class SpriteBatch: Sendable {
  /// What fills the unit square around the origin.
  package enum Look: Sendable {
    case square, disc
    /// Fades from the centre to the rim as (1 - r²)³.
    case glow
    case picture(Picture)
  }

  @usableFromInline
  package struct Sprite: Sendable {
    /// Where the unit square's x axis and then its y axis go.
    @usableFromInline package var axes: SIMD4<Float>
    @usableFromInline package var centre: SIMD2<Float>
    /// Premultiplied, from 0 to 1. It multiplies the look.
    @usableFromInline package var color: SIMD4<Float>
    @usableFromInline package var look: Int

    @inlinable
    package init(axes: SIMD4<Float>, centre: SIMD2<Float>, color: SIMD4<Float>, look: Int) {
      (self.axes, self.centre, self.color, self.look) = (axes, centre, color, look)
    }
  }

  package let looks: [Look]
  package let sprites: [Sprite]
  /// Whether the sprites add up where they overlap, as light does.
  package let isAdditive: Bool
  package let bounds: Rect
  let fingerprint: Fingerprint

  package init(looks: [Look], sprites: [Sprite], isAdditive: Bool) {
    var fingerprint = Fingerprint()
    fingerprint.add(looks.count, isAdditive ? 1 : 0)
    for look in looks {
      switch look {
      case .square: fingerprint.add(1)
      case .disc: fingerprint.add(2)
      case .glow: fingerprint.add(3)
      case .picture(let picture): fingerprint.add(picture.fingerprint)
      }
    }
    var bounds: Rect = .null
    func bits(_ pair: SIMD2<Float>) -> UInt64 { UInt64(pair.x.bitPattern) << 32 | UInt64(pair.y.bitPattern) }
    for sprite in sprites {
      fingerprint.add(bits: bits(sprite.axes.lowHalf), bits(sprite.axes.highHalf))
      fingerprint.add(bits: bits(sprite.color.lowHalf), bits(sprite.color.highHalf))
      fingerprint.add(bits: bits(sprite.centre), UInt64(truncatingIfNeeded: sprite.look))
      let centre = Point(Double(sprite.centre.x), Double(sprite.centre.y))
      let reach = Point(
        Double(abs(sprite.axes.x) + abs(sprite.axes.z)) / 2, Double(abs(sprite.axes.y) + abs(sprite.axes.w)) / 2)
      guard (centre + reach).isFinite else { continue }
      bounds.include(centre - reach)
      bounds.include(centre + reach)
    }
    (self.looks, self.sprites, self.isAdditive) = (looks, sprites, isAdditive)
    (self.bounds, self.fingerprint) = (bounds, fingerprint)
  }
}

extension Drawing {
  /// Additive sprites also add to what lies below.
  package init(_ batch: SpriteBatch) {
    // The margin is for the antialiasing of the outermost sprites.
    self.init(
      Outline(rect: batch.bounds.outset(by: 2)), paint: .sprites(batch),
      blend: batch.isAdditive ? .plusLighter : .normal)
  }
}
