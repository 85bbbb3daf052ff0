import BrioPicture

/// Where and how strongly a picture is drawn in its parent.
struct Placement {
  var matrix: Affine = .identity
  var opacity: Double = 1
}

/// A picture as one thing in its parent, with no layer around it where none is needed.
enum Placed {
  case nothing
  case item(Picture.Item)
  /// Its items go into the parent as they are.
  case items(Picture)

  /// More stay in a layer, which costs the parent the same however many it holds. Fewer may need their neighbours to be
  /// drawn as a batch of sprites.
  private static let mostLooseItems: Int = 255

  init(_ content: Picture, placement: Placement, blend: Blend = .normal) {
    let opacity = placement.opacity.clampedToUnit
    if content.isEmpty || opacity == 0 {
      self = .nothing
    } else if opacity == 1, blend == .normal, placement.matrix == .identity,
      content.items.count <= Self.mostLooseItems
    {
      self = .items(content)
    } else if content.items.count == 1, case .drawing(var drawing) = content.items[0].content, drawing.blend == .normal
    {
      drawing.transform = drawing.transform.then(placement.matrix)
      drawing.opacity *= opacity
      drawing.blend = blend
      self.init(Picture.Item(drawing))
    } else {
      self.init(Picture.Item(Layer(content, transform: placement.matrix, opacity: opacity, blend: blend)))
    }
  }

  init(_ item: consuming Picture.Item?) { self = if let item { .item(item) } else { .nothing } }
}

extension Picture {
  mutating func append(_ placed: consuming Placed) {
    switch placed {
    case .nothing: break
    case .item(let item): append(item)
    case .items(let picture): append(contentsOf: picture)
    }
  }

  mutating func append(_ content: Picture, placement: Placement, blend: Blend = .normal) {
    append(Placed(content, placement: placement, blend: blend))
  }
}
