import BrioKernelInterface

/// An item that is one blur of some content, with whatever moves, fades and blends it.
struct LoneBlur {
  let content: Picture
  /// From the content's coordinates to those of the item's picture.
  private(set) var transform: Affine = .identity
  private(set) var opacity: Double = 1
  private(set) var blend: Blend = .normal
  private let sigma: Point

  init?(_ item: Picture.Item) {
    var (item, isIsolated) = (item, false)
    while case .layer(let layer) = item.content, layer.clip == nil, layer.mask == nil, layer.projection == nil {
      if layer.blend != .normal {
        if isIsolated { return nil }
        blend = layer.blend
      }
      transform = layer.transform.then(transform)
      opacity *= layer.opacity.clampedToUnit
      if case .blur(let x, let y) = layer.filters.last {
        content = layer.content.filtered(by: layer.filters.dropLast())
        sigma = Point(x > 0 ? x : 0, y > 0 ? y : 0)
        return
      }
      guard layer.filters.isEmpty, layer.content.items.count == 1 else { return nil }
      isIsolated = isIsolated || layer.isolatesContent
      item = layer.content.items[0]
    }
    return nil
  }

  /// The standard deviations after a further transform, or nil if the blur no longer runs along the axes.
  func sigma(through outer: Affine) -> Point? {
    let whole = transform.then(outer)
    guard whole.isFinite, whole.keepsAxes(ofBlur: sigma) else { return nil }
    let scales = whole.axisScales
    return Point(min(sigma.x * scales.x, 1e9), min(sigma.y * scales.y, 1e9))
  }
}

extension Affine {
  /// Whether a blur along the axes is still one after this transform.
  func keepsAxes(ofBlur sigma: Point) -> Bool {
    isAxisAligned || (sigma.x == sigma.y && maximumScale <= 1.001 * min(axisScales.x, axisScales.y))
  }
}
