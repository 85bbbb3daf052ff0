/// Something in an animation that can be set.
public struct LottieParameter: Hashable, Sendable {
  /// Which of `LottieValue`'s makers suits it.
  public enum Kind: String, Sendable {
    /// Such as an opacity, a rotation or a text size.
    case number
    /// Two or three numbers, such as a position or a scale.
    case vector
    /// An opaque colour: of a fill, a stroke, a solid, a text or an effect.
    case color
    /// The colours of a gradient's stops.
    case gradient
    /// What a text layer shows.
    case text
    /// The picture of an image layer.
    case image
  }

  /// A slot's id, or a key path such as `Badge.Ring.Fill 1.Color`.
  public let key: String
  /// The kind of value that it takes. One key may be listed with several kinds.
  public let kind: Kind
  /// Whether the designer has offered it as a slot.
  public let isSlot: Bool
  /// Its value, or that at its first keyframe, as `brio --set` would take it. Nil for an image.
  public let value: String?
}
