import BrioPicture

final class LayerModel: Sendable {
  enum Content: Sendable {
    /// A null layer, or a kind that is not drawn. It can still be a parent.
    case nothing
    /// A solid or an image.
    case still(Picture)
    case shapes(ShapeGroup)
    indirect case text(TextModel)
    indirect case precomposition(Precomposition)
    indirect case audio(AudioModel)
    indirect case camera(zoom: Property<Double>)
  }

  let content: Content
  let transform: Transform
  /// The layer shows from `inPoint` up to, but not at, `outPoint`.
  let inPoint: Double
  let outPoint: Double
  let masks: [MaskModel]
  let effects: [Effect]
  let blend: Blend
  /// A hidden layer still serves as a parent or a matte.
  let isHidden: Bool

  init(
    content: Content, transform: Transform, inPoint: Double, outPoint: Double, masks: [MaskModel], effects: [Effect],
    blend: Blend,
    isHidden: Bool
  ) {
    self.content = content
    self.transform = transform
    self.inPoint = inPoint
    self.outPoint = outPoint
    self.masks = masks
    self.effects = effects
    self.blend = blend
    self.isHidden = isHidden
  }

  /// Without its matte.
  var cost: Cost {
    var cost =
      switch content {
      case .nothing, .still, .camera: Cost()
      case .audio: Cost(work: Cost.item * Cost.item)
      case .text(let text): text.cost
      case .shapes(let group): group.cost
      case .precomposition(let precomposition): precomposition.composition.cost
      }
    cost.work += masks.reduce(Cost.item) { $0 + $1.work }
    // One level places the layer, and one clips a precomposition. Masks take a third.
    cost.depth += Cost.level * (masks.isEmpty ? 2 : 3)
    let drawing = cost.work
    for effect in effects {
      cost.depth += 2 * Cost.level
      cost.work += Cost.item
      if case .shadow = effect { cost.work += drawing }
      if case .stroke(let stroke) = effect { cost.work += stroke.paths.reduce(0) { $0 + Cost.item + $1.mostVertices } }
    }
    return cost
  }
}

struct Precomposition: Sendable {
  enum Timing: Sendable {
    case linear(start: Double, stretch: Double)
    /// The inner time is a property of its own.
    case remapped(seconds: Property<Double>, frameRate: Double)
  }

  var composition: Composition
  var timing: Timing
  var clip: Layer.Clip?
}

extension Property<Spline> {
  var mostVertices: Double { Double(keyValues.reduce(0) { max($0, $1.vertices.count) }) }
}
