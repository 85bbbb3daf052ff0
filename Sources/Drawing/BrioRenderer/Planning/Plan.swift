import BrioKernelInterface

/// A picture flattened to a list of steps for one surface, with everything invisible left out and every layer reduced
/// to the cheapest form that gives its result. Effects are rendered on the way, into surfaces of their own.
final class Plan {
  /// What the enclosing layers hand down.
  struct Context {
    var transform: Affine
    /// Nothing outside it can show.
    var visible: Rect
    /// Those of a layer with one item, which needs no buffer of its own.
    var opacity: Double = 1
    var blend: Blend = .normal
    /// Of the enclosing containers.
    var signature = Fingerprint()
    var depth: Int = 0
    /// The position of the innermost of them, or -1.
    var parent: Int = -1
  }

  let session: RenderSession
  let surface: TileRect
  let pixelBounds: Rect
  /// The premultiplied pixel that will be laid under the result.
  let background: UInt32
  private(set) var steps: [Step] = []

  /// - Parameter expectedSteps: How many to make room for.
  init(
    _ picture: Picture, transform: Affine, width: Int, height: Int, background: UInt32 = 0, expectedSteps: Int = 8,
    session: RenderSession
  ) {
    self.background = background
    self.session = session
    pixelBounds = Rect(width: Double(width), height: Double(height))
    surface = TileRect(covering: pixelBounds)
    steps.reserveCapacity(expectedSteps)
    let firstUse = session.coverages.uses.count
    add(picture, Context(transform: transform, visible: pixelBounds))
    session.coverages.rasterizeRequests(in: session)
    session.coverages.bill(usesFrom: firstUse, to: &session.meter)
    charge(for: steps)
  }

  /// Counts compositing all of some steps, though a frame may repaint less.
  func charge(for steps: [Step]) {
    var (work, bands, depth): (Double, Double, Int) = (PaintingCost.surface, 0, 0)
    for step in steps where !step.area.isEmpty {
      var tiles = step.area.count
      if step.coverageSlot >= 0 {
        let size = session.coverages.sizes[step.coverageSlot]
        if case .draw = step.action { tiles = min(tiles, size.tiles) }
        work += PaintingCost.run * Double(size.runs) * min(Double(step.area.height) / Double(max(size.strips, 1)), 1)
      }
      // Each container looks over all the steps inside it.
      let turns = Double(step.area.bands.count)
      work += 16 * Double(tiles) * step.pixelCost + PaintingCost.band * turns * (1 + Double(step.depth) / 2)
      bands += turns
      depth = max(depth, step.depth)
    }
    // The arena's blocks double.
    session.meter.spend(work, keeping: 8 * bands)
    session.meter.borrow(Double((depth + 2) * surface.width * TileRect.stripsPerBand * 64))
    session.makeRoom()
  }

  func add(_ picture: Picture, _ context: Context) {
    session.meter.spend(PaintingCost.item * Double(picture.items.count))
    guard picture.items.count > 1 else { return addEach(picture.items[...], context) }
    guard picture.effectDepth == 0 else { return addMergingBlurs(picture.items[...], context) { add($0, context) } }
    guard picture.isLineArt else { return add(picture.items[...], context) }
    addKeepingSteps(of: picture.fingerprint, context) { add(picture.items[...], context) }
  }

  private func add(_ items: ArraySlice<Picture.Item>, _ context: Context) {
    guard items.count > Self.itemsKeptTogether else { return addEach(items, context) }
    addBatchingSpecks(items, context) { addInStretches($0, context) { addEach($0, context) } }
  }

  /// Adds steps whose positions count from the first of them, and whose outermost have the parent -1.
  func append(_ kept: [Step], _ context: Context) {
    let start = steps.count
    steps += kept
    for index in start..<steps.count {
      steps[index].parent = steps[index].parent < 0 ? context.parent : steps[index].parent + start
      steps[index].end += start
    }
  }

  private func addEach(_ items: ArraySlice<Picture.Item>, _ context: Context) {
    for item in items {
      guard !session.meter.isSpent else { return }
      let bounds = context.transform.apply(item.bounds)
      guard bounds.intersects(context.visible) else { continue }
      session.meter.spend(PaintingCost.step, keeping: PaintingCost.bytesOfStep)
      switch item.content {
      case .drawing(let drawing): add(drawing, fingerprint: item.fingerprint, bounds: bounds, context)
      case .layer(let layer): add(layer, context)
      }
    }
  }

  @inline(__always)
  private func add(_ drawing: Drawing, fingerprint: Fingerprint, bounds: Rect, _ context: Context) {
    var context = context
    context.transform = drawing.transform.then(context.transform)
    context.opacity *= drawing.opacity.clampedToUnit
    if drawing.blend != .normal { context.blend = drawing.blend }
    guard case .color(let color) = drawing.paint else {
      return addShaded(drawing, fingerprint: fingerprint, bounds: bounds, context)
    }
    addDraw(
      ResolvedPaint(color, opacity: context.opacity), through: drawing.outline, fingerprint: fingerprint,
      bounds: bounds, context)
  }

