import BrioKernelInterface

/// Blurred content is rasterised straight at the reduced resolution, since area coverage is already a box filter.
/// A wide blur therefore costs little more than compositing its result.
extension Plan {
  /// A blur of a blur is one blur, whose variance is their sum. Drawn one by one, their errors would add up too.
  func addBlurred(_ content: Picture, sigma: Point, _ context: Context) {
    var (content, sigma, context) = (content, Point(max(sigma.x, 0), max(sigma.y, 0)), context)
    var placement = Affine.identity
    while content.items.count == 1, let inner = LoneBlur(content.items[0]), inner.blend == .normal,
      let added = inner.sigma(through: placement)
    {
      session.meter.spend(PaintingCost.step)
      sigma = Point(Point(sigma.x, added.x).length, Point(sigma.y, added.y).length)
      (content, placement) = (inner.content, inner.transform.then(placement))
      context.opacity *= inner.opacity
    }
    let placed = placement == .identity ? content : Picture(Layer(content, transform: placement))
    addSingleBlur(of: placed, sigma: sigma, context)
  }

  private func addSingleBlur(of content: Picture, sigma: Point, _ context: Context) {
    let space = BlurSpace(transform: context.transform, sigma: sigma, staysOnGrid: content.isLoneScene)
    guard max(space.sigma.x, space.sigma.y) > 0.05 else {
      return addFiltered(content, filters: [], isolates: true, context)
    }
    guard let fromPixels = space.toPixels.inverse else { return }
    let reach = space.sigma * Filter.blurReach
    let ink = space.fromContent.apply(content.bounds).outset(x: reach.x, y: reach.y)
    let needed = ink.intersection(fromPixels.apply(pixelBounds).outset(x: reach.x, y: reach.y))
    guard !needed.isEmpty else { return }
    // A surface that holds all the ink stays valid while the content moves, so a little waste is worth it.
    let region = ink.width * ink.height <= 1.5 * needed.width * needed.height ? ink : needed

    var horizontal = BlurAxis(sigma: space.sigma.x)
    var vertical = BlurAxis(sigma: space.sigma.y)
    let reduction = reduction(
      forWidth: region.width / horizontal.factor, height: region.height / vertical.factor)
    if reduction > 1 {
      horizontal = BlurAxis(sigma: space.sigma.x / reduction)
      vertical = BlurAxis(sigma: space.sigma.y / reduction)
    }
    let texel = Point(horizontal.factor, vertical.factor) * reduction
    let grid = Affine.scale(1 / texel.x, 1 / texel.y).apply(region).outset(by: 1).integral
    guard max(grid.width, grid.height) <= Double(Bitmap.maximumSide), !grid.isEmpty else { return }

    var key = content.fingerprint
    key.add(space.fromContent)
    key.add(space.sigma)
    key.add(texel)
    grid.add(to: &key)
    let surface = session.cachedSurface(for: key) {
      let toGrid = space.fromContent.then(.scale(1 / texel.x, 1 / texel.y))
        .then(.translation(-grid.minX, -grid.minY))
      let sharp = session.renderReduced(
        content, transform: toGrid, width: max(Int(grid.width), 8), height: Int(grid.height),
        texelArea: horizontal.factor * vertical.factor)
      return PlacedSurface(
        bitmap: session.blurred(sharp, horizontal: horizontal, vertical: vertical),
        placement: Affine.translation(grid.minX, grid.minY).then(.scale(texel.x, texel.y)))
    }
    add(surface, key: key, toPixels: space.toPixels, context)
  }
}

/// Coordinates, about as fine as pixels, in which the blur runs along the axes.
private struct BlurSpace {
  let fromContent: Affine
  let toPixels: Affine
  let sigma: Point

  /// - Parameter staysOnGrid: Keeps to the pixels, where a 3D scene is drawn once for itself and for its blur.
  init(transform: Affine, sigma local: Point, staysOnGrid: Bool) {
    let scales = transform.axisScales
    sigma = Point(local.x > 0 ? min(local.x * scales.x, 1e9) : 0, local.y > 0 ? min(local.y * scales.y, 1e9) : 0)
    guard transform.keepsAxes(ofBlur: local) else {
      fromContent = .scale(scales.x, scales.y)
      toPixels = Affine.scale(1 / scales.x, 1 / scales.y).then(transform)
      return
    }
    // Leaving the translation out lets a moving layer reuse its surface. A fine blur has to stay on the pixel grid.
    let isCoarse = !staysOnGrid && BlurAxis(sigma: min(sigma.x, sigma.y)).factor > 1
    let shift =
      isCoarse ? Point(transform.tx, transform.ty) : Point(transform.tx.rounded(.down), transform.ty.rounded(.down))
    fromContent = transform.then(.translation(-shift.x, -shift.y))
    toPixels = .translation(shift.x, shift.y)
  }
}

extension RenderSession {
  /// Shapes that share a texel would be composited as if they overlapped at random, which opens seams between them.
  /// So anything but a single shape is drawn finer and then averaged.
  func renderReduced(_ content: Picture, transform: Affine, width: Int, height: Int, texelArea: Double)
    -> Bitmap
  {
    var halvings = content.isSingleShape || texelArea < 2 ? 0 : (texelArea < 8 ? 1 : 2)
    while max(width, height) << halvings > Bitmap.maximumSide { halvings -= 1 }
    if halvings == 1 {
      return halved(
        renderSurface(content, transform: transform.then(.scale(2, 2)), width: 2 * width, height: 2 * height))
    }
    return renderSurface(
      content, transform: transform, width: width, height: height, as: halvings == 2 ? .onePixel : .sixteenPixels)
  }

  /// - Parameter wanted: The other rows are left as they are.
  func blurred(_ bitmap: Bitmap, horizontal: BlurAxis, vertical: BlurAxis, rows wanted: Range<Int>? = nil) -> Bitmap {
    defer { withExtendedLifetime(bitmap) {} }
    return horizontal.taps.withUnsafeBufferPointer { across in
      vertical.taps.withUnsafeBufferPointer { down in
        makeBitmap(width: bitmap.width, height: bitmap.height, cost: across.count + down.count) { rows, target in
          let part = (wanted ?? rows).clamped(to: rows)
          if part != rows {
            let start = rows.lowerBound * target.width
            (target.pixels + start).update(from: bitmap.pixmap.pixels + start, count: rows.count * target.width)
          }
          kernels.blur(bitmap.pixmap, horizontal: across, vertical: down, rows: part, into: target)
        }
      }
    }
  }
}

extension Picture {
  fileprivate var isLoneScene: Bool {
    guard items.count == 1 else { return false }
    return switch items[0].content {
    case .drawing(let drawing): if case .scene = drawing.paint { true } else { false }
    case .layer(let layer): layer.content.isLoneScene
    }
  }

  var isSingleShape: Bool {
    guard items.count == 1 else { return false }
    switch items[0].content {
    case .drawing(let drawing):
      switch drawing.paint {
      case .image, .shader, .sprites, .scene, .pattern: return false
      default: return true
      }
    case .layer(let layer):
      return layer.clip == nil && layer.mask == nil && layer.projection == nil && layer.content.isSingleShape
    }
  }
}
