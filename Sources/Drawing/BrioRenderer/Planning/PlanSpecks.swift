import BrioKernelInterface

/// A long run of small, flat ellipses and rectangles is drawn as one batch of sprites, which need no rasterising.
extension Plan {
  /// A batch is repainted as a whole, which fewer specks would not pay for.
  private static let fewestSpecks: Int = 256
  /// All of a batch's box is composited, so scattered specks are quicker one by one.
  private static let mostPixelsForASpeck: Double = 1500

  /// Adds the items, and hands those that are in no such run to `addOthers`.
  func addBatchingSpecks(
    _ items: ArraySlice<Picture.Item>, _ context: Context, addOthers: (ArraySlice<Picture.Item>) -> Void
  ) {
    // Any run that is long enough holds one of these.
    let probes = stride(from: items.startIndex + Self.fewestSpecks - 1, to: items.endIndex, by: Self.fewestSpecks)
    guard probes.contains(where: { Speck(items[$0], at: context.transform) != nil }) else { return addOthers(items) }
    var sprites: [SpriteBatch.Sprite] = []
    var (next, start, blend) = (items.startIndex, items.startIndex, Blend.normal)
    func endRun(at end: Int) {
      defer {
        sprites.removeAll(keepingCapacity: true)
        start = end
      }
      guard sprites.count >= Self.fewestSpecks else { return }
      let batch = SpriteBatch(looks: Speck.looks, sprites: sprites, isAdditive: blend == .plusLighter)
      let box = batch.bounds.intersection(context.visible)
      guard !box.isEmpty, box.width * box.height <= Self.mostPixelsForASpeck * Double(sprites.count) else { return }
      addOthers(items[next..<start])
      var inPixels = context
      inPixels.transform = .identity
      add(Picture(Drawing(batch)), inPixels)
      next = end
    }
    for index in items.indices {
      guard let speck = Speck(items[index], at: context.transform) else {
        endRun(at: index)
        start = index + 1
        continue
      }
      if speck.blend != blend { endRun(at: index) }
      blend = speck.blend
      if sprites.count == Self.fewestSpecks { sprites.reserveCapacity(items.count) }
      sprites.append(speck.sprite)
    }
    endRun(at: items.endIndex)
    addOthers(items[next...])
  }
}

/// A drawing as a sprite in pixels, if that looks the same.
private struct Speck {
  static let looks: [SpriteBatch.Look] = [.disc, .square]
  /// In pixels, from the centre along an axis.
  private static let longestReach: Double = 24

  let sprite: SpriteBatch.Sprite
  let blend: Blend

  @inline(__always)
  init?(_ item: Picture.Item, at outer: Affine) {
    // A pile of faint ones would round otherwise.
    guard case .drawing(let drawing) = item.content, case .color(let color) = drawing.paint,
      drawing.blend == .plusLighter || drawing.blend == .normal && color.alpha * drawing.opacity >= 0.1,
      case .fill = drawing.outline.style, !drawing.outline.isCrisp
    else { return nil }
    let ellipse = drawing.outline.path.asEllipse
    guard let shape = ellipse ?? drawing.outline.path.asParallelogram else { return nil }
    let transform = drawing.transform.then(outer)
    let (first, second) = (transform.applyToVector(shape.first), transform.applyToVector(shape.second))
    let (square, area) = (max(first.lengthSquared, second.lengthSquared), abs(first.cross(second)))
    // A sprite's edge is too rough for a tiny or a thin one, and its corners for a slanted one.
    guard area >= 1, square <= Self.longestReach * Self.longestReach,
      ellipse == nil ? area * area >= square && abs(first.dot(second)) < area / 2 : area > square / 2
    else { return nil }
    // An ellipse's edge is a ramp, which adds a twelfth to the square of the radius.
    let width = ellipse == nil ? 2 : 2 * (1 - 1 / (12 * area)).squareRoot()
    let (center, pixel) = (
      transform.apply(shape.center), color.clamped.faded(by: drawing.opacity.clampedToUnit).premultipliedPixel
    )
    // Whole levels are not dithered.
    let levels = SIMD4(Float(pixel & 255), Float(pixel >> 8 & 255), Float(pixel >> 16 & 255), Float(pixel >> 24))
    blend = drawing.blend
    sprite = SpriteBatch.Sprite(
      axes: SIMD4(Float(first.x), Float(first.y), Float(second.x), Float(second.y)) * Float(width),
      centre: SIMD2(Float(center.x), Float(center.y)), color: levels / 255, look: ellipse == nil ? 1 : 0)
  }
}
