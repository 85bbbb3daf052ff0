import BrioKernelInterface

/// A paint as the kernels take it.
struct ResolvedPaint {
  var source: Source
  /// What is left of the drawing's opacity to apply, where the source could not take it in.
  var opacity: UInt8 = 255
  var isOpaque: Bool
  /// The `PaintingCost` of a pixel.
  let cost: Double

  init(_ source: Source, opacity: Double = 1, isOpaque: Bool, cost: Double = 1) {
    self.cost = cost
    self.source = source
    self.opacity = UInt8(opacity * 255 + 0.5)
    self.isOpaque = isOpaque && self.opacity == 255
  }

  init(_ color: RGBA, opacity: Double) {
    let pixel = color.clamped.faded(by: opacity).premultipliedPixel
    self.init(.solid(pixel), isOpaque: pixel >> 24 == 255)
  }

  var isInvisible: Bool {
    if case .solid(0) = source { true } else { opacity == 0 }
  }
}

extension RenderSession {
  /// Nil if the transform leaves the paint no area.
  func resolve(_ paint: Paint, transform: Affine, opacity: Double) -> ResolvedPaint? {
    switch paint {
    case .color(let color):
      return ResolvedPaint(color, opacity: opacity)
    case .gradient(let gradient):
      meter.spend(300 * Double(gradient.stops.count), keeping: 96 * Double(gradient.stops.count))
      return gradient.resolved(transform: transform, opacity: opacity, arena: arena)
    case .mesh(let mesh):
      return resolve(.image(image(of: mesh, transform: transform)), transform: transform, opacity: opacity)
    case .backdrop, .shader, .sprites, .scene, .pattern:
      // These depend on the surface, which only a plan knows.
      return nil
    case .image(let image):
      guard let mapping = image.transform.then(transform).inverse else { return nil }
      let scales = mapping.axisScales
      return resolve(image, mapping: Homography(mapping), shrink: max(scales.x, scales.y), opacity: opacity)
    }
  }

  /// - Parameter shrink: The most texels that lie between neighbouring pixels.
  func resolve(_ image: ImagePaint, mapping: Homography, shrink: Double, opacity: Double) -> ResolvedPaint {
    var (mapping, shrink) = (mapping, shrink)
    let texture = texture(for: image.pixels, shrink: image.isSmooth ? shrink : 1)
    if case .deferred(let deferred) = image.pixels {
      let share = Point(
        Double(texture.bitmap.width) / Double(deferred.width), Double(texture.bitmap.height) / Double(deferred.height))
      (mapping, shrink) = (mapping.then(Homography(.scale(share.x, share.y))), shrink * max(share.x, share.y))
    }
    let levels = texture.levels(forShrink: image.isSmooth ? shrink : 1, in: self)
    let source = TextureSource(
      levels: levels, mapping: mapping, repeats: image.repeats, isSmooth: image.isSmooth)
    // Texels that are far apart, or are read down a column, miss the processor's caches.
    let isScattered = shrink > 1.01 || mapping.affine?.isAxisAligned != true
    return ResolvedPaint(
      .texture(arena.store(source)), opacity: opacity, isOpaque: texture.isOpaque,
      cost: PaintingCost.texture * (isScattered ? 4 : 1))
  }
}
