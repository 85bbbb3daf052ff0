/// A picture drawn as one thing. The steps apply in this order: filters, mask, clip, projection, transform, then
/// opacity and blend. Filters, mask and clip are in the content's coordinates.
///
/// A layer with only a transform and a clip is cheap: it needs no buffer, and blend modes inside it reach what lies
/// below. Any other step isolates the content.
package struct Layer: Sendable {
  package struct Clip: Sendable {
    package var outline: Outline
    /// Keeps what is outside the outline instead.
    package var isInverted: Bool

    package init(_ outline: Outline, isInverted: Bool = false) {
      self.outline = outline
      self.isInverted = isInverted
    }
  }

  package struct Mask: Sendable {
    package enum Channel: UInt8, Sendable {
      case alpha
      /// Rec. 709 luminance of the sRGB values, times alpha.
      case luminance
    }

    package var picture: Picture
    package var channel: Channel
    package var isInverted: Bool

    package init(_ picture: Picture, channel: Channel = .alpha, isInverted: Bool = false) {
      self.picture = picture
      self.channel = channel
      self.isInverted = isInverted
    }
  }

  private struct Extras: Sendable {
    var mask: Mask?
    var filters: [Filter] = []
    var projection: Homography?
    var name: String?
  }

  /// Most layers have no extras, and are much quicker to copy without room for them.
  private enum BoxedExtras: Sendable {
    case none
    indirect case some(Extras)
  }

  package var content: Picture
  package var transform: Affine
  package var opacity: Double
  package var clip: Clip?
  package var blend: Blend
  /// Keeps blend modes inside the content from reaching what lies below, even if no step would.
  package var isIsolated: Bool
  /// Whether it has a mask, a filter or a projection.
  package private(set) var hasEffects: Bool = false
  private var boxed: BoxedExtras = .none

  package init(
    _ content: Picture, transform: Affine = .identity, opacity: Double = 1, blend: Blend = .normal, clip: Clip? = nil,
    isIsolated: Bool = false
  ) {
    self.content = content
    self.transform = transform
    self.opacity = opacity
    self.blend = blend
    self.clip = clip
    self.isIsolated = isIsolated
  }

  @_disfavoredOverload
  package init(
    _ content: Picture, transform: Affine = .identity, opacity: Double = 1, blend: Blend = .normal, clip: Clip? = nil,
    mask: Mask? = nil, filters: [Filter] = [], projection: Homography? = nil, isIsolated: Bool = false
  ) {
    self.init(content, transform: transform, opacity: opacity, blend: blend, clip: clip, isIsolated: isIsolated)
    extras = Extras(mask: mask, filters: filters, projection: projection)
  }

  package var mask: Mask? {
    get { extras.mask }
    set { extras.mask = newValue }
  }

  package var filters: [Filter] {
    get { extras.filters }
    set { extras.filters = newValue }
  }

  package var projection: Homography? {
    get { extras.projection }
    set { extras.projection = newValue }
  }

  /// What its source calls it, for writers of keyframes. It changes no pixel.
  package var name: String? {
    get { extras.name }
    set { extras.name = newValue }
  }

  @inline(__always)
  private var extras: Extras {
    get { if case .some(let extras) = boxed { extras } else { Extras() } }
    set {
      hasEffects = newValue.mask != nil || !newValue.filters.isEmpty || newValue.projection != nil
      boxed = hasEffects || newValue.name != nil ? .some(newValue) : .none
    }
  }

  /// Whether the content is composited apart from what lies below.
  package var isolatesContent: Bool { isIsolated || opacity < 1 || blend != .normal || hasEffects }

  /// Where the layer can change pixels, in its parent's coordinates.
  package var bounds: Rect {
    if blend.erasesUnderTransparency { return .everything }
    guard opacity > 0, transform.isFinite else { return .null }
    func clipped(_ bounds: Rect) -> Rect {
      if let clip, !clip.isInverted { bounds.intersection(clip.outline.bounds) } else { bounds }
    }
    guard hasEffects else { return transform.apply(clipped(content.bounds)) }
    var bounds = content.bounds
    for filter in filters { bounds = filter.bounds(around: bounds) }
    if let mask, !mask.isInverted { bounds = bounds.intersection(mask.picture.bounds) }
    return transform.apply(projection?.apply(clipped(bounds)) ?? clipped(bounds))
  }

  var effectDepth: Int {
    guard hasEffects else { return content.effectDepth }
    return max(content.effectDepth + filters.count + (projection == nil ? 0 : 1), mask?.picture.effectDepth ?? 0)
  }

  var fingerprint: Fingerprint {
    var fingerprint = content.fingerprint
    fingerprint.add(transform)
    fingerprint.add(bits: opacity.bitPattern, UInt64(blend.rawValue) + (isIsolated ? 256 : 0))
    if let clip { fingerprint.add(bits: clip.outline.fingerprint.value, clip.isInverted ? 1 : 2) }
    guard hasEffects else { return fingerprint }
    if let mask {
      fingerprint.add(bits: mask.picture.fingerprint.value, UInt64(mask.channel.rawValue) + (mask.isInverted ? 4 : 8))
    }
    for filter in filters { filter.add(to: &fingerprint) }
    if let projection { fingerprint.add(projection) }
    return fingerprint
  }
}

extension Layer.Mask {
  /// A mask that is one opaque shape does the same as a clip, which needs no buffers.
  package var asClip: (clip: Layer.Clip, transform: Affine)? {
    guard channel == .alpha else { return nil }
    var picture = picture
    var transform: Affine = .identity
    while picture.items.count == 1 {
      switch picture.items[0].content {
      case .drawing(let drawing):
        guard case .color(let color) = drawing.paint, color.alpha >= 1, drawing.opacity >= 1, drawing.blend == .normal
        else { return nil }
        return (Layer.Clip(drawing.outline, isInverted: isInverted), drawing.transform.then(transform))
      case .layer(let layer):
        guard !layer.isolatesContent, layer.clip == nil else { return nil }
        transform = layer.transform.then(transform)
        picture = layer.content
      }
    }
    return nil
  }
}
