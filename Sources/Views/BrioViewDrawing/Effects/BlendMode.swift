import BrioPicture

/// How a view's colours combine with those below it.
public enum BlendMode: Hashable, Sendable {
  /// Covers what is below.
  case normal
  /// Multiplies the colours, so white changes nothing.
  case multiply
  /// Multiplies the inverted colours, so black changes nothing.
  case screen
  /// Multiplies where what is below is dark, and screens where it is light.
  case overlay
  /// Keeps the lower of the two values in each channel.
  case darken
  /// Keeps the higher of the two values in each channel.
  case lighten
  /// Divides what is below by the inverted new colour, which brightens it.
  case colorDodge
  /// Divides the inverse of what is below by the new colour, which darkens it.
  case colorBurn
  /// A gentler `hardLight`.
  case softLight
  /// Multiplies where the new colour is dark, and screens where it is light.
  case hardLight
  /// Takes the lower value from the higher in each channel.
  case difference
  /// Like `difference`, with less contrast.
  case exclusion
  /// The new hue, with the saturation and luminosity of what is below.
  case hue
  /// The new saturation, with the hue and luminosity of what is below.
  case saturation
  /// The new hue and saturation, with the luminosity of what is below.
  case color
  /// The new luminosity, with the hue and saturation of what is below.
  case luminosity
  /// Covers what is below, but only as far as that is opaque.
  case sourceAtop
  /// Goes behind what is there.
  case destinationOver
  /// Erases what is below as far as the new colour is opaque.
  case destinationOut
  /// Adds up how far each colour is from white.
  case plusDarker
  /// Adds the colours, as light does.
  case plusLighter

  var blend: Blend {
    switch self {
    case .normal: .normal
    case .multiply: .multiply
    case .screen: .screen
    case .overlay: .overlay
    case .darken: .darken
    case .lighten: .lighten
    case .colorDodge: .colorDodge
    case .colorBurn: .colorBurn
    case .softLight: .softLight
    case .hardLight: .hardLight
    case .difference: .difference
    case .exclusion: .exclusion
    case .hue: .hue
    case .saturation: .saturation
    case .color: .color
    case .luminosity: .luminosity
    case .sourceAtop: .sourceAtop
    case .destinationOver: .destinationOver
    case .destinationOut: .destinationOut
    case .plusDarker: .plusDarker
    case .plusLighter: .plusLighter
    }
  }
}

/// The working space that a drawing group asks for. Brio composites in sRGB, and warns of the others.
public enum ColorRenderingMode: Hashable, Sendable {
  /// Colours are mixed as sRGB values.
  case nonLinear
  /// Drawn as `nonLinear`, with a warning.
  case linear
  /// Drawn as `nonLinear`, with a warning.
  case extendedLinear
}
