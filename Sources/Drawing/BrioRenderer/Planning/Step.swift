import BrioKernelInterface

/// One step of a plan, in the pixels of its surface. A container's children follow it, up to its `end`.
struct Step {
  enum Action {
    case draw(Source, isOpaque: Bool)
    /// A container whose children show only inside a coverage, or only outside.
    case clip(isInverted: Bool)
    /// A container whose children are composited apart, and then merged.
    case group
    /// Within a group, after its content: a container whose children mask that content.
    case mask(Layer.Mask.Channel, isInverted: Bool)
    /// Within a group, after its content.
    case transformColors(UnsafePointer<ColorTransform>)
  }

  var action: Action
  /// Contains all that the step can change.
  var area: TileRect
  /// Equal signatures, in the same order, give equal pixels.
  var signature: Fingerprint
  var coverageSlot: Int = -1
  var opacity: UInt8 = 255
  var blend: Blend = .normal
  /// How many containers lie around it.
  var depth: Int = 0
  var end: Int = 0
  /// See `ResolvedPaint.cost`.
  var paintCost: Double = 0
}
