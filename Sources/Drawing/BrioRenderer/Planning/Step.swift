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
  var opacity: UInt8 = 255
  var blend: Blend = .normal
  /// Contains all that the step can change.
  var area: TileRect
  /// Steps with equal inks, in the same order, give equal pixels wherever their coverage is the same.
  var ink: Fingerprint
  /// Stands for a drawing's coverage.
  var shape = Fingerprint()
  var coverageSlot: Int = -1
  /// How many containers lie around it.
  var depth: Int = 0
  /// The position of the innermost of them, or -1.
  var parent: Int = -1
  var end: Int = 0
  /// See `ResolvedPaint.cost`.
  var paintCost: Double = 0

  /// Equal signatures, in the same order, give equal pixels.
  var signature: Fingerprint {
    var signature = ink
    signature.add(shape)
    return signature
  }
}

extension Source {
  var solidPixel: UInt32? {
    if case .solid(let pixel) = self { pixel } else { nil }
  }
}
