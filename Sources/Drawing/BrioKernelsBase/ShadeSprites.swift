import BrioKernelInterface
import CSIMD

extension SpriteSource {
  /// Composites the sprites of one strip on a clear ground.
  func shade(x: Int, y: Int, count: Int, into output: UnsafeMutablePointer<Tile>) {
    for index in 0..<count { output[index] = i_splat(0) }
    let pattern = Floats(lanes: f_bayer()).truncated
    for position in stripStarts[y]..<stripStarts[y + 1] {
      let sprite = sprites[Int(order[position])]
      let (start, end) = (max(Int(sprite.columns.0), x), min(Int(sprite.columns.1), x + count))
      guard start < end else { continue }
      // Each has a dither of its own, or the rounding of many faint ones would add up to rings. It is in 256ths.
      let dither = ((pattern + Ints(order[position] &* 7)) & 15) << 4 | 8
      let down: Floats = .rows + Floats(Float(4 * y) + 0.5 - sprite.centre.y)
      sprite.draw(down: down, dither: dither) { pixels in
        for column in start..<end {
          let own = pixels(.columns + Floats(Float(4 * column) + 0.5 - sprite.centre.x))
          output[column - x] =
            isAdditive
            ? b_add_saturating(own.lanes, output[column - x])
            : Channels(own).over(Ints(lanes: output[column - x])).lanes
        }
      }
    }
  }
}

extension SpriteSource.Sprite {
  /// Hands `loop` what gives a tile's pixels from their distances to the right of the centre. It is inlined for each
  /// shape, so that the loop makes no choice between them.
  @inline(__always)
  fileprivate func draw(down: Floats, dither: Ints, loop: ((_ across: Floats) -> Ints) -> Void) {
    @inline(__always) func place(_ across: Floats) -> (u: Floats, v: Floats) {
      (across * Floats(slopes.x) + down * Floats(slopes.y), across * Floats(slopes.z) + down * Floats(slopes.w))
    }
    let fine = Channels(redBlue: Words(bits: Ints(pixel: levels.x)), greenAlpha: Words(bits: Ints(pixel: levels.y)))
    @inline(__always) func tinted(_ level: Floats) -> Ints {
      let share = Words(perPixel: (level * 65535).truncated)
      return fine.map { $0.timesFraction(share) + Words(perPixel: dither) }.highBytes
    }
    switch shape {
    case .square:
      loop { across in
        let (u, v) = place(across)
        return tinted(
          ((0.5 - u.magnitude) * Floats(extent.x) + 0.5).clamped(0, 1)
            * ((0.5 - v.magnitude) * Floats(extent.y) + 0.5).clamped(0, 1))
      }
    case .circle:
      loop { tinted((Floats(extent.x / 2 + 0.5) - ($0 * $0 + down * down).squareRoot).clamped(0, 1)) }
    case .ellipse:
      loop { across in
        // The distance to the rim in pixels is that in (u, v) over the slope of the radius.
        let (u, v) = place(across)
        let radius = (u * u + v * v).squareRoot
        let alongX = u * Floats(slopes.x) + v * Floats(slopes.z)
        let alongY = u * Floats(slopes.y) + v * Floats(slopes.w)
        return tinted(
          ((0.5 - radius) * radius / (alongX * alongX + alongY * alongY).squareRoot + 0.5).atMost(1).atLeast(0))
      }
    case .glow:
      loop { across in
        let (u, v) = place(across)
        let rest = (1 - (u * u + v * v) * 4).atLeast(0)
        return tinted(rest * rest * rest)
      }
    case .texture:
      let image = texture.unsafelyUnwrapped.pointee
      loop { across in
        let (u, v) = place(across)
        let texels = image.bilinear(
          (u + 0.5) * Floats(Float(image.width - 2)) + 1, (v + 0.5) * Floats(Float(image.height - 2)) + 1,
          repeats: false)
        return Channels(
          redBlue: fine.redBlue.timesFraction(texels.redBlue * 257),
          greenAlpha: fine.greenAlpha.timesFraction(texels.greenAlpha * 257)
        ).map { $0 + Words(perPixel: dither) }.highBytes
      }
    }
  }
}
