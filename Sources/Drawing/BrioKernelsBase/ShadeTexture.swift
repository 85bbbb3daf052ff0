import BrioKernelInterface
import CSIMD

extension TextureSource {
  @inline(__always) var isAffine: Bool { mapping.w.x == 0 && mapping.w.y == 0 && mapping.w.z == 1 }

  func shade(x: Int, y: Int, count: Int, into output: UnsafeMutablePointer<Tile>) {
    if isUprightAndUnshrunk { return shadeUpright(x: x, y: y, count: count, into: output) }
    for index in 0..<count { output[index] = sampleTile(x: x + index, y: y, isAffine: isAffine).lanes }
  }

  func sampleTile(x: Int, y: Int, isAffine: Bool) -> Ints {
    let (left, top) = (Double(4 * x), Double(4 * y))
    let (u, v) = texels(x: left + 0.5, y: top + 0.5, isAffine: isAffine)
    guard levels.count > 1 else { return sample(u, v, detail: 0) }
    let footprint = Footprint(TextureSlopes(u, v))
    guard footprint.isNarrow else { return sample(u, v, detail: mipmapLevel(step: footprint.length)) }
    return supersampleTile(left: left, top: top, grid: footprint.grid, isAffine: isAffine)
  }

  /// A mipmap is as blurred along both axes, so a pixel that covers a narrow strip takes several samples of a finer one.
  @inline(never)
  private func supersampleTile(left: Double, top: Double, grid: Footprint.Grid, isAffine: Bool) -> Ints {
    let detail = mipmapLevel(step: grid.step)
    var sum = Channels(redBlue: 0, greenAlpha: 0)
    for row in 0..<grid.rows {
      for column in 0..<grid.columns {
        let (u, v) = texels(
          x: left + (Double(column) + 0.5) / Double(grid.columns), y: top + (Double(row) + 0.5) / Double(grid.rows),
          isAffine: isAffine)
        sum = sum + Channels(sample(u, v, detail: detail))
      }
    }
    return sum.shifted(by: UInt16((grid.rows * grid.columns).trailingZeroBitCount)).pixels
  }

  /// Where the texture is read for a tile's worth of points, a pixel apart, of which the first is given.
  @inline(__always)
  private func texels(x: Double, y: Double, isAffine: Bool) -> (u: Floats, v: Floats) {
    @inline(__always) func project(_ row: SIMD3<Double>) -> Floats {
      Floats(Float(row.x * x + row.y * y + row.z)) + .columns * Floats(Float(row.x)) + .rows * Floats(Float(row.y))
    }
    guard !isAffine else { return (project(mapping.x), project(mapping.y)) }
    let scale = 1 / project(mapping.w).atLeast(1e-20)
    return (project(mapping.x) * scale, project(mapping.y) * scale)
  }

  /// At coordinates from 0 to 1, whose slopes choose the mipmap.
  @inline(never)
  func sample(unitU: Floats, unitV: Floats, slopes: TextureSlopes) -> Ints {
    let size = SIMD2(Float(levels[0].width), Float(levels[0].height))
    let detail = mipmapLevel(step: Footprint(slopes, scale: size).length)
    return sample(unitU * Floats(size.x), unitV * Floats(size.y), detail: detail)
  }

  @inline(__always)
  private func sample(_ column: Floats, _ row: Floats, detail: Float) -> Ints {
    var (u, v) = (column, row)
    if repeats {
      let width = Floats(Float(levels[0].width))
      let height = Floats(Float(levels[0].height))
      u = u - (u / width).floor * width
      v = v - (v / height).floor * height
    }
    guard isSmooth else { return nearest(u, v) }
    let level = Int(detail)
    let fine = bilinear(u, v, level: level)
    let weight = UInt16((detail - Float(level)) * 256)
    return weight == 0 ? fine.pixels : fine.mixed(with: bilinear(u, v, level: level + 1), weight: Words(weight)).pixels
  }

