import BrioPicture

/// One showing of a composition. Each has its own caches, as each may run at its own time.
final class CompositionNode {
  private let links: [LayerLinks]
  private let layers: [LayerNode]
  private let findings: Findings
  /// The positions of the camera layers. They look through the middle of the frame.
  private let cameras: [Int]
  /// The layers that can draw, from back to front.
  private let shown: [(index: Int, isAdjustment: Bool)]
  private var mostItems: Int = 0
  private let frame: Rect
  private let hasDepth: Bool
  private var stack = Cached<Picture>()
  private var activeCamera = Cached<LayerCamera?>()
  private var staleAncestors: [Int] = []

  init(_ composition: Composition, frame: Rect) {
    (self.frame, links, findings) = (frame, composition.links, composition.findings)
    layers = composition.layers.map { LayerNode($0, frame: frame) }
    cameras = composition.layers.indices.filter {
      if case .camera = composition.layers[$0].content { true } else { false }
    }
    shown = composition.layers.enumerated().reversed().compactMap { index, layer in
      guard !layer.isHidden else { return nil }
      return switch layer.content {
      case .nothing: nil
      case .adjustment: (index, true)
      default: (index, false)
      }
    }
    hasDepth = !cameras.isEmpty || composition.layers.count { $0.transform.tilt != nil } > 1
  }

  /// - Parameter fade: An opacity for each layer by itself, as a collapsed precomposition hands its own on.
  func picture(fade: Double = 1, at moment: inout Moment) -> Picture {
    fade == 1 ? stack.value(at: &moment) { stacked(fade: 1, at: &$0) } : stacked(fade: fade, at: &moment)
  }

  /// Whether a point lies in the bounds of a layer of some name, here or in a precomposition.
  func hasLayer(named name: String, at point: Point, time: Double) -> Bool {
    var moment = Moment(time)
    return layers.indices.contains { index in
      guard layers[index].model.isOn(at: &moment),
        let local = worldMatrix(of: index, at: &moment).flattened.inverse?.apply(point)
      else { return false }
      return layers[index].isOrHolds(name, at: local, time: time)
    }
  }

  private func stacked(fade: Double, at moment: inout Moment) -> Picture {
    if hasDepth { return stackedInDepth(fade: fade, at: &moment) }
    var picture = Picture()
    if mostItems > 1 { picture.reserveCapacity(mostItems) }
    for (index, isAdjustment) in shown {
      let layer = layers[index]
      if isAdjustment {
        picture = adjusted(picture, by: index, at: &moment)
      } else if fade != 1 {
        picture.append(placed(index, blend: layer.model.blend, fade: fade, at: &moment))
      } else {
        picture.append(layer.placed.value(at: &moment) { placed(index, blend: layer.model.blend, at: &$0) })
      }
    }
    mostItems = max(mostItems, picture.items.count)
    return picture
  }

  @inline(never)
  private func stackedInDepth(fade: Double, at moment: inout Moment) -> Picture {
    let camera = camera(at: &moment)
    let empty = DepthSorting(reorders: camera != nil, findings: findings)
    var sorting = empty
    for (index, isAdjustment) in shown {
      var (own, sheet): (Picture, LayerCamera.Sheet?) = (Picture(), nil)
      if isAdjustment {
        (own, sorting) = (adjusted(sorting.picture, by: index, at: &moment), empty)
      } else {
        own.append(placed(index, blend: layers[index].model.blend, fade: fade, at: &moment))
        guard !own.isEmpty else { continue }
        if layers[index].model.transform.tilt != nil {
          sheet = (camera ?? LayerCamera(facing: frame))?
            .sheet(layers[index].picture(at: &moment).bounds, in: worldMatrix(of: index, at: &moment))
        }
      }
      sorting.add(own, sheet: sheet)
    }
    return sorting.picture
  }

  /// The topmost one that is on.
  private func camera(at moment: inout Moment) -> LayerCamera? {
    activeCamera.value(at: &moment) { moment in
      for index in cameras {
        guard case .camera(let zoom) = layers[index].model.content, layers[index].model.isOn(at: &moment) else {
          continue
        }
        return LayerCamera(
          world: worldMatrix(of: index, at: &moment), zoom: zoom.value(at: &moment), center: frame.center)
      }
      return nil
    }
  }

