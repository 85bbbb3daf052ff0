/// How new colour combines with what is already drawn, as in W3C Compositing and Blending Level 1.
@usableFromInline
package enum Blend: UInt8, CaseIterable, Sendable {
  /// Source over destination.
  case normal
  case multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, hardLight, softLight, difference, exclusion
  case hue, saturation, color, luminosity
  case plusLighter, plusDarker
  case clear, copy, sourceIn, sourceOut, sourceAtop
  case destination, destinationOver, destinationIn, destinationOut, destinationAtop, xor

  /// Whether a transparent source erases the destination. A shape does so only where it covers; a layer, everywhere.
  @inlinable
  package var erasesUnderTransparency: Bool {
    switch self {
    case .clear, .copy, .sourceIn, .sourceOut, .destinationIn, .destinationAtop: true
    default: false
    }
  }
}

extension Blend {
  /// The modes that CSS has, by their names there.
  package static let named: [String: Blend] = [
    "normal": .normal, "multiply": .multiply, "screen": .screen, "overlay": .overlay, "darken": .darken,
    "lighten": .lighten, "color-dodge": .colorDodge, "color-burn": .colorBurn, "hard-light": .hardLight,
    "soft-light": .softLight, "difference": .difference, "exclusion": .exclusion, "hue": .hue,
    "saturation": .saturation, "color": .color, "luminosity": .luminosity, "plus-lighter": .plusLighter,
  ]
}