  /// - Parameter step: The texels between neighbouring samples.
  @inline(__always)
  private func mipmapLevel(step: Float) -> Float {
    let shrink = step / Float(Self.minificationAllowance)
    guard shrink > 1 else { return 0 }
    // A float's bits are a piecewise linear base-2 logarithm.
    return min(Float(shrink.bitPattern) / 8_388_608 - 127, Float(levels.count - 1))
  }

  @inline(__always)
  private func nearest(_ u: Floats, _ v: Floats) -> Ints {
    let texture = levels[0]
    let column = u.clamped(0, Floats(Float(texture.width - 1))).truncated
    let row = v.clamped(0, Floats(Float(texture.height - 1))).truncated
    return Ints(lanes: i_gather(texture.pixels, (row * Ints(Int32(texture.width)) + column).lanes))
  }

  @inline(__always)
  private func bilinear(_ u: Floats, _ v: Floats, level: Int) -> Channels {
    let scale = Floats(1 / Float(1 &<< level))
    return levels[level].bilinear(u * scale, v * scale, repeats: repeats)
  }
}

extension Pixmap {
  @inline(__always)
  func bilinear(_ u: Floats, _ v: Floats, repeats: Bool) -> Channels {
    let (across, down) = (Neighbours.position(u, size: width), Neighbours.position(v, size: height))
    // From the first texel's centre. At a clamped edge the weight of one of the pair is then nothing.
    let (x, y) = (
      (across - 256).clamped(0, Ints(256 &* Int32(width - 1))), (down - 256).clamped(0, Ints(256 &* Int32(height - 1)))
    )
    guard width > 1, height > 1, max(width, height) <= 1 << 22,
      !repeats || (((across - 256) ^ x) | ((down - 256) ^ y)).isZero
    else { return Channels(gathered(u.lanes, v.lanes, repeats: repeats)) }
    let (column, row) = (
      (x >> 8).clamped(0, Ints(Int32(width - 2))), (y >> 8).clamped(0, Ints(Int32(height - 2)))
    )
    let (index, weight) = (row * Ints(Int32(width)) + column, Words(perPixel: x - (column << 8)))
    @inline(__always) func along(_ start: UnsafePointer<UInt32>) -> Channels {
      var (left, right): (Tile, Tile) = (index.lanes, index.lanes)
      i_gather_pairs(start, index.lanes, &left, &right)
      return Channels(Ints(lanes: left)).mixed(with: Channels(Ints(lanes: right)), weight: weight)
    }
    return along(pixels).mixed(with: along(pixels + width), weight: Words(perPixel: y - (row << 8)))
  }

  /// The same where a pair of texels does not lie side by side.
  @inline(never)
  private func gathered(_ u: SIMD16<Float>, _ v: SIMD16<Float>, repeats: Bool) -> Ints {
    let columns = Neighbours(Floats(lanes: u), size: width, repeats: repeats)
    let rows = Neighbours(Floats(lanes: v), size: height, repeats: repeats)
    @inline(__always) func along(_ row: Ints) -> Channels {
      let start = row * Ints(Int32(width))
      let left = Ints(lanes: i_gather(pixels, (start + columns.first).lanes))
      let right = Ints(lanes: i_gather(pixels, (start + columns.second).lanes))
      return Channels(left).mixed(with: Channels(right), weight: columns.weight)
    }
    return along(rows.first).mixed(with: along(rows.second), weight: rows.weight).pixels
  }
}

/// The two texels on either side of a coordinate, always inside the texture, and the weight of the second.
struct Neighbours {
  let first: Ints
  let second: Ints
  let weight: Words

  /// In 256ths, from the centre of the texel before the first.
  @inline(__always)
  static func position(_ coordinate: Floats, size: Int) -> Ints {
    (coordinate.clamped(0, Floats(Float(min(size, 8_000_000)))) * 256 + 128.5).truncated
  }

  @inline(__always)
  init(_ coordinate: Floats, size: Int, repeats: Bool) {
    let position = Self.position(coordinate, size: size)
    let after = position >> 8
    let last = Ints(Int32(size - 1))
    first = (after < 1).select(repeats ? last : 0, (after - 1).clamped(0, last))
    second = (last < after).select(repeats ? 0 : last, after)
    weight = Words(perPixel: position & 255)
  }
}