  /// What lies below an adjustment layer, with that layer's effects where it covers.
  @inline(never)
  private func adjusted(_ below: Picture, by index: Int, at moment: inout Moment) -> Picture {
    let model = layers[index].model
    guard !model.effects.isEmpty, !below.isEmpty, model.isOn(at: &moment) else { return below }
    let changed = applyingEffects(
      of: index, to: Picture(Layer(below, isIsolated: true)), matrix: .identity, at: &moment)
    var coverage = Picture()
    coverage.append(placed(index, blend: .normal, at: &moment))
    guard !coverage.isEmpty else { return below }
    guard model.blend == .normal else {
      var both = below
      both.append(Layer(changed, blend: model.blend, mask: Layer.Mask(coverage)))
      return both
    }
    if let (clip, transform) = Layer.Mask(coverage).asClip,
      clip.outline.path.applying(transform).asRect?.contains(frame) == true
    {
      return changed
    }
    var both = below.masked(by: coverage, isInverted: true)
    both.append(Layer(changed, blend: .plusLighter, mask: Layer.Mask(coverage)))
    return Picture(Layer(both, isIsolated: true))
  }

  /// - Parameter matrix: From the content's coordinates to the composition's.
  @inline(never)
  private func applyingEffects(of index: Int, to content: Picture, matrix: Affine, at moment: inout Moment) -> Picture {
    let (model, inverse) = (layers[index].model, matrix.inverse)
    return model.effects.reduce(content) { content, effect in
      // After Effects draws shapes and text at their final size first, so their effects' places are in the composition.
      if case .named(let named) = effect, model.ownFrame == nil, let inverse {
        let placed = named.apply(to: Picture(Layer(content, transform: matrix)), frame: frame, at: &moment)
        return Picture(Layer(placed, transform: inverse))
      }
      return effect.apply(to: content, frame: model.ownFrame ?? frame, at: &moment) { source, moment in
        guard layers[source].model.isOn(at: &moment), let inverse else { return Picture() }
        let placement = worldMatrix(of: source, at: &moment).flattened.then(inverse)
        return Picture(Layer(layers[source].picture(at: &moment), transform: placement))
      }
    }
  }

  private func placed(_ index: Int, blend: Blend, fade: Double = 1, at moment: inout Moment) -> Placed {
    let model = layers[index].model
    if case .nothing = model.content { return .nothing }
    guard model.isOn(at: &moment) else { return .nothing }
    let opacity = fade * model.transform.opacity.value(at: &moment) / 100
    guard opacity > 0 else { return .nothing }
    let (content, placement) =
      model.isPlain && cameras.isEmpty
      ? plain(index, opacity: opacity, at: &moment) : finished(index, opacity: opacity, at: &moment)
    guard !content.isEmpty, placement.matrix.determinant != 0 else { return .nothing }
    guard let matte = links[index].matte else { return Placed(content, placement: placement, blend: blend) }
    return matted(content, placement: placement, blend: blend, by: matte, at: &moment)
  }

  @inline(never)
  private func matted(
    _ content: Picture, placement: Placement, blend: Blend, by matte: LayerLinks.Matte, at moment: inout Moment
  ) -> Placed {
    var source = Picture()
    source.append(placed(matte.source, blend: .normal, at: &moment))
    guard !source.isEmpty else {
      return matte.isInverted ? Placed(content, placement: placement, blend: blend) : .nothing
    }
    var unmatted = Picture()
    unmatted.append(content, placement: placement)
    let mask = Layer.Mask(source, channel: matte.channel, isInverted: matte.isInverted)
    return Placed(Picture.Item(Layer(unmatted, blend: blend, mask: mask)))
  }

  private func plain(_ index: Int, opacity: Double, at moment: inout Moment) -> (Picture, Placement) {
    let content = layers[index].picture(at: &moment)
    return (
      content,
      content.isEmpty ? Placement() : Placement(matrix: worldMatrix(of: index, at: &moment).flattened, opacity: opacity)
    )
  }

