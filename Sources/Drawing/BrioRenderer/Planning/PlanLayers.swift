import BrioKernelInterface

/// A layer is taken apart from the outside in: projection, clip, group, filters.
extension Plan {
  func add(_ layer: Layer, _ outer: Context) {
    if layer.blend.erasesUnderTransparency { return addErasing(layer, outer) }
    var context = outer
    context.transform = layer.transform.then(outer.transform)
    context.opacity *= layer.opacity.clampedToUnit
    if layer.blend != .normal { context.blend = layer.blend }
    guard !layer.hasEffects else { return addWithEffects(layer, context) }
    guard context.transform.isFinite else { return }
    let isolates = layer.isIsolated || context.opacity < 1 || context.blend != .normal
    guard let clip = layer.clip else { return addUnfiltered(layer.content, isolates: isolates, context) }
    addClipped(by: clip, at: context.transform, contentBounds: layer.content.bounds, context) {
      [content = layer.content] in
      addUnfiltered(content, isolates: isolates, $0)
    }
  }

  /// The context already holds the layer's own transform, opacity and blend mode.
  @inline(never)
  private func addWithEffects(_ layer: Layer, _ placed: Context) {
    var context = placed
    if let projection = layer.projection {
      guard let affine = projection.affine else { return addProjected(layer, by: projection, context) }
      context.transform = affine.then(context.transform)
    }
    guard context.transform.isFinite else { return }

    let bounds = layer.filters.reduce(layer.content.bounds) { $1.bounds(around: $0) }
    let maskClip = layer.mask?.asClip
    addClipped(by: layer.clip, at: context.transform, contentBounds: bounds, context) { context in
      let maskTransform = maskClip?.transform.then(context.transform) ?? .identity
      addClipped(by: maskClip?.clip, at: maskTransform, contentBounds: bounds, context) { context in
        addContent(of: layer, mask: maskClip == nil ? layer.mask : nil, bounds: bounds, context)
      }
    }
  }

  @inline(never)
  private func addErasing(_ layer: Layer, _ context: Context) {
    var plain = layer
    plain.blend = .normal
    plain.isIsolated = true
    var erasing = context
    erasing.blend = layer.blend
    addGroup(erasing) { add(plain, $0) }
  }

  private func addClipped(
    by clip: Layer.Clip?, at transform: Affine, contentBounds: Rect, _ context: Context, content: (Context) -> Void
  ) {
    guard let clip else { return content(context) }
    let ink = context.transform.apply(contentBounds).intersection(context.visible)
    let clipBounds = transform.apply(clip.outline.bounds)
    if !clipBounds.intersects(ink) {
      if clip.isInverted { content(context) }
      return
    }
    // The slack admits a clip that fits but for rounding, as a composition's does once it is scaled to the frame.
    if transform.isAxisAligned, clipBounds.outset(by: 1e-3).contains(ink), clip.outline.asRect != nil {
      if !clip.isInverted { content(context) }
      return
    }
    var inner = context
    if !clip.isInverted { inner.visible = context.visible.intersection(clipBounds.outset(by: 0.25)) }
    let area = TileRect(covering: clipBounds.intersection(pixelBounds))
    var (slot, signature) = session.coverages.slot(
      for: clip.outline, transform: transform, area: area, surface: surface)
    signature.add(clip.isInverted ? 1 : 0)
    let step = Step(action: .clip(isInverted: clip.isInverted), area: area, ink: signature, coverageSlot: slot)
    addContainer(step, inner, children: content)
  }

  private func addContent(of layer: Layer, mask: Layer.Mask?, bounds: Rect, _ context: Context) {
    guard let mask else { return addFiltered(layer.content, filters: layer.filters[...], isolates: true, context) }
    var masked = context
    masked.visible = context.visible.intersection(context.transform.apply(bounds).outset(by: 0.25))
    if !mask.isInverted {
      masked.visible = masked.visible.intersection(context.transform.apply(mask.picture.bounds).outset(by: 0.25))
    }
    var signature = Fingerprint()
    signature.add(Int(mask.channel.rawValue), mask.isInverted ? 1 : 0)
    addGroup(masked, effect: signature) { inner in
      addFiltered(layer.content, filters: layer.filters[...], isolates: false, inner)
      let step = Step(
        action: .mask(mask.channel, isInverted: mask.isInverted), area: TileRect(covering: inner.visible),
        ink: signature)
      addContainer(step, inner) { add(mask.picture, $0) }
    }
  }

  /// - Parameter isolates: Whether blend modes in the content must be kept from what lies below.
  func addFiltered(_ content: Picture, filters: ArraySlice<Filter>, isolates: Bool, _ context: Context) {
    guard let last = filters.last else { return addUnfiltered(content, isolates: isolates, context) }
    let earlier = filters.dropLast()
    switch last {
    case .colorMatrix(let matrix):
      var signature = Fingerprint()
      last.add(to: &signature)
      addGroup(context, effect: signature) { inner in
        addFiltered(content, filters: earlier, isolates: false, inner)
        let step = Step(
          action: .transformColors(session.arena.store(matrix)), area: TileRect(covering: inner.visible),
          ink: signature)
        addContainer(step, inner) { _ in }
      }
    case .graph(let graph):
      addFiltered(content.filtered(by: earlier), through: graph, context)
    case .blur(let sigmaX, let sigmaY):
      addBlurred(content.filtered(by: earlier), sigma: Point(sigmaX, sigmaY), context)
    case .shadow(let color, let sigma, let offset, let keepsContent):
      addShadow(
        of: content.filtered(by: earlier), color: color, sigma: sigma, offset: offset, keepsContent: keepsContent,
        context)
    }
  }

  private func addUnfiltered(_ content: Picture, isolates: Bool, _ context: Context) {
    let isMerged = context.opacity < 1 || context.blend != .normal
    let needsGroup = (isolates && content.blendsWithBackdrop) || (isMerged && content.items.count > 1)
    return needsGroup ? addGroup(context) { add(content, $0) } : add(content, context)
  }

  /// Composites the children apart, and merges them with the context's opacity and blend mode.
  ///
  /// - Parameter effect: Stands for a mask or a colour matrix among the children, which alters all the others.
  private func addGroup(_ context: Context, effect: Fingerprint = Fingerprint(), children: (Context) -> Void) {
    let area = TileRect(covering: context.visible)
    var signature = effect
    signature.add(bits: context.opacity.bitPattern, UInt64(context.blend.rawValue))
    if context.blend.erasesUnderTransparency {
      signature.add(area.minX, area.minY)
      signature.add(area.maxX, area.maxY)
    }
    var inner = context
    inner.opacity = 1
    inner.blend = .normal
    let step = Step(
      action: .group, opacity: UInt8(context.opacity * 255 + 0.5), blend: context.blend, area: area, ink: signature)
    let position = steps.count
    addContainer(step, inner, children: children)
    dissolveGroupOfLight(at: position)
  }
}

extension Picture {
  func filtered(by filters: ArraySlice<Filter>) -> Picture {
    filters.isEmpty ? self : Picture(Layer(self, filters: Array(filters)))
  }
}
