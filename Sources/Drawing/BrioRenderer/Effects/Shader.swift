import BrioKernelInterface

extension Plan {
  /// Nil if the transform leaves the paint no area.
  func resolve(_ shader: ShaderPaint, bounds: Rect, _ context: Context) -> ResolvedPaint? {
    let toPixels = Affine.translation(shader.origin.x, shader.origin.y).then(context.transform)
    guard let toProgram = toPixels.inverse else { return nil }
    let program = shader.program
    let reduction = (program.spacing * min(toPixels.axisScales.x, toPixels.axisScales.y)).rounded(.down)
    if reduction >= 2 { return resolve(shader, reducedBy: min(reduction, 64), bounds: bounds, context) }
    let instructions = session.arena.allocate(
      ShaderProgram.Instruction.self, count: program.instructions.count)
    instructions.initialize(from: program.instructions, count: program.instructions.count)
    let constants = session.arena.allocate(
      SIMD16<Float>.self, count: program.constants.count)
    for (index, constant) in program.constants.enumerated() { constants[index] = SIMD16(repeating: constant) }
    let source = ShaderSource(
      instructions: UnsafeBufferPointer(start: instructions, count: program.instructions.count), constants: constants,
      registerCount: program.registerCount, outputs: program.outputs, toProgram: toProgram,
      content: content(of: shader, bounds: bounds, context).flatMap { surface in
        surface.placement.inverse.map { (surface.bitmap.pixmap, toPixels.then($0)) }
      })
    let isOpaque = program.outputs.w < 0 && program.constants[Int(~program.outputs.w)] >= 1
    return ResolvedPaint(
      .shader(session.arena.store(source)), opacity: context.opacity * shader.opacity.clampedToUnit, isOpaque: isOpaque,
      cost: 10 + 2 * Double(program.instructions.count))
  }

  /// Draws it on a coarser grid, to be enlarged.
  private func resolve(_ shader: ShaderPaint, reducedBy reduction: Double, bounds: Rect, _ context: Context)
    -> ResolvedPaint?
  {
    let region = bounds.intersection(pixelBounds)
    guard !region.isEmpty, let back = context.transform.inverse else { return nil }
    let grid = Affine.scale(1 / reduction, 1 / reduction).apply(region).integral.outset(by: 1)
    var exact = shader
    exact.program.spacing = 0
    let whole = Outline(rect: Affine.scale(reduction, reduction).then(back).apply(grid.outset(by: 1)))
    let surface = session.surface(
      of: Picture(Drawing(whole, paint: .shader(exact))), transform: context.transform, grid: grid, reduction: reduction
    )
    return session.resolve(.image(ImagePaint(surface.bitmap)), transform: surface.placement, opacity: context.opacity)
  }

  /// On this surface's pixel grid, so that a shader which moves nothing blurs nothing.
  private func content(of shader: ShaderPaint, bounds: Rect, _ context: Context) -> PlacedSurface? {
    let reach = max(shader.reach.x, shader.reach.y) * context.transform.maximumScale
    let region = context.transform.apply(shader.content.bounds)
      .intersection(bounds.intersection(pixelBounds).outset(by: reach + 1))
    guard !region.isEmpty else { return nil }
    let reduction = reduction(forWidth: region.width, height: region.height)
    let grid = Affine.scale(1 / reduction, 1 / reduction).apply(region).integral.outset(by: 1)
    guard max(grid.width, grid.height) <= Double(Bitmap.maximumSide) else { return nil }
    return session.surface(of: shader.content, transform: context.transform, grid: grid, reduction: reduction)
  }
}