  /// With its effects, the camera, motion blur and its styles, and what then remains to be done.
  @inline(never)
  private func finished(_ index: Int, opacity: Double, at moment: inout Moment) -> (Picture, Placement) {
    let model = layers[index].model
    let handsOn = model.isCollapsed && model.masks.isEmpty && model.effects.isEmpty && model.styles.isEmpty
    let content = layers[index].picture(fade: handsOn ? opacity.clampedToUnit : 1, at: &moment)
    var (picture, matrix) = seen(index, content: content, at: &moment)
    if let shutter = model.shutter, let blurred = blurred(index, content: content, through: shutter, at: &moment) {
      (picture, matrix) = (blurred, .identity)
    }
    if !model.styles.isEmpty, !picture.isEmpty {
      (picture, matrix) = (
        LayerStyle.apply(model.styles, to: Picture(Layer(picture, transform: matrix)), at: &moment), .identity
      )
    }
    return (picture, Placement(matrix: matrix, opacity: handsOn ? 1 : opacity))
  }

  /// With its effects, and through the camera if it is a 3D layer.
  private func seen(_ index: Int, content: Picture, at moment: inout Moment) -> (Picture, Affine) {
    let (model, world) = (layers[index].model, worldMatrix(of: index, at: &moment))
    if case .adjustment = model.content {
      return (content, model.ownFrame == nil && model.masks.isEmpty ? .identity : world.flattened)
    }
    let camera = model.transform.tilt == nil ? nil : camera(at: &moment)
    if model.isCollapsed, camera == nil {
      let placed = Picture(Layer(content, transform: world.flattened))
      return (applyingEffects(of: index, to: placed, matrix: .identity, at: &moment), .identity)
    }
    let picture = applyingEffects(of: index, to: content, matrix: world.flattened, at: &moment)
    return camera.map { (Picture(Layer(picture, projection: $0.projection(of: world))), .identity) } ?? (
      picture, world.flattened
    )
  }

  /// The mean of the layer over the time that the shutter is open. Nil if it stands still for all of that.
  @inline(never)
  private func blurred(_ index: Int, content: Picture, through shutter: Shutter, at moment: inout Moment) -> Picture? {
    var samples: [Picture] = []
    for time in shutter.times(around: moment.time) {
      var sample = Moment(time)
      // A precomposition's own layers are blurred by their own switches.
      let own = layers[index].model.isDrawnAnew ? layers[index].picture(at: &sample) : content
      let (picture, matrix) = seen(index, content: own, at: &sample)
      if samples.isEmpty, sample.isSteady(at: moment.time + shutter.opening.upperBound),
        sample.isSteady(at: moment.time)
      {
        moment.limit(
          from: sample.earliest - min(shutter.opening.lowerBound, 0),
          through: sample.latest - max(shutter.opening.upperBound, 0))
        return nil
      }
      samples.append(Picture(Layer(picture, transform: matrix)))
    }
    moment.limitToInstant()
    return .mean(of: samples[...])
  }

  /// Works down from the nearest ancestor that is up to date. Chains can be too long to recurse along.
  @inline(never)
  func worldMatrix(of index: Int, at moment: inout Moment) -> SpaceMatrix {
    guard links[index].parent != nil else {
      let layer = layers[index]
      return layer.world.value(at: &moment) { layer.model.transform.matrix(at: &$0) }
    }
    var next: Int? = index
    while let current = next {
      staleAncestors.append(current)
      next = layers[current].world.isFresh(at: moment.time) ? nil : links[current].parent
    }
    var matrix = SpaceMatrix()
    var chain = Moment(moment.time)
    while let current = staleAncestors.popLast() {
      let layer = layers[current]
      let parentSpan = chain
      matrix = layer.world.value(at: &chain) { moment in
        moment.limit(to: parentSpan)
        return layer.model.transform.matrix(at: &moment).then(matrix)
      }
    }
    moment.limit(to: chain)
    return matrix
  }
}
