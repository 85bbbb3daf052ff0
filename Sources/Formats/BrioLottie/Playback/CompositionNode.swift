import BrioPicture

/// One showing of a composition. Each has its own caches, as each may run at its own time.
final class CompositionNode {
  private let links: [LayerLinks]
  private let layers: [LayerNode]
  /// The positions of the camera layers, and the point of the picture that they look through.
  private let cameras: [Int]
  private let center: Point
  private var stack = Cached<Picture>()
  private var activeCamera = Cached<Camera?>()
  private var staleAncestors: [Int] = []

  /// Sorting by depth compares each layer with at most this many before it.
  private static let depthWindow: Int = 256

  init(_ composition: Composition, center: Point) {
    self.center = center
    links = composition.links
    layers = composition.layers.map { LayerNode($0, center: center) }
    cameras = composition.layers.indices.filter {
      if case .camera = composition.layers[$0].content { true } else { false }
    }
  }

  func picture(at moment: inout Moment) -> Picture {
    stack.value(at: &moment) { moment in
      if !cameras.isEmpty, let picture = pictureInDepth(at: &moment) { return picture }
      var picture = Picture()
      for index in layers.indices.reversed() where !layers[index].model.isHidden {
        appendLayer(index, blend: layers[index].model.blend, to: &picture, at: &moment)
      }
      return picture
    }
  }

  /// Neighbouring 3D layers are drawn from the farthest to the nearest, and a 2D layer keeps its place between them.
  /// Nil while no camera is on.
  @inline(never)
  private func pictureInDepth(at moment: inout Moment) -> Picture? {
    guard let camera = camera(at: &moment) else { return nil }
    var pictures: [(picture: Picture, sheet: Camera.Sheet?)] = []
    var runStart = 0
    for index in layers.indices.reversed() where !layers[index].model.isHidden {
      var own = Picture()
      appendLayer(index, blend: layers[index].model.blend, to: &own, at: &moment)
      if own.isEmpty { continue }
      guard layers[index].model.transform.tilt != nil else {
        pictures.append((own, nil))
        runStart = pictures.count
        continue
      }
      let sheet = camera.sheet(
        layers[index].picture(at: &moment).bounds, in: worldMatrix(of: index, at: &moment))
      let nearer: Int? = pictures[runStart...].suffix(Self.depthWindow).firstIndex {
        $0.sheet?.isInFront(of: sheet) == true
      }
      pictures.insert((own, sheet), at: nearer ?? pictures.count)
    }
    return pictures.reduce(into: Picture()) { $0.append(contentsOf: $1.picture) }
  }

  /// The topmost one that is on.
  private func camera(at moment: inout Moment) -> Camera? {
    activeCamera.value(at: &moment) { moment in
      for index in cameras {
        let model = layers[index].model
        guard case .camera(let zoom) = model.content, moment.hasReached(model.inPoint),
          !moment.hasReached(model.outPoint)
        else { continue }
        return Camera(world: worldMatrix(of: index, at: &moment), zoom: zoom.value(at: &moment), center: center)
      }
      return nil
    }
  }

  /// The layer with its effects, and seen through the camera if it is a 3D layer. `matrix` is what remains to be done.
  @inline(never)
  private func finish(_ content: inout Picture, of index: Int, matrix: inout Affine, at moment: inout Moment) {
    for effect in layers[index].model.effects {
      content = effect.apply(to: content, at: &moment) { source, moment in
        let model = layers[source].model
        guard moment.hasReached(model.inPoint), !moment.hasReached(model.outPoint), let inverse = matrix.inverse
        else { return Picture() }
        let placement = worldMatrix(of: source, at: &moment).flattened.then(inverse)
        return Picture(Layer(layers[source].picture(at: &moment), transform: placement))
      }
    }
    guard layers[index].model.transform.tilt != nil, let camera = camera(at: &moment) else { return }
    content = Picture(Layer(content, projection: camera.projection(of: worldMatrix(of: index, at: &moment))))
    matrix = .identity
  }

  private func appendLayer(_ index: Int, blend: Blend, to picture: inout Picture, at moment: inout Moment) {
    let layer = layers[index]
    if case .nothing = layer.model.content { return }
    guard moment.hasReached(layer.model.inPoint), !moment.hasReached(layer.model.outPoint) else { return }
    let opacity = layer.model.transform.opacity.value(at: &moment) / 100
    guard opacity > 0 else { return }
    var content = layer.picture(at: &moment)
    guard !content.isEmpty || !layer.model.effects.isEmpty else { return }
    var placement = Placement(matrix: worldMatrix(of: index, at: &moment).flattened, opacity: opacity)
    if !layer.model.effects.isEmpty || !cameras.isEmpty {
      finish(&content, of: index, matrix: &placement.matrix, at: &moment)
    }
    guard placement.matrix.determinant != 0 else { return }
    guard let matte = links[index].matte else {
      return picture.append(content, placement: placement, blend: blend)
    }
    var source = Picture()
    appendLayer(matte.source, blend: .normal, to: &source, at: &moment)
    guard !source.isEmpty else {
      if matte.isInverted { picture.append(content, placement: placement, blend: blend) }
      return
    }
    var placed = Picture()
    placed.append(content, placement: placement)
    picture.append(
      Layer(placed, blend: blend, mask: Layer.Mask(source, channel: matte.channel, isInverted: matte.isInverted)))
  }

  /// Works down from the nearest ancestor that is up to date. Chains can be too long to recurse along.
  @inline(never)
  private func worldMatrix(of index: Int, at moment: inout Moment) -> SpaceMatrix {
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
