/// How new colour combines with what is already drawn, as in W3C Compositing and Blending Level 1.
package enum Blend: UInt8, CaseIterable, Sendable {
  /// Source over destination.
  case normal
  case multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, hardLight, softLight, difference, exclusion
  case hue, saturation, color, luminosity
  case plusLighter, plusDarker
  case clear, copy, sourceIn, sourceOut, sourceAtop
  case destination, destinationOver, destinationIn, destinationOut, destinationAtop, xor

  /// Whether a transparent source erases the destination. A shape does so only where it covers; a layer, everywhere.
  package var erasesUnderTransparency: Bool {
    switch self {
    case .clear, .copy, .sourceIn, .sourceOut, .destinationIn, .destinationAtop: true
    default: false
    }
  }
}
