/// What a shader knows about the pixel that it is working on.
public struct ShaderPixel: Sendable {
  package init() {}

  /// In points from the view's top left.
  public let position: ShaderValue = vector(ShaderValue(.x), ShaderValue(.y))
  /// That of the view, in points.
  public let size: ShaderValue = .init(parts: [Term(.width), Term(.height)])
  /// The stage's, in seconds. A shader that uses it is drawn again for each frame.
  public let time: ShaderValue = .init(parts: [Term(.time)])
  /// From 0 to 1, different for each pixel of the output, and the same in every frame.
  public let grain: ShaderValue = .init(.grain)

  /// The position from (0, 0) at the top left to (1, 1).
  public var uv: ShaderValue { position / size }
  /// In an effect, the view's own colour here.
  public var color: ShaderValue { color(at: position) }

  /// In an effect, the view's colour at a position, which is clear outside it.
  public func color(at position: ShaderValue) -> ShaderValue {
    guard position.parts.count == 2 else {
      return position.mistaken("a position has 2 components, not \(position.parts.count).")
    }
    let texel = ShaderValue(.sample, position.x, position.y)
    let channels = ShaderValue(.channel, texel, vector(0, 1, 2, 3))
    return vector(channels.rgb * (ShaderValue(1) / max(channels.alpha, 1e-6)), channels.alpha)
  }
}
