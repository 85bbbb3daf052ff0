/// The colour at each point of a shape, in the shape's own coordinates.
package enum Paint: Sendable {
  case color(RGBA)
  indirect case gradient(GradientPaint)
  indirect case image(ImagePaint)
  indirect case mesh(MeshPaint)
  indirect case backdrop(BackdropPaint)
  indirect case shader(ShaderPaint)
  case sprites(SpriteBatch)
  indirect case scene(ScenePaint)
  indirect case pattern(PatternPaint)

  func add(to fingerprint: inout Fingerprint) {
    switch self {
    case .color(let color):
      fingerprint.add(color)
    case .gradient(let gradient):
      gradient.add(to: &fingerprint)
    case .image(let image):
      fingerprint.add(image.pixels.fingerprint)
      fingerprint.add(image.repeats ? 1 : 0, image.isSmooth ? 1 : 0)
      fingerprint.add(image.transform)
    case .mesh(let mesh):
      fingerprint.add(mesh.fingerprint)
      fingerprint.add(mesh.transform)
    case .backdrop(let backdrop):
      fingerprint.add(backdrop.sigma, backdrop.opacity)
      fingerprint.add(backdrop.veil)
      Filter.colorMatrix(backdrop.colors).add(to: &fingerprint)
      backdrop.lens?.add(to: &fingerprint)
      if let mask = backdrop.sigmaMask { fingerprint.add(mask.fingerprint) }
    case .shader(let shader):
      shader.add(to: &fingerprint)
    case .scene(let scene):
      scene.add(to: &fingerprint)
    case .sprites(let batch):
      fingerprint.add(batch.fingerprint)
    case .pattern(let pattern):
      fingerprint.add(pattern.content.fingerprint)
      fingerprint.add(Outline(rect: pattern.tile).fingerprint)
      fingerprint.add(pattern.transform)
    }
  }
}
