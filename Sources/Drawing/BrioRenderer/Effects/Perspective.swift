import BrioKernelInterface

extension Plan {
  /// A `LoneShape` is projected as an outline. Of anything else, the part that shows is rendered flat, at the finest scale
  /// at which any of it is seen, and mapped onto its projected outline, which gives the layer's edges exact antialiasing.
  func addProjected(_ layer: Layer, by projection: Homography, _ context: Context) {
    let flat = Picture(Layer(layer.content, clip: layer.clip, mask: layer.mask, filters: layer.filters))
    let toPixels = projection.then(Homography(context.transform))
    let corners = toPixels.visiblePart(of: flat.bounds, in: pixelBounds.outset(by: 2))
    guard corners.count >= 3, let fromPixels = toPixels.inverse else { return }

    var region: Rect = .null
    var finest: Point = .zero
    for corner in corners {
      region.include(corner)
      guard let scales = toPixels.linearized(at: corner)?.axisScales else { continue }
      finest = Point(max(finest.x, scales.x), max(finest.y, scales.y))
    }
    var inPixels = context
    inPixels.transform = .identity
    if let shape = LoneShape(flat)?.projected(by: toPixels, window: region, scale: finest.length, meter: &session.meter)
    {
      return add(shape, inPixels)
    }

    // Some excess makes up for the softness of resampling.
    let wanted = Point(region.width * finest.x, region.height * finest.y) * 1.3
    let size = wanted * (1 / reduction(forWidth: wanted.x, height: wanted.y))
    guard size.isFinite, !region.isEmpty else { return }
    let (width, height) = (Int(size.x) + 1, Int(size.y) + 1)
    let toTexels = Affine.translation(-region.minX, -region.minY)
      .then(.scale(Double(width) / region.width, Double(height) / region.height))

    var key = flat.fingerprint
    key.add(toTexels)
    key.add(width, height)
    let surface = session.cachedSurface(for: key) {
      PlacedSurface(
        bitmap: session.renderSurface(flat, transform: toTexels, width: width, height: height), placement: .identity)
    }

    let mapping = fromPixels.then(Homography(toTexels))
    let projected = corners.compactMap { toPixels.apply($0) }
    let shrink = projected.compactMap { mapping.linearized(at: $0)?.maximumScale }.max() ?? 1
    let paint = session.resolve(
      ImagePaint(surface.bitmap), mapping: mapping, shrink: shrink, opacity: context.opacity)
    let outline = Outline(BezierPath(polygon: projected))
    key.add(toPixels)
    key.add(outline.fingerprint)
    addDraw(paint, through: outline, fingerprint: key, bounds: outline.bounds, inPixels)
  }
}
