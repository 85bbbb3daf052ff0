import BrioPicture

/// A layer's masks, each combined with the result of those before it.
final class MaskStack {
  private let masks: [MaskModel]
  private var outlines: [Cached<Outline>]

  init(_ masks: [MaskModel]) {
    self.masks = masks
    outlines = Array(repeating: Cached(), count: masks.count)
  }

  @inline(never)
  func apply(to content: Picture, at moment: inout Moment) -> Picture {
    let first: MaskModel = masks[0]
    if masks.count == 1, first.opacity.value(at: &moment) >= 100 {
      let clip: Layer.Clip = Layer.Clip(
        outline(0, at: &moment), isInverted: first.isInverted != (first.mode == .subtract))
      return Picture(Layer(content, clip: clip, isIsolated: content.blendsWithBackdrop))
    }
    // Wide enough that its soft edge stays clear of the content, however far that is scaled down.
    let area: Rect = content.bounds.outset(by: max(content.bounds.width, content.bounds.height))
    let everywhere: Picture = Picture(Drawing(Outline(rect: area), paint: .color(.white)))
    var coverage: Picture = first.mode == .subtract || first.mode == .intersect ? everywhere : Picture()
    for (index, mask) in masks.enumerated() {
      let outline: Outline = outline(index, at: &moment)
      let shape: Picture =
        mask.isInverted
        ? Picture(Layer(everywhere, clip: Layer.Clip(outline, isInverted: true)))
        : Picture(Drawing(outline, paint: .color(.white)))
      let placement: Placement = Placement(opacity: (mask.opacity.value(at: &moment) / 100).clampedToUnit)
      switch mask.mode {
      case .add: coverage.append(shape, placement: placement)
      case .subtract: coverage.append(shape, placement: placement, blend: .destinationOut)
      case .difference: coverage.append(shape, placement: placement, blend: .xor)
      case .intersect: coverage.append(Layer(shape, opacity: placement.opacity, blend: .destinationIn))
      }
    }
    return Picture(Layer(content, mask: Layer.Mask(coverage)))
  }

  private func outline(_ index: Int, at moment: inout Moment) -> Outline {
    outlines[index].value(at: &moment) { Outline(masks[index].path.value(at: &$0).path) }
  }
}
