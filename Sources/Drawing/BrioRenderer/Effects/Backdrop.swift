import BrioKernelInterface

extension Plan {
  /// Composites the steps so far once more, for the region that the blur reaches. Earlier backdrops are textures by
  /// now, so the cost does not multiply.
  func addBackdrop(
    _ backdrop: BackdropPaint, through outline: Outline, fingerprint: Fingerprint, bounds: Rect, _ outer: Context
  ) {
    var context = outer
    context.opacity *= backdrop.opacity.clampedToUnit
    let side = max(pixelBounds.width, pixelBounds.height)
    let sigma = (backdrop.sigma * context.transform.maximumScale / side).clampedToUnit * side
    let axis = BlurAxis(sigma: sigma)
    // Whole texels, counted from the surface's corner, so that the picture does not swim when the glass moves.
    let grid = max(axis.factor, 4)
    let reach = bounds.intersection(pixelBounds).outset(by: Filter.blurReach * sigma + 1)
    let snapped = Affine.scale(grid, grid).apply(Affine.scale(1 / grid, 1 / grid).apply(reach).integral)
    let region = snapped.intersection(pixelBounds)
    let tiles = TileRect(covering: region)
    guard !tiles.isEmpty else { return }

    // A container that is still open lets its children through as they are.
    var behind = steps
    session.meter.spend(PaintingCost.item * Double(steps.count))
    var key = fingerprint
    key.add(bits: sigma.bitPattern, UInt64(background))
    region.add(to: &key)
    if backdrop.sigmaMask != nil { key.add(context.transform) }
    for index in behind.indices {
      behind[index].area = behind[index].end == 0 ? .null : behind[index].area.intersection(tiles)
      guard !behind[index].area.isEmpty else { continue }
      key.add(behind[index].signature)
      behind[index].area.pixels.add(to: &key)
    }
    let surface = session.cachedSurface(for: key) {
      session.coverages.rasterizeRequests(in: session)
      charge(for: behind)
      let takesMeans = backdrop.sigmaMask == nil && axis.factor >= 4 && region == tiles.pixels
      let resolution: Resolution = takesMeans ? .onePixel : .sixteenPixels
      var bitmap = session.allocate(
        width: Int(region.width) / resolution.side, height: Int(region.height) / resolution.side)
      composite(behind, tiles: tiles.count, origin: tiles, as: resolution, into: &bitmap) { band, visit in
        if !tiles.part(inBand: band).isEmpty { visit(tiles.part(inBand: band)) }
      }
      if let mask = backdrop.sigmaMask {
        let placed = Layer(mask, transform: context.transform.then(.translation(-region.minX, -region.minY)))
        return PlacedSurface(
          bitmap: session.blurred(bitmap, sigma: sigma, following: Picture(placed)),
          placement: .translation(region.minX, region.minY))
      }
      for _ in resolution.side.trailingZeroBitCount..<axis.factor.exponent { bitmap = session.halved(bitmap) }
      // This also widens the bitmap to the least that the blur takes.
      let width = max(bitmap.width, 8)
      let whole = Outline(rect: Rect(width: Double(width), height: Double(bitmap.height)))
      let image = Picture(Drawing(whole, paint: .image(ImagePaint(bitmap))))
      var veiled = Picture(Layer(image, filters: [.colorMatrix(backdrop.colors)]))
      veiled.append(Drawing(whole, paint: .color(backdrop.veil)))
      let recolored = session.renderSurface(
        veiled, transform: .identity, width: width,
        height: bitmap.height)
      return PlacedSurface(
        bitmap: session.blurred(recolored, horizontal: axis, vertical: axis),
        placement: Affine.scale(axis.factor, axis.factor).then(.translation(region.minX, region.minY)))
    }

    let image: Paint = .image(ImagePaint(surface.bitmap, transform: surface.placement))
    if var lens = backdrop.lens {
      guard let back = context.transform.inverse else { return }
      lens.content = Picture(Drawing(Outline(rect: region), paint: image, transform: back))
      guard let paint = resolve(lens, bounds: bounds, context) else { return }
      return addDraw(paint, through: outline, fingerprint: key, bounds: bounds, context)
    }
    guard let paint = session.resolve(image, transform: .identity, opacity: context.opacity) else { return }
    if background >> 24 < 255, context.blend == .normal {
      // A translucent blur would let the sharp original show through, so that is taken away first.
      context.blend = .destinationOut
      addDraw(
        ResolvedPaint(.black, opacity: context.opacity), through: outline, fingerprint: key, bounds: bounds, context)
      context.blend = .plusLighter
    }
    addDraw(paint, through: outline, fingerprint: key, bounds: bounds, context)
  }
}
