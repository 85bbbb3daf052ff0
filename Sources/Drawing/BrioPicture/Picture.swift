/// One frame as a list of things to draw, with no pixels and no notion of time. A `Renderer` turns it into a `Bitmap`.
///
/// Pictures are values and are cheap to copy and to nest, so a part that does not change can be built once and reused.
/// Only its name is public, because elements in several targets override a method that returns one.
@_documentation(visibility: internal)
public struct Picture: Sendable {
  package enum Content: Sendable {
    case drawing(Drawing)
    indirect case layer(Layer)
  }

  package struct Item: Sendable {
    package let content: Content
    package let bounds: Rect
    package let fingerprint: Fingerprint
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

  /// A picture with nothing in it.
  package init() {}

  package init(_ drawing: Drawing) { append(drawing) }
  package init(_ layer: Layer) { append(layer) }

  package var isEmpty: Bool { items.isEmpty }

  package mutating func reserveCapacity(_ count: Int) { items.reserveCapacity(count) }

  /// Adds a drawing on top, unless it cannot show.
  package mutating func append(_ drawing: Drawing) {
    let bounds = drawing.bounds
    guard !bounds.isEmpty else { return }
    append(Item(content: .drawing(drawing), bounds: bounds, fingerprint: drawing.fingerprint))
    if drawing.blend != .normal { blendsWithBackdrop = true }
  }

  /// Adds a layer on top, unless it cannot show.
  package mutating func append(_ layer: Layer) {
    let bounds = layer.bounds
    guard !bounds.isEmpty else { return }
    append(Item(content: .layer(layer), bounds: bounds, fingerprint: layer.fingerprint))
    if layer.blend != .normal || (layer.content.blendsWithBackdrop && !layer.isolatesContent) {
      blendsWithBackdrop = true
    }
    let ownDepth = layer.filters.count + (layer.projection == nil ? 0 : 1)
    effectDepth = max(effectDepth, layer.content.effectDepth + ownDepth, layer.mask?.picture.effectDepth ?? 0)
  }

  /// Adds all that another picture draws.
  package mutating func append(contentsOf other: Picture) {
    guard !isEmpty || items.capacity > other.items.count else {
      self = other
      return
    }
    for item in other.items { append(item) }
    blendsWithBackdrop = blendsWithBackdrop || other.blendsWithBackdrop
    effectDepth = max(effectDepth, other.effectDepth)
  }

  private mutating func append(_ item: Item) {
    bounds = bounds.union(item.bounds)
    fingerprint.add(item.fingerprint)
    items.append(item)
  }
}
