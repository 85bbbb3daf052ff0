import BrioKernelInterface

extension Plan {
  /// One tile, or a few huge ones, are drawn as they are. Any others repeat a texture, which leaves no seams.
  func addPattern(
    _ pattern: PatternPaint, through outline: Outline, fingerprint: Fingerprint, bounds: Rect, _ context: Context
  ) {
    guard let toShape = context.transform.inverse,
      let tiles = pattern.tiles(touching: toShape.apply(context.visible).intersection(outline.bounds))
    else { return }
    let scales = pattern.transform.then(context.transform).axisScales
    let size = Point(pattern.tile.width * scales.x, pattern.tile.height * scales.y)
    let reduction = reduction(forWidth: size.x, height: size.y)
    guard size.isFinite, reduction.isFinite else { return }
    if tiles.width * tiles.height <= (reduction > 1 ? 16 : 1) {
      return add(Layer(pattern.picture(of: tiles), clip: Layer.Clip(outline), isIsolated: true), context)
    }
    let (width, height) = (
      max((size.x / reduction).rounded(), 1), max((size.y / reduction).rounded(), 1)
    )
    let toTexels = Affine.translation(-pattern.tile.minX, -pattern.tile.minY)
      .then(.scale(width / pattern.tile.width, height / pattern.tile.height))
    guard let fromTexels = toTexels.inverse else { return }
    let tile = session.surface(
      of: pattern.content, transform: toTexels, grid: Rect(width: width, height: height), reduction: 1)
    let image = ImagePaint(tile.bitmap, transform: fromTexels.then(pattern.transform), repeats: true)
    guard let paint = session.resolve(.image(image), transform: context.transform, opacity: context.opacity) else {
      return
    }
    addDraw(paint, through: outline, fingerprint: fingerprint, bounds: bounds, context)
  }
}
