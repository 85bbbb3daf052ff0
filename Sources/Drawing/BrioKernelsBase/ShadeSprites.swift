import BrioKernelInterface
import CSIMD

extension SpriteSource {
  /// Composites the sprites of one strip on a clear ground.
  func shade(x: Int, y: Int, count: Int, into output: UnsafeMutablePointer<Tile>) {
    for index in 0..<count { output[index] = i_splat(0) }
    let pattern = Floats(lanes: f_bayer()).truncated
    for position in stripStarts[y]..<stripStarts[y + 1] {
      let sprite = sprites + Int(order[position])
      let (start, end) = (
        max(Int(sprite.pointee.columns.0), x), min(Int(sprite.pointee.columns.1), x + count)
      )
      guard start < end else { continue }
      // Each has a dither of its own, or the rounding of many faint ones would add up to rings.
      let dither = (Floats((pattern + Ints(order[position] &* 7)) & 15) + 0.5) * 0.0625
      let down: Floats = .rows + Floats(Float(4 * y) + 0.5 - sprite.pointee.centre.y)
      let slopes = sprite.pointee.slopes
      for column in start..<end {
        let across: Floats = .columns + Floats(Float(4 * column) + 0.5 - sprite.pointee.centre.x)
        let pixels = sprite.pointee.pixels(
          u: across * Floats(slopes.x) + down * Floats(slopes.y),
          v: across * Floats(slopes.z) + down * Floats(slopes.w),
          dither: dither)
        output[column - x] =
          isAdditive
          ? b_add_saturating(pixels.lanes, output[column - x])
          : Channels(pixels).over(Ints(lanes: output[column - x])).lanes
      }
    }
  }
}

extension SpriteSource.Sprite {
  @inline(__always)
  fileprivate func pixels(u: Floats, v: Floats, dither: Floats) -> Ints {
    let tint = Colors(red: Floats(color.x), green: Floats(color.y), blue: Floats(color.z))
    let level: Floats
    switch shape {
    case .square:
      level =
        ((0.5 - u.magnitude) * Floats(extent.x) + 0.5).clamped(0, 1)
        * ((0.5 - v.magnitude) * Floats(extent.y) + 0.5).clamped(0, 1)
    case .disc:
      // The distance to the rim in pixels is that in (u, v) over the slope of the radius.
      let radius = (u * u + v * v).squareRoot
      let alongX = u * Floats(slopes.x) + v * Floats(slopes.z)
      let alongY = u * Floats(slopes.y) + v * Floats(slopes.w)
      level = ((0.5 - radius) * radius / (alongX * alongX + alongY * alongY).squareRoot + 0.5).atMost(1).atLeast(0)
    case .glow:
      let rest = (1 - (u * u + v * v) * 4).atLeast(0)
      level = rest * rest * rest
    case .texture:
      let image = texture.unsafelyUnwrapped.pointee
      let texels = image.bilinear(
        (u + 0.5) * Floats(Float(image.width - 2)) + 1, (v + 0.5) * Floats(Float(image.height - 2)) + 1, repeats: false
      ).pixels
      return (Colors(texels).combined(with: tint) { $0 * $1 } * Floats(1 / 255))
        .pixels(alpha: Floats(texels >> 24) * Floats(color.w / 255), rounding: dither)
    }
    return (tint * level).pixels(alpha: level * Floats(color.w), rounding: dither)
  }
}
