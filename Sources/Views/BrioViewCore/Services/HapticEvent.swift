/// Something that a scene has asked to be felt.
package struct HapticEvent: Hashable, Sendable {
  package enum Kind: Hashable, Sendable {
    case light, medium, heavy, soft, rigid
    case success, warning, error
    case selection, increase, decrease, start, stop, alignment, levelChange, pathComplete
  }

  /// In seconds on the stage's clock.
  package let time: Double
  package let kind: Kind
  /// From 0 to 1.
  package let intensity: Double
}
