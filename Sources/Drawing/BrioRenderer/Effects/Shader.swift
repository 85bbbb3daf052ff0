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
    let spread = program.native == nil ? program.constants : []
    let constants = session.arena.allocate(
      SIMD16<Float>.self, count: spread.count)
    for (index, constant) in spread.enumerated() { constants[index] = SIMD16(repeating: constant) }
    var source = ShaderSource(
      instructions: UnsafeBufferPointer(start: instructions, count: program.instructions.count), constants: constants,
      registerCount: program.registerCount, outputs: program.outputs, toProgram: toProgram,
      content: content(of: shader, bounds: bounds, context).flatMap { surface in
        surface.placement.inverse.map { (surface.bitmap.pixmap, toPixels.then($0)) }
      })
    if let native = program.native { bind(native, constants: program.constants, to: &source) }
    let isOpaque = program.outputs.w < 0 && program.constants[Int(~program.outputs.w)] >= 1
    return ResolvedPaint(
      .shader(session.arena.store(source)), opacity: context.opacity * shader.opacity.clampedToUnit, isOpaque: isOpaque,
      cost: program.native == nil ? 10 + 2 * Double(program.instructions.count) : 100)
  }

  private func bind(_ native: ShaderProgram.Native, constants: [Float], to source: inout ShaderSource) {
    let content =
      source.content ?? (
        Pixmap(pixels: UnsafeMutablePointer(mutating: session.arena.store(UInt32(0))), width: 1, height: 1), .identity
      )
    let maps = [source.toProgram, content.mapping].flatMap { [$0.a, $0.b, $0.c, $0.d, $0.tx, $0.ty] }.map(Float.init)
    let numbers =
      maps + [0, Float(content.pixmap.width), Float(content.pixmap.height), native.dithers ? 1 : 0] + constants
    // As vectors, for their alignment.
    let frame = UnsafeMutableRawPointer(session.arena.allocate(SIMD4<Float>.self, count: numbers.count / 4 + 1))
      .initializeMemory(as: Float.self, from: numbers, count: numbers.count)
    let images = session.arena.allocate(UnsafePointer<UInt32>.self, count: 1 + native.images.count)
    images[0] = UnsafePointer(content.pixmap.pixels)
    for (index, image) in native.images.enumerated() {
      let grid = Rect(width: Double(image.width), height: Double(image.height))
      let bitmap = session.surface(of: image.picture, transform: .identity, grid: grid, reduction: 1).bitmap
      // A frame that is over its limits gets stand-ins for its surfaces, which the function would read past.
      guard bitmap.width == image.width, bitmap.height == image.height else { return }
      images[index + 1] = UnsafePointer(bitmap.pixelAddress)
    }
    source.native = (native.entry, UnsafePointer(frame), UnsafePointer(images))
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
