/// One frame as a list of things to draw, with no pixels and no notion of time. A `Renderer` turns it into a `Bitmap`.
///
/// Pictures are values and are cheap to copy and to nest, so a part that does not change can be built once and reused.
/// Only its name is public, because elements in several targets override a method that returns one.
@_documentation(visibility: internal)
public struct Picture: Sendable {
  package enum Content: Sendable {
    case drawing(Drawing)
    case layer(Layer)
  }

  /// A drawing or a layer that can show. Pictures share it, so one that is kept costs them a pointer.
  package final class Item: Sendable {
    package let content: Content
    let blendsWithBackdrop: Bool
    /// See `Picture.effectDepth`.
    package let effectDepth: Int
    /// See `Picture.isLineArt`.
    package let isLineArt: Bool
    package let bounds: Rect
    package let fingerprint: Fingerprint

    package init?(_ drawing: Drawing) {
      bounds = drawing.bounds
      guard !bounds.isEmpty else { return nil }
      (blendsWithBackdrop, effectDepth, fingerprint) = (drawing.blend != .normal, 0, drawing.fingerprint)
      isLineArt =
        switch drawing.paint {
        case .color, .gradient: true
        default: false
        }
      content = .drawing(drawing)
    }

    package init?(_ layer: Layer) {
      bounds = layer.bounds
      guard !bounds.isEmpty else { return nil }
      blendsWithBackdrop = layer.blend != .normal || (layer.content.blendsWithBackdrop && !layer.isolatesContent)
      (effectDepth, fingerprint) = (layer.effectDepth, layer.fingerprint)
      isLineArt =
        effectDepth == 0 && layer.content.isLineArt && (!layer.hasEffects || layer.mask?.picture.isLineArt == true)
      content = .layer(layer)
    }
  }

  /// From back to front.
  package private(set) var items: [Item] = []
  /// Contains every pixel that the picture can change.
  package private(set) var bounds: Rect = .null
  package private(set) var fingerprint = Fingerprint()
  /// Whether some blend mode inside reaches what lies below the picture.
  package private(set) var blendsWithBackdrop: Bool = false
  /// The deepest nesting of layers that have a filter or a projection.
  package private(set) var effectDepth: Int = 0
  /// Whether it has no paint but colours and gradients, and no filter or projection.
  package private(set) var isLineArt: Bool = true

  /// A picture with nothing in it.
  package init() {}

  package init(_ drawing: Drawing) { append(drawing) }
  package init(_ layer: Layer) { append(layer) }

  package var isEmpty: Bool { items.isEmpty }

  package mutating func reserveCapacity(_ count: Int) { items.reserveCapacity(count) }

  /// Adds a drawing on top, unless it cannot show.
  package mutating func append(_ drawing: Drawing) {
    if let item = Item(drawing) { append(item) }
  }

  /// Adds a layer on top, unless it cannot show.
  package mutating func append(_ layer: Layer) {
    if let item = Item(layer) { append(item) }
  }

  /// Adds all that another picture draws.
  package mutating func append(contentsOf other: Picture) {
    guard !isEmpty || items.capacity > other.items.count else {
      self = other
      return
    }
    for item in other.items { append(item) }
  }

  package mutating func append(_ item: consuming Item) {
    bounds = bounds.union(item.bounds)
    fingerprint.add(item.fingerprint)
    blendsWithBackdrop = blendsWithBackdrop || item.blendsWithBackdrop
    effectDepth = max(effectDepth, item.effectDepth)
    isLineArt = isLineArt && item.isLineArt
    items.append(item)
  }
}
