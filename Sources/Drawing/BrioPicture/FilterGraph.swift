/// Image operations that feed one another, as in an SVG `filter`. Lengths are in the filtered layer's coordinates.
package final class FilterGraph: Sendable {
  package enum Input: Hashable, Sendable {
    case content
    /// The content in black.
    case contentAlpha
    /// An earlier node's. A negative number stands for a clear image.
    case result(Int)
  }

  package enum Operation: Sendable {
    /// Takes no input.
    case picture(Picture)
    /// A blur or a shadow.
    case effect(Filter)
    case offset(Point)
    /// Repeats the input's region.
    case tile
    /// Lays each input over those before it.
    case blend(Blend)
    case pixels(PixelOperation)
  }

  package struct Node: Sendable {
    package var operation: Operation
    package var inputs: [Input]
    /// The result is clear outside it.
    package var region: Rect
    /// Whether it works on linear light, not on sRGB values.
    package var isLinear: Bool

    package init(_ operation: Operation, inputs: [Input], region: Rect, isLinear: Bool) {
      (self.operation, self.inputs, self.region, self.isLinear) = (operation, inputs, region, isLinear)
    }
  }

  /// The last one gives the result.
  package let nodes: [Node]
  /// Nothing outside it is read or drawn.
  package let region: Rect
  package let fingerprint: Fingerprint

  package init(nodes: [Node], region: Rect) {
    var fingerprint = Outline(rect: region).fingerprint
    for node in nodes {
      fingerprint.add(Outline(rect: node.region).fingerprint)
      fingerprint.add(node.inputs.hashValue, node.isLinear ? 1 : 0)
      switch node.operation {
      case .picture(let picture): fingerprint.add(picture.fingerprint)
      case .effect(let filter): filter.add(to: &fingerprint)
      case .offset(let shift): fingerprint.add(shift)
      case .tile: fingerprint.add(-1)
      case .blend(let blend): fingerprint.add(-2, Int(blend.rawValue))
      case .pixels(let operation): fingerprint.add(-3, operation.hashValue)
      }
    }
    (self.nodes, self.region, self.fingerprint) = (nodes, region, fingerprint)
  }
}
