import BrioKernelInterface

extension Plan {
  /// A shadow is the content again, tinted, blurred and shifted.
  func addShadow(of content: Picture, color: RGBA, sigma: Double, offset: Point, keepsContent: Bool, _ context: Context)
  {
    // Drawing the content twice would double the work with each shadow of a stack.
    let isStacked = keepsContent && content.effectDepth >= 2
    let margin = offset.length + Filter.blurReach * max(sigma, 0)
    let caster = isStacked ? flattened(content, margin: margin, context) : content

    let ink = color.clamped
    let tint = ColorTransform(
      red: .zero, green: .zero, blue: .zero, alpha: SIMD4(0, 0, 0, Float(ink.alpha)),
      bias: SIMD4(Float(ink.red), Float(ink.green), Float(ink.blue), 0))
    var both = Picture(
      Layer(
        caster, transform: .translation(offset.x, offset.y),
        filters: [.colorMatrix(tint), .blur(sigmaX: sigma, sigmaY: sigma)]))
    if keepsContent { both.append(Layer(caster, isIsolated: true)) }
    addFiltered(both, filters: [], isolates: true, context)
  }

  /// The content as one image on this surface's pixel grid, as far as it lies within `margin` of the surface.
  private func flattened(_ content: Picture, margin: Double, _ context: Context) -> Picture {
    let window = pixelBounds.outset(by: margin * context.transform.maximumScale)
    let region = context.transform.apply(content.bounds).intersection(window)
    guard !region.isEmpty, let inverse = context.transform.inverse else { return Picture() }
    let reduction = reduction(forWidth: region.width, height: region.height)
    let grid = Affine.scale(1 / reduction, 1 / reduction).apply(region).integral
    guard max(grid.width, grid.height) <= Double(Bitmap.maximumSide), !grid.isEmpty else { return Picture() }
    let surface = session.surface(
      of: content, transform: context.transform, grid: grid, reduction: reduction)
    var image = Drawing(surface.bitmap, in: Rect(width: grid.width, height: grid.height))
    image.transform = surface.placement.then(inverse)
    return Picture(image)
  }
}
