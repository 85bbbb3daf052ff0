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
    var signature: Fingerprint = Fingerprint()
    var depth: Int = 0
  }

  let session: RenderSession
  let surface: TileRect
  let pixelBounds: Rect
  /// The premultiplied pixel that will be laid under the result.
  let background: UInt32
  private(set) var steps: [Step] = []

  init(_ picture: Picture, transform: Affine, width: Int, height: Int, background: UInt32 = 0, session: RenderSession) {
    self.background = background
    self.session = session
    pixelBounds = Rect(width: Double(width), height: Double(height))
    surface = TileRect(covering: pixelBounds)
    steps.reserveCapacity(max(picture.items.count, 64))
    add(picture, Context(transform: transform, visible: pixelBounds))
    session.coverages.rasterizeRequests(in: session)
  }

  func add(_ picture: Picture, _ context: Context) {
    for item in picture.items {
      let bounds: Rect = context.transform.apply(item.bounds)
      guard bounds.intersects(context.visible) else { continue }
      switch item.content {
      case .drawing(let drawing): add(drawing, fingerprint: item.fingerprint, bounds: bounds, context)
      case .layer(let layer): add(layer, context)
      }
    }
  }

  private func add(_ drawing: Drawing, fingerprint: Fingerprint, bounds: Rect, _ context: Context) {
    var context: Context = context
    context.transform = drawing.transform.then(context.transform)
    context.opacity *= drawing.opacity.clampedToUnit
    if drawing.blend != .normal { context.blend = drawing.blend }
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
    let area: TileRect = area(of: bounds, context)
    guard !area.isEmpty, !paint.isInvisible || context.blend.erasesUnderTransparency else { return }
    var signature: Fingerprint = context.signature
    signature.add(bits: fingerprint.value, UInt64(context.blend.rawValue))
    signature.add(context.transform)
    signature.add(context.opacity)
    let slot: Int = session.coverages.slot(for: outline, transform: context.transform, area: area, surface: surface)
    steps.append(
      Step(
        action: .draw(paint.source, isOpaque: paint.isOpaque && context.blend == .normal), area: area,
        signature: signature, coverageSlot: slot, opacity: paint.opacity, blend: context.blend, depth: context.depth,
        end: steps.count + 1))
  }

  /// Flattening can put an edge a fraction of a pixel outside the true bounds.
  func area(of bounds: Rect, _ context: Context) -> TileRect {
    TileRect(covering: bounds.outset(by: 0.25).intersection(context.visible))
  }

  /// Adds a container and its children. Its area shrinks to theirs, unless it erases; with no area it is dropped.
  func addContainer(_ container: Step, _ context: Context, children: (Context) -> Void) {
    let index: Int = steps.count
    var inner: Context = context
    inner.signature.add(container.signature)
    inner.depth += 1
    steps.append(container)
    children(inner)

    var area: TileRect = .null
    var child: Int = index + 1
    var lastChild: Int = index
    while child < steps.count {
      lastChild = child
      if steps[child].addsInk { area = area.union(steps[child].area) }
      child = steps[child].end
    }
    steps[index].area = container.addsInk && !container.blend.erasesUnderTransparency ? area : container.area
    steps[index].signature = inner.signature
    steps[index].depth = context.depth
    steps[index].end = steps.count
    guard !steps[index].area.isEmpty else { return steps.removeLast(steps.count - index) }
    // A mask or a colour matrix comes last, and matters only where its group has ink.
    if !steps[lastChild].addsInk {
      for inside in lastChild..<steps.count { steps[inside].area = steps[inside].area.intersection(steps[index].area) }
    }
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
