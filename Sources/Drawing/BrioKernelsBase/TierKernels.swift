import BrioKernelInterface
import CSIMD

/// This target's build of the kernels. The entry points are never inlined, which keeps a tier's instructions inside it.
package struct TierKernels: Kernels {
  package init() {}

  @inline(never)
  package func rasterize(_ job: RasterJob, into output: inout RasterOutput) {
    job.accumulate()
    job.sweep(into: &output)
  }

  @inline(never)
  package func draw(
    _ source: borrowing Source, isOpaque: Bool, through coverage: Coverage, opacity: UInt8, blend: Blend,
    into band: Band,
    area: TileRect, scratch: UnsafeMutablePointer<Tile>
  ) {
    @inline(__always) func forEachSpan(_ visit: (Span, Int, UnsafeMutablePointer<Tile>) -> Void) {
      for y in area.strips { coverage.forEachSpan(inStrip: y, of: area) { visit($0, y, band.strip(y) + $0.start) } }
    }
    @inline(__always) func shaded(by shade: (_ x: Int, _ y: Int, _ count: Int, UnsafeMutablePointer<Tile>) -> Void) {
      forEachSpan { span, y, target in
        if isOpaque, span.alphas == nil { return shade(span.start, y, span.count, target) }
        shade(span.start, y, span.count, scratch)
        blendSpan(span, source: scratch, sourceStep: 1, opacity: opacity, blend: blend, onto: target)
      }
    }
    switch source {
    case .solid(let pixel) where blend == .normal && opacity == 255:
      forEachSpan { span, _, target in
        paintSpan(span, color: Ints(pixel: pixel), isOpaque: pixel >> 24 == 255, onto: target)
      }
    case .solid(let pixel) where blend == .plusLighter && opacity == 255:
      forEachSpan { span, _, target in addSpan(span, color: Ints(pixel: pixel), onto: target) }
    case .solid(let pixel):
      scratch.pointee = Ints(pixel: pixel).lanes
      forEachSpan { span, _, target in
        blendSpan(span, source: scratch, sourceStep: 0, opacity: opacity, blend: blend, onto: target)
      }
    case .gradient(let gradient): shaded { gradient.pointee.shade(x: $0, y: $1, count: $2, into: $3) }
    case .texture(let texture) where blend == .normal && !isOpaque && texture.pointee.isEnlarged:
      forEachSpan { texture.pointee.paintEnlarged($0, y: $1, opacity: opacity, onto: $2) }
    case .texture(let texture): shaded { texture.pointee.shade(x: $0, y: $1, count: $2, into: $3) }
    case .shader(let shader): shaded { shader.pointee.shade(x: $0, y: $1, count: $2, into: $3) }
    case .sprites(let sprites): shaded { sprites.pointee.shade(x: $0, y: $1, count: $2, into: $3) }
    }
  }

  @inline(never)
  package func merge(_ layer: Band, opacity: UInt8, blend: Blend, into band: Band, area: TileRect) {
    let span = Span(start: area.minX, count: area.columns.count, alphas: nil, alphaStep: 0)
    for y in area.strips {
      blendSpan(
        span, source: layer.strip(y) + area.minX, sourceStep: 1, opacity: opacity, blend: blend,
        onto: band.strip(y) + area.minX)
    }
  }

  @inline(never)
  package func applyMask(_ mask: Band, channel: Layer.Mask.Channel, isInverted: Bool, to band: Band, area: TileRect) {
    band.update(area) { pixels, x, y in
      let stencil = Ints(lanes: mask.strip(y)[x])
      let level =
        switch channel {
        case .alpha: stencil >> 24
        case .luminance: (Colors(stencil).weighed(0.2126, 0.7152, 0.0722) + 0.5).truncated
        }
      return Channels(pixels).scaled(by: Words(perPixel: isInverted ? 255 - level : level)).pixels
    }
  }

  @inline(never)
  package func transformColors(_ matrix: ColorTransform, in band: Band, area: TileRect) {
    band.update(area) { pixels, _, _ in
      if pixels.isZero { return pixels }
      let level = Floats(pixels >> 24)
      let straight = Colors(pixels) * (1 / level.atLeast(1))
      @inline(__always) func apply(_ row: SIMD4<Float>, _ bias: Float) -> Floats {
        (straight.weighed(row.x, row.y, row.z) + level * Floats(row.w / 255) + Floats(bias)).clamped(0, 1)
      }
      let alpha = (0 < level).select(apply(matrix.alpha, matrix.bias.w) * 255, 0)
      let colors = Colors(
        red: apply(matrix.red, matrix.bias.x), green: apply(matrix.green, matrix.bias.y),
        blue: apply(matrix.blue, matrix.bias.z))
      return (colors * alpha).pixels(alpha: alpha)
    }
  }

  @inline(never)
  package func clear(_ band: Band, area: TileRect) {
    band.update(area) { _, _, _ in 0 }
  }

  @inline(never)
  package func saveClipped(_ band: Band, to backup: Band, clip: Coverage, isInverted: Bool, area: TileRect) {
    for y in area.strips {
      clip.forEachClippedTile(inStrip: y, of: area, isInverted: isInverted) { x, _ in
        backup.strip(y)[x] = band.strip(y)[x]
      }
    }
  }

  @inline(never)
  package func restoreClipped(_ band: Band, from backup: Band, clip: Coverage, isInverted: Bool, area: TileRect) {
    for y in area.strips {
      clip.forEachClippedTile(inStrip: y, of: area, isInverted: isInverted) { x, level in
        let before = Ints(lanes: backup.strip(y)[x])
        guard let level else {
          band.strip(y)[x] = before.lanes
          return
        }
        let after = Channels(Ints(lanes: band.strip(y)[x]))
        band.strip(y)[x] = Channels(before).mixed(with: after, level: level).pixels.lanes
      }
    }
  }

  @inline(never)
  package func store(_ band: Band, area: TileRect, background: UInt32, to target: Pixmap) {
    for y in area.strips { target.store(band.strip(y), columns: area.columns, strip: y, background: background) }
  }

  @inline(never)
  package func storeMeans(_ band: Band, area: TileRect, background: UInt32, to target: Pixmap) {
    for y in area.strips { target.storeMeans(band.strip(y), columns: area.columns, row: y, background: background) }
  }

  @inline(never)
  package func drawTriangles(
    _ order: UnsafeBufferPointer<Int32>, of job: SceneJob, area: TileRect, memory: UnsafeMutablePointer<Tile>,
    into target: Pixmap
  ) {
    job.draw(order, area: area, memory: memory, into: target)
  }

  @inline(never)
  package func average(_ sources: UnsafeBufferPointer<Pixmap>, rows: Range<Int>, into target: Pixmap) {
    let (start, end) = (rows.lowerBound * target.width, rows.upperBound * target.width)
    let (half, share) = (UInt16(sources.count / 2), UInt16((65535 + sources.count) / sources.count))
    let whole = start + (end - start) / 8 * 8
    for index in stride(from: start, to: whole, by: 8) {
      var sum = Words(half)
      for source in sources { sum = sum + Words(lanes: w_load_bytes(source.pixels + index)) }
      w_store_bytes(target.pixels + index, sum.timesFraction(Words(share)).lanes)
    }
    for byte in 4 * whole..<4 * end {
      var sum = Int(half)
      for source in sources { sum += Int(UnsafeRawPointer(source.pixels).load(fromByteOffset: byte, as: UInt8.self)) }
      UnsafeMutableRawPointer(target.pixels).storeBytes(
        of: UInt8(sum / sources.count), toByteOffset: byte, as: UInt8.self)
    }
  }

  @inline(never)
  package func halve(_ source: Pixmap, rows: Range<Int>, into target: Pixmap) {
    source.halve(rows: rows, into: target)
  }

  @inline(never)
  package func blur(_ source: Pixmap, horizontal: BlurTaps, vertical: BlurTaps, rows: Range<Int>, into target: Pixmap) {
    source.blur(horizontal: horizontal, vertical: vertical, rows: rows, into: target)
  }
}

extension Band {
  @inline(__always)
  fileprivate func update(_ area: TileRect, _ change: (Ints, Int, Int) -> Ints) {
    for y in area.strips {
      let tiles = strip(y)
      for x in area.columns { tiles[x] = change(Ints(lanes: tiles[x]), x, y).lanes }
    }
  }
}
