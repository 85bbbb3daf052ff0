import BrioPicture

/// Where and how strongly a picture is drawn in its parent.
struct Placement {
  var matrix: Affine = .identity
  var opacity: Double = 1
}

extension Picture {
  /// Adds a picture as one thing, with no layer around it where none is needed.
  mutating func append(_ content: Picture, placement: Placement, blend: Blend = .normal) {
    let opacity = placement.opacity.clampedToUnit
    if content.isEmpty || opacity == 0 { return }
    if opacity == 1, blend == .normal, placement.matrix == .identity {
      append(contentsOf: content)
    } else if content.items.count == 1, case .drawing(var drawing) = content.items[0].content, drawing.blend == .normal
    {
      drawing.transform = drawing.transform.then(placement.matrix)
      drawing.opacity *= opacity
      drawing.blend = blend
      append(drawing)
    } else {
      append(Layer(content, transform: placement.matrix, opacity: opacity, blend: blend))
    }
  }
}
