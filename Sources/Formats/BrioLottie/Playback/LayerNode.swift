import BrioPicture

/// A layer in playback. The nodes of its content are made when it first shows.
final class LayerNode {
  let model: LayerModel
  /// From the layer's coordinates to the composition's.
  var world = Cached<SpaceMatrix>()
  private var masked = Cached<Picture>()
  private let masks: MaskStack?
  private var shapes: GroupNode?
  private var text: TextNode?
  private var inner: CompositionNode?
  /// That of the composition which the layer is in.
  private let center: Point

  init(_ model: LayerModel, center: Point) {
    self.center = center
    self.model = model
    masks = model.masks.isEmpty ? nil : MaskStack(model.masks)
  }

  /// The content with its masks, in the layer's own coordinates.
  func picture(at moment: inout Moment) -> Picture {
    masked.value(at: &moment) { moment in
      let content: Picture = content(at: &moment)
      guard let masks, !content.isEmpty else { return content }
      return masks.apply(to: content, at: &moment)
    }
  }

  private func content(at moment: inout Moment) -> Picture {
    switch model.content {
    case .nothing, .audio, .camera:
      return Picture()
    case .still(let picture):
      return picture
    case .shapes(let group):
      let node = shapes ?? GroupNode(group)
      shapes = node
      var picture = Picture()
      node.draw(into: &picture, at: &moment)
      return picture
    case .text(let model):
      let node = text ?? TextNode(model)
      text = node
      return node.picture(at: &moment)
    case .precomposition(let precomposition):
      let node =
        inner
        ?? CompositionNode(precomposition.composition, center: precomposition.clip?.outline.bounds.center ?? center)
      inner = node
      let content = Self.play(node, timing: precomposition.timing, at: &moment)
      return Picture(Layer(content, clip: precomposition.clip, isIsolated: content.blendsWithBackdrop))
    }
  }

  private static func play(_ node: CompositionNode, timing: Precomposition.Timing, at moment: inout Moment) -> Picture {
    switch timing {
    case .linear(let start, let stretch):
      var inner = Moment((moment.time - start) / stretch)
      let picture = node.picture(at: &inner)
      let first = (stretch > 0 ? inner.earliest : inner.latest) * stretch + start
      let last = (stretch > 0 ? inner.latest : inner.earliest) * stretch + start
      // Mapping back rounds, so the span is shrunk by more than that could have widened it.
      func margin(_ time: Double) -> Double { time.isFinite ? 1e-9 * (abs(time) + abs(start) + 1) : 0 }
      moment.limit(from: first + margin(first), through: last - margin(last))
      return picture
    case .remapped(let seconds, let frameRate):
      var remap = Moment(moment.time)
      var inner = Moment(seconds.value(at: &remap) * frameRate)
      let picture = node.picture(at: &inner)
      if !inner.isAlwaysSteady { moment.limit(to: remap) }
      return picture
    }
  }
}
