import BrioPicture

/// A layer in playback. The nodes of its content are made when it first shows.
final class LayerNode {
  let model: LayerModel
  /// From the layer's coordinates to the composition's.
  var world = Cached<SpaceMatrix>()
  /// All of it, as it lies in the composition.
  var placed = Cached<Placed>()
  private var masked = Cached<Picture>()
  private let masks: MaskStack?
  private var shapes: GroupNode?
  private var text: TextNode?
  private var inner: CompositionNode?
  /// That of the composition which the layer is in.
  private let frame: Rect

  init(_ model: LayerModel, frame: Rect) {
    self.frame = frame
    self.model = model
    masks = model.masks.isEmpty ? nil : MaskStack(model.masks)
  }

  /// The content with its masks, in the layer's own coordinates.
  ///
  /// - Parameter fade: An opacity for each of the layers of a precomposition that has no masks.
  func picture(fade: Double = 1, at moment: inout Moment) -> Picture {
    guard fade == 1 else { return content(fade: fade, at: &moment) }
    return masked.value(at: &moment) { moment in
      let content = content(fade: 1, at: &moment)
      guard let masks, !content.isEmpty else { return content }
      return masks.apply(to: content, at: &moment)
    }
  }

  /// Whether it has a name and its bounds hold a point of its own, or that goes for a layer inside it.
  func isOrHolds(_ name: String, at point: Point, time: Double) -> Bool {
    var moment = Moment(time)
    if model.name == name { return picture(at: &moment).bounds.contains(point) }
    guard case .precomposition(let precomposition) = model.content else { return false }
    let innerTime =
      switch precomposition.timing {
      case .linear(let start, let stretch): (time - start) / stretch
      case .remapped(let seconds, let frameRate): seconds.value(at: &moment) * frameRate
      }
    return node(for: precomposition).hasLayer(named: name, at: point, time: innerTime)
  }

  private func node(for precomposition: Precomposition) -> CompositionNode {
    let node = inner ?? CompositionNode(precomposition.composition, frame: precomposition.frame ?? frame)
    inner = node
    return node
  }

  private func content(fade: Double, at moment: inout Moment) -> Picture {
    switch model.content {
    case .nothing, .audio, .camera:
      return Picture()
    case .still(let picture), .adjustment(let picture):
      return picture
    case .shapes(let group):
      let node = shapes ?? GroupNode(group)
      shapes = node
      var picture = Picture()
      picture.append(node.draw(at: &moment))
      return picture
    case .text(let model):
      let node = text ?? TextNode(model)
      text = node
      return node.picture(at: &moment)
    case .precomposition(let precomposition):
      let content = Self.play(node(for: precomposition), timing: precomposition.timing, fade: fade, at: &moment)
      return precomposition.isCollapsed
        ? content : Picture(Layer(content, clip: precomposition.clip, isIsolated: content.blendsWithBackdrop))
    }
  }

  private static func play(
    _ node: CompositionNode, timing: Precomposition.Timing, fade: Double, at moment: inout Moment
  ) -> Picture {
    switch timing {
    case .linear(let start, let stretch):
      var inner = Moment((moment.time - start) / stretch)
      let picture = node.picture(fade: fade, at: &inner)
      let first = (stretch > 0 ? inner.earliest : inner.latest) * stretch + start
      let last = (stretch > 0 ? inner.latest : inner.earliest) * stretch + start
      // Mapping back rounds, so the span is shrunk by more than that could have widened it.
      func margin(_ time: Double) -> Double { time.isFinite ? 1e-9 * (abs(time) + abs(start) + 1) : 0 }
      moment.limit(from: first + margin(first), through: last - margin(last))
      return picture
    case .remapped(let seconds, let frameRate):
      var remap = Moment(moment.time)
      var inner = Moment(seconds.value(at: &remap) * frameRate)
      let picture = node.picture(fade: fade, at: &inner)
      if !inner.isAlwaysSteady { moment.limit(to: remap) }
      return picture
    }
  }
}
