import BrioGeometry
import BrioPicture

/// SwiftUI applies opacity, shadows and blend modes to each leaf of a view on its own, unless `compositingGroup` has
/// joined them. In a picture, a leaf is a drawing or a layer that isolates its content.
extension Picture {
  func fadingLeaves(by opacity: Double) -> Picture {
    guard opacity < 1 else { return self }
    guard opacity > 0 else { return Picture() }
    return mapLeaves {
      $0.opacity *= opacity
    } layer: {
      $0.opacity *= opacity
    }
  }

  /// A leaf that already has a blend mode keeps it.
  package func blendingLeaves(_ blend: Blend) -> Picture {
    mapLeaves {
      if $0.blend == .normal { $0.blend = blend }
    } layer: { layer in
      if layer.blend == .normal { layer.blend = blend }
    }
  }

  /// Gives each leaf a filter that is sized in this picture's coordinates.
  package func filteringLeaves(_ filter: Filter, placement: Affine = .identity) -> Picture {
    var result = Picture()
    for item in items {
      if case .layer(let layer) = item.content, !layer.isolatesContent, layer.clip == nil,
        layer.content.hasSeveralLeaves
      {
        result.append(contentsOf: layer.content.filteringLeaves(filter, placement: layer.transform.then(placement)))
        continue
      }
      let leaf = Picture(item.content)
      let placed = placement == .identity ? leaf : Picture(Layer(leaf, transform: placement))
      result.append(contentsOf: placed.asOneLeaf { Layer($0, filters: [filter]) })
    }
    return result
  }

  /// Puts the picture in a layer. If all its leaves have one blend mode, the layer takes that on, so that they still
  /// reach what lies below.
  package func asOneLeaf(_ wrap: (Picture) -> Layer) -> Picture {
    guard blendsWithBackdrop else { return Picture(wrap(self)) }
    var blends: Set<Blend> = []
    func lift(_ blend: inout Blend) {
      blends.insert(blend)
      blend = .normal
    }
    let plain = mapLeaves(drawing: { lift(&$0.blend) }, layer: { lift(&$0.blend) })
    guard blends.count == 1, let shared = blends.first else { return Picture(wrap(self)) }
    // The modes that mix colours also mix the leaves with one another; the others would leave nothing in the layer.
    var layer = wrap(shared.rawValue <= Blend.plusDarker.rawValue ? self : plain)
    layer.blend = shared
    return Picture(layer)
  }

  private var hasSeveralLeaves: Bool {
    guard items.count == 1 else { return items.count > 1 }
    if case .layer(let layer) = items[0].content, !layer.isolatesContent { return layer.content.hasSeveralLeaves }
    return false
  }

  private func mapLeaves(drawing changeDrawing: (inout Drawing) -> Void, layer changeLayer: (inout Layer) -> Void)
    -> Picture
  {
    var result = Picture()
    result.reserveCapacity(items.count)
    for item in items {
      switch item.content {
      case .drawing(var drawing):
        changeDrawing(&drawing)
        result.append(drawing)
      case .layer(var layer):
        if layer.isolatesContent {
          changeLayer(&layer)
        } else {
          layer.content = layer.content.mapLeaves(drawing: changeDrawing, layer: changeLayer)
        }
        result.append(layer)
      }
    }
    return result
  }

  private init(_ content: Content) {
    switch content {
    case .drawing(let drawing): self.init(drawing)
    case .layer(let layer): self.init(layer)
    }
  }
}