  /// The context already holds the drawing's own transform, opacity and blend mode.
  @inline(never)
  private func addShaded(_ drawing: Drawing, fingerprint: Fingerprint, bounds: Rect, _ context: Context) {
    let paint: ResolvedPaint?
    switch drawing.paint {
    case .backdrop(let backdrop):
      return addBackdrop(backdrop, through: drawing.outline, fingerprint: fingerprint, bounds: bounds, context)
    case .pattern(let pattern):
      return addPattern(pattern, through: drawing.outline, fingerprint: fingerprint, bounds: bounds, context)
    case .shader(let shader): paint = resolve(shader, bounds: bounds, context)
    case .scene(let scene): paint = resolve(scene, fingerprint: fingerprint, bounds: bounds, context)
    case .sprites(let batch): paint = resolve(batch, context)
    default: paint = session.resolve(drawing.paint, transform: context.transform, opacity: context.opacity)
    }
    guard let paint else { return }
    addDraw(paint, through: drawing.outline, fingerprint: fingerprint, bounds: bounds, context)
  }

  /// The fingerprint stands for the outline and the paint; the paint has the context's opacity in it.
  func addDraw(
    _ paint: ResolvedPaint, through outline: Outline, fingerprint: Fingerprint, bounds: Rect, _ context: Context
  ) {
    // A crisp line is a pixel wide at least.
    let area = area(of: outline.isCrisp ? bounds.outset(by: 1) : bounds, context)
    guard !area.isEmpty, !paint.isInvisible || context.blend.erasesUnderTransparency else { return }
    let (slot, shape) = session.coverages.slot(for: outline, transform: context.transform, area: area, surface: surface)
    // A flat colour is the same wherever its shape goes.
    var signature = context.signature
    signature.add(bits: paint.source.solidPixel.map(UInt64.init) ?? fingerprint.value, UInt64(context.blend.rawValue))
    if paint.source.solidPixel == nil { signature.add(bits: shape.value, context.opacity.bitPattern) }
    signature.add(Int(paint.opacity))
    steps.append(
      Step(
        action: .draw(paint.source, isOpaque: paint.isOpaque && context.blend == .normal), opacity: paint.opacity,
        blend: context.blend, area: area, ink: signature, shape: shape, coverageSlot: slot, depth: context.depth,
        parent: context.parent, end: steps.count + 1, paintCost: paint.cost))
  }

  /// Flattening can put an edge a fraction of a pixel outside the true bounds.
  func area(of bounds: Rect, _ context: Context) -> TileRect {
    TileRect(covering: bounds.outset(by: 0.25).intersection(context.visible))
  }

  /// Adds a container and its children. Its area shrinks to theirs, unless it erases; with no area it is dropped.
  func addContainer(_ container: Step, _ context: Context, children: (Context) -> Void) {
    let index = steps.count
    var inner = context
    inner.signature.add(container.ink)
    (inner.depth, inner.parent) = (context.depth + 1, index)
    session.meter.spend(PaintingCost.step, keeping: PaintingCost.bytesOfStep / 2)
    steps.append(container)
    children(inner)

    var area: TileRect = .null
    var child = index + 1
    var lastChild = index
    while child < steps.count {
      lastChild = child
      if steps[child].addsInk { area = area.union(steps[child].area) }
      child = steps[child].end
    }
    steps[index].area = container.addsInk && !container.blend.erasesUnderTransparency ? area : container.area
    steps[index].ink = inner.signature
    (steps[index].depth, steps[index].parent) = (context.depth, context.parent)
    steps[index].end = steps.count
    guard !steps[index].area.isEmpty else { return steps.removeLast(steps.count - index) }
    // A mask or a colour matrix comes last, and matters only where its group has ink.
    if !steps[lastChild].addsInk {
      for inside in lastChild..<steps.count { steps[inside].area = steps[inside].area.intersection(steps[index].area) }
    }
  }

  /// Light that is added to nothing is itself, so a plain group of one such drawing is that drawing, blended normally.
  func dissolveGroupOfLight(at position: Int) {
    guard steps.count == position + 2, steps[position].opacity == 255, steps[position].blend == .normal,
      case .draw = steps[position + 1].action, steps[position + 1].blend == .plusLighter
    else { return }
    var lone = steps.removeLast()
    (lone.blend, lone.depth, lone.parent, lone.end) = (
      .normal, steps[position].depth, steps[position].parent, position + 1
    )
    steps[position] = lone
  }
}

extension Step {
  /// False for the steps that only alter their group's content.
  var addsInk: Bool {
    switch action {
    case .draw, .clip, .group: true
    case .mask, .transformColors: false
    }
  }
}
