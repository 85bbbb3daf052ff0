import BrioKernelInterface
import CSIMD

/// Textures that are upright and not shrunk, as every blur is: a tile's texels lie side by side, so four loads replace a
/// gather.
extension TextureSource {
  @inline(__always) var isUprightAndUnshrunk: Bool {
    isAffine && mapping.x.y == 0 && mapping.y.x == 0 && isSmooth && !repeats && levels.count == 1 && mapping.x.x > 0
      && mapping.x.x <= 1
  }

  /// Whether four texels in a row serve one tile or several.
  @inline(__always) var isEnlarged: Bool {
    isUprightAndUnshrunk && mapping.x.x <= 0.6 && levels[0].width >= 4 && abs(mapping.x.z) < 1e9
  }

  func shadeUpright(x: Int, y: Int, count: Int, into output: UnsafeMutablePointer<Tile>) {
    if isEnlarged {
      for index in 0..<count { output[index] = i_splat(0) }
      return forEachEnlargedTile(x: x, y: y, count: count) { output[$0] = $1.pixels.lanes }
    }
    let (texture, step, rows) = (levels[0], mapping.x.x, TexelRows(self, strip: y))
    let steps: Floats = .columns * Floats(Float(step * 256)) + 0.5
    for index in 0..<count {
      let u = step * (Double(4 * (x + index)) + 0.5) + mapping.x.z - 0.5
      guard u >= 0, u < Double(texture.width - 4) else {
        output[index] = sampleTile(x: x + index, y: y, isAffine: true).lanes
        continue
      }
      let column = Int(u)
      let near = rows.four(from: column)
      if step == 1 && u == Double(column) {
        output[index] = near.lanes
        continue
      }
      let position = (Floats(Float((u - Double(column)) * 256)) + steps).truncated.clamped(0, 1023)
      let (left, right) = (near.picking(position >> 8), rows.four(from: column + 1).picking(position >> 8))
      output[index] = Channels(left).mixed(with: Channels(right), weight: Words(perPixel: position & 255)).pixels.lanes
    }
  }

  /// Composites an enlarged texture with the normal blend, in one pass.
  func paintEnlarged(_ span: Span, y: Int, opacity: UInt8, onto target: UnsafeMutablePointer<Tile>) {
    forEachEnlargedTile(x: span.start, y: y, count: span.count) { index, source in
      let backdrop = Ints(lanes: target[index])
      target[index] =
        span.alphas == nil && opacity == 255
        ? source.over(backdrop).lanes
        : source.over(backdrop, coverage: span.coverage(at: index, opacity: opacity)).lanes
    }
  }

  /// Passes over clear tiles, which most of a glow's are. Positions are whole numbers, so where a span begins changes
  /// nothing.
  @inline(__always)
  private func forEachEnlargedTile(x: Int, y: Int, count: Int, _ visit: (Int, Channels) -> Void) {
    let rows = TexelRows(self, strip: y)
    // In texels from the centre of the first, with 32 bits of fraction.
    let step = Int(mapping.x.x * 0x1p32)
    var position = Int((mapping.x.x / 2 + mapping.x.z - 0.5) * 0x1p32) + 4 * x * step
    // With 16 bits of fraction, and half of the last of the 8 that are used.
    let columns = Floats.columns.truncated * Ints(Int32(step >> 16)) + 128
    let lastStart = levels[0].width - 4
    var index = 0
    while index < count {
      let start = min(max(position >> 32, 0), lastStart)
      let end = start == lastStart ? Int.max : (start + 3) << 32 - 3 * step
      let texels = rows.four(from: start)
      let (near, isClear) = (Channels(texels), texels.isZero)
      // Both wrap around, but their sum for any weight does not.
      let base = near.map { $0 << 8 + 128 }
      let rise = Channels(
        redBlue: near.redBlue.picking(Floats.columns.truncated + 1) - near.redBlue,
        greenAlpha: near.greenAlpha.picking(Floats.columns.truncated + 1) - near.greenAlpha)
      repeat {
        if !isClear {
          let offset = Int32(truncatingIfNeeded: min(max(position >> 16 - start << 16, -1 << 20), 1 << 20))
          let within = (columns + Ints(offset)).clamped(0, Ints(3 << 16))
          let (picks, weight) = (within >> 16, Words(perPixel: within >> 8 & 255))
          visit(index, (base.map { $0.picking(picks) } + rise.map { $0.picking(picks) } * weight).map { $0 >> 8 })
        }
        index += 1
        position += 4 * step
      } while index < count && position < end
    }
  }
}

/// Reads a texture between the rows that lie around each row of a strip.
private struct TexelRows {
  private let pixels: UnsafePointer<UInt32>
  private let upper: SIMD16<Int32>
  private let lower: SIMD16<Int32>
  private let weight: Words
  private let isOnRows: Bool

  @inline(__always)
  init(_ source: TextureSource, strip: Int) {
    let (texture, mapping) = (source.levels[0], source.mapping.y)
    let v = Floats(Float(mapping.y * (Double(4 * strip) + 0.5) + mapping.z)) + .rows * Floats(Float(mapping.y))
    let rows = Neighbours(v, size: texture.height, repeats: false)
    pixels = UnsafePointer(texture.pixels)
    upper = (rows.first * Ints(Int32(texture.width))).lanes
    lower = (rows.second * Ints(Int32(texture.width))).lanes
    (weight, isOnRows) = (rows.weight, rows.weight.bits.isZero)
  }

  /// A tile of four neighbouring columns of texels.
  @inline(__always)
  func four(from column: Int) -> Ints {
    @inline(__always) func load(_ starts: SIMD16<Int32>) -> Ints {
      let base = pixels + column
      return Ints(
        lanes: i_load_rows(base + Int(starts[0]), base + Int(starts[4]), base + Int(starts[8]), base + Int(starts[12])))
    }
    return isOnRows ? load(upper) : Channels(load(upper)).mixed(with: Channels(load(lower)), weight: weight).pixels
  }
}
