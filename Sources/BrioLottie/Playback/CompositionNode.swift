import BrioPicture

/// One showing of a composition. Each has its own caches, as each may run at its own time.
final class CompositionNode {
  private let links: [LayerLinks]
  private let layers: [LayerNode]
  private var stack: Cached<Picture> = Cached()
  private var staleAncestors: [Int] = []

  init(_ composition: Composition) {
    links = composition.links
    layers = composition.layers.map(LayerNode.init)
  }

  func picture(at moment: inout Moment) -> Picture {
    stack.value(at: &moment) { moment in
      var picture: Picture = Picture()
      for index in layers.indices.reversed() where !layers[index].model.isHidden {
        appendLayer(index, blend: layers[index].model.blend, to: &picture, at: &moment)
      }
      return picture
    }
  }

  private func appendLayer(_ index: Int, blend: Blend, to picture: inout Picture, at moment: inout Moment) {
    let layer: LayerNode = layers[index]
    if case .nothing = layer.model.content { return }
    guard moment.hasReached(layer.model.inPoint), !moment.hasReached(layer.model.outPoint) else { return }
    let opacity: Double = layer.model.transform.opacity.value(at: &moment) / 100
    guard opacity > 0 else { return }
    let content: Picture = layer.picture(at: &moment)
    guard !content.isEmpty else { return }
    let placement: Placement = Placement(matrix: worldMatrix(of: index, at: &moment), opacity: opacity)
    guard placement.matrix.determinant != 0 else { return }
    guard let matte: LayerLinks.Matte = links[index].matte else {
      return picture.append(content, placement: placement, blend: blend)
    }
    var source: Picture = Picture()
    appendLayer(matte.source, blend: .normal, to: &source, at: &moment)
    guard !source.isEmpty else {
      if matte.isInverted { picture.append(content, placement: placement, blend: blend) }
      return
    }
    var placed: Picture = Picture()
    placed.append(content, placement: placement)
    picture.append(
      Layer(placed, blend: blend, mask: Layer.Mask(source, channel: matte.channel, isInverted: matte.isInverted)))
  }

  /// Works down from the nearest ancestor that is up to date. Chains can be too long to recurse along.
  @inline(never)
  private func worldMatrix(of index: Int, at moment: inout Moment) -> Affine {
    var next: Int? = index
    while let current: Int = next {
      staleAncestors.append(current)
      next = layers[current].world.isFresh(at: moment.time) ? nil : links[current].parent
    }
    var matrix: SpaceMatrix = SpaceMatrix()
    var chain: Moment = Moment(moment.time)
    while let current: Int = staleAncestors.popLast() {
      let layer: LayerNode = layers[current]
      let parentSpan: Moment = chain
      matrix = layer.world.value(at: &chain) { moment in
        moment.limit(to: parentSpan)
        return layer.model.transform.matrix(at: &moment).then(matrix)
      }
    }
    moment.limit(to: chain)
    return matrix.flattened
  }
}
