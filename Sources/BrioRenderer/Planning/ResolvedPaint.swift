import BrioKernelInterface

/// A paint as the kernels take it.
struct ResolvedPaint {
  var source: Source
  /// What is left of the drawing's opacity to apply, where the source could not take it in.
  var opacity: UInt8 = 255
  var isOpaque: Bool

  init(_ source: Source, opacity: Double = 1, isOpaque: Bool) {
    self.source = source
    self.opacity = UInt8(opacity * 255 + 0.5)
    self.isOpaque = isOpaque && self.opacity == 255
  }

  init(_ color: RGBA, opacity: Double) {
    let pixel: UInt32 = color.clamped.faded(by: opacity).premultipliedPixel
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
      return gradient.resolved(transform: transform, opacity: opacity, arena: arena)
    case .mesh(let mesh):
      return resolve(.image(image(of: mesh, transform: transform)), transform: transform, opacity: opacity)
    case .backdrop, .shader, .sprites, .scene, .pattern:
      // These depend on the surface, which only a plan knows.
      return nil
    case .image(let image):
      guard let mapping = image.transform.then(transform).inverse else { return nil }
      let scales: Point = mapping.axisScales
      return resolve(image, mapping: Homography(mapping), shrink: max(scales.x, scales.y), opacity: opacity)
    }
  }

  /// - Parameter shrink: The most texels that lie between neighbouring pixels.
  func resolve(_ image: ImagePaint, mapping: Homography, shrink: Double, opacity: Double) -> ResolvedPaint {
    var (mapping, shrink): (Homography, Double) = (mapping, shrink)
    let bitmap: Bitmap
    switch image.pixels {
    case .bitmap(let whole):
      bitmap = whole
    case .deferred(let deferred):
      bitmap = deferred.bitmap(forShrink: image.isSmooth ? shrink : 1)
      let share: Point = Point(
        Double(bitmap.width) / Double(deferred.width), Double(bitmap.height) / Double(deferred.height))
      (mapping, shrink) = (mapping.then(Homography(.scale(share.x, share.y))), shrink * max(share.x, share.y))
    }
    let texture: Texture = texture(for: bitmap)
    let levels: UnsafeBufferPointer<Pixmap> = texture.levels(forShrink: image.isSmooth ? shrink : 1, in: self)
    let source: TextureSource = TextureSource(
      levels: levels, mapping: mapping, repeats: image.repeats, isSmooth: image.isSmooth)
    return ResolvedPaint(.texture(arena.store(source)), opacity: opacity, isOpaque: texture.isOpaque)
  }

  func texture(for bitmap: Bitmap) -> Texture {
    var key: Fingerprint = Fingerprint()
    key.add(bitmap.serial)
    if let texture = textures.value(for: key) { return texture }
    let texture: Texture = Texture(bitmap)
    textures.insert(texture, for: key)
    return texture
  }
}
