import BrioKernelInterface

extension Plan {
  /// Takes the sprites to pixels, leaves out those that cannot show, and sorts the rest into strips.
  func resolve(_ batch: SpriteBatch, _ context: Context) -> ResolvedPaint {
    let placed = session.arena.allocate(
      SpriteSource.Sprite.self, count: batch.sprites.count)
    let strips = session.arena.allocate(
      (Int32, Int32).self, count: batch.sprites.count)
    // Counted one place on, and summed one further, so that filling the order leaves each strip's start.
    let starts = session.arena.allocate(Int.self, count: surface.maxY + 2)
    starts.initialize(repeating: 0, count: surface.maxY + 2)
    var textures = SpriteTextures(session: session)
    var tiles = 0
    for (index, sprite) in batch.sprites.enumerated() {
      strips[index] = (0, 0)
      guard batch.looks.indices.contains(sprite.look), let shape = SpriteGeometry(sprite, transform: context.transform)
      else { continue }
      let area = TileRect(covering: shape.bounds.intersection(pixelBounds))
      guard !area.isEmpty else { continue }
      placed[index] = SpriteSource.Sprite(
        slopes: SIMD4(shape.slopes), levels: sprite.levels(strength: shape.strength), centre: SIMD2(shape.centre),
        extent: SIMD2(shape.extent), texture: nil, columns: (UInt16(area.minX), UInt16(area.maxX)), shape: .square)
      switch batch.looks[sprite.look] {
      case .square: break
      case .disc: placed[index].shape = shape.isUndistorted ? .circle : .ellipse
      case .glow: placed[index].shape = .glow
      case .picture(let picture):
        (placed[index].shape, placed[index].texture) = (.texture, textures.texture(of: picture, extent: shape.extent))
      }
      tiles += area.count
      strips[index] = (Int32(area.minY), Int32(area.maxY))
      for strip in area.minY..<area.maxY { starts[strip + 2] += 1 }
    }
    for strip in 0..<surface.maxY { starts[strip + 2] += starts[strip + 1] }
    session.meter.spend(
      PaintingCost.item * Double(batch.sprites.count) + 64 * Double(tiles),
      keeping: Double(96 * batch.sprites.count + 4 * starts[surface.maxY + 1]))
    guard !session.meter.isSpent else { return ResolvedPaint(.clear, opacity: 0) }
    let order = session.arena.allocate(Int32.self, count: starts[surface.maxY + 1])
    for index in batch.sprites.indices {
      for strip in Int(strips[index].0)..<Int(strips[index].1) {
        order[starts[strip + 1]] = Int32(index)
        starts[strip + 1] += 1
      }
    }
    let source = SpriteSource(
      sprites: placed, stripStarts: starts, order: order, isAdditive: batch.isAdditive)
    return ResolvedPaint(.sprites(session.arena.store(source)), opacity: context.opacity, isOpaque: false)
  }
}

extension SpriteBatch.Sprite {
  /// See `SpriteSource.Sprite.levels`. No colour exceeds the alpha.
  fileprivate func levels(strength: Double) -> SIMD2<UInt32> {
    let alpha = (Double(color.w) * strength).clampedToUnit
    func level(_ value: Float) -> UInt32 { UInt32(min((Double(value) * strength).clampedToUnit, alpha) * 65280 + 0.5) }
    return SIMD2(level(color.x) | level(color.z) << 16, level(color.y) | level(color.w) << 16)
  }
}

/// A sprite in pixels. One that is thinner than this could fall between pixels, so it is widened, and made as much fainter.
private struct SpriteGeometry {
  private static let thinnest: Double = 1.5

  let centre: SIMD2<Double>
  let slopes: SIMD4<Double>
  let extent: SIMD2<Double>
  let strength: Double
  let bounds: Rect

  /// Whether it is only scaled evenly and turned, to within a hundredth of a pixel.
  var isUndistorted: Bool {
    let skew = (slopes.x * slopes.z + slopes.y * slopes.w) * extent.x * extent.y
    return abs(extent.x - extent.y) + abs(skew) * extent.x < 0.01
  }

  init?(_ sprite: SpriteBatch.Sprite, transform: Affine) {
    var first = transform.applyToVector(Point(Double(sprite.axes.x), Double(sprite.axes.y)))
    var second = transform.applyToVector(Point(Double(sprite.axes.z), Double(sprite.axes.w)))
    let middle = transform.apply(Point(Double(sprite.centre.x), Double(sprite.centre.y)))
    let area = abs(first.cross(second))
    guard area > 1e-6, area < 1e18, middle.isFinite, sprite.color.w > 0 else { return nil }
    // Widened across its longer side, which keeps its length.
    if area * area < Self.thinnest * Self.thinnest * max(first.lengthSquared, second.lengthSquared) {
      let longer = first.length > second.length ? first : second
      let along = longer * (1 / longer.length)
      let stretch = Point(max(Self.thinnest / longer.length, 1), Self.thinnest * longer.length / area)
      func widened(_ side: Point) -> Point {
        along * (side.dot(along) * stretch.x) + Point(-along.y, along.x) * (along.cross(side) * stretch.y)
      }
      (first, second) = (widened(first), widened(second))
    }
    let determinant = first.cross(second)
    centre = SIMD2(middle.x, middle.y)
    slopes = SIMD4(second.y, -second.x, -first.y, first.x) / determinant
    extent = SIMD2(abs(determinant) / second.length, abs(determinant) / first.length)
    strength = area / abs(determinant)
    let reach = Point(abs(first.x) + abs(second.x), abs(first.y) + abs(second.y)) * 0.5 + Point(0.75, 0.75)
    bounds = Rect(
      minX: middle.x - reach.x, minY: middle.y - reach.y, maxX: middle.x + reach.x, maxY: middle.y + reach.y)
  }
}

/// A sprite's picture is drawn at the power of two nearest to its size along each axis, so a flake that is seen edge-on
/// neither shimmers nor blurs.
private struct SpriteTextures {
  let session: RenderSession
  var known = FingerprintIndex()
  var textures: [UnsafePointer<Pixmap>] = []

  mutating func texture(of picture: Picture, extent: SIMD2<Double>) -> UnsafePointer<Pixmap> {
    func side(_ pixels: Double) -> Double { min(max((pixels * 1.6).binade, 1), 1024) }
    let size = Point(side(extent.x), side(extent.y))
    var key = picture.fingerprint
    key.add(size)
    if let index = known[key] { return textures[index] }
    let surface = session.surface(
      of: picture, transform: Affine.translation(0.5, 0.5).then(.scale(size.x, size.y)),
      grid: Rect(width: size.x, height: size.y).outset(by: 1), reduction: 1)
    known.set(textures.count, for: key)
    textures.append(session.arena.store(surface.bitmap.pixmap))
    return textures[textures.count - 1]
  }
}
