import BrioKernelInterface

/// The blend modes that mix colours, by the formulas of W3C Compositing and Blending Level 1.
@inline(__always)
func mixColors(_ blend: Blend, source: Ints, strength: Words, backdrop: Ints) -> Ints {
  let sourceLevel = Floats(source >> 24)
  let backdropLevel = Floats(backdrop >> 24)
  let top = Colors(source).map { $0 / sourceLevel.atLeast(1) }
  let below = Colors(backdrop).map { $0 / backdropLevel.atLeast(1) }
  let topAlpha = sourceLevel * Floats(strength.bits >> 16) * Floats(1 / 65025)
  let belowAlpha = backdropLevel * Floats(1 / 255)

  if blend == .plusDarker {
    let alpha = (topAlpha + belowAlpha).atMost(1)
    let ink = top.map { 1 - $0 } * topAlpha + below.map { 1 - $0 } * belowAlpha
    return (ink.map { alpha - $0 } * 255).pixels(alpha: alpha * 255)
  }
  let both = topAlpha * belowAlpha
  let alone = top * (topAlpha - both) + below * (belowAlpha - both)
  return ((alone + mix(blend, top, below) * both) * 255).pixels(alpha: (topAlpha + belowAlpha - both) * 255)
}

@inline(__always)
private func mix(_ blend: Blend, _ top: Colors, _ below: Colors) -> Colors {
  switch blend {
  case .multiply: top.combined(with: below) { $0 * $1 }
  case .screen: top.combined(with: below, screen)
  case .overlay: below.combined(with: top, hardLight)
  case .darken: top.combined(with: below) { $0.atMost($1) }
  case .lighten: top.combined(with: below) { $0.atLeast($1) }
  case .colorDodge: top.combined(with: below) { ($1 / (1 - $0).atLeast(1e-9)).atMost(1) }
  case .colorBurn: top.combined(with: below) { 1 - ((1 - $1) / $0.atLeast(1e-9)).atMost(1) }
  case .hardLight: top.combined(with: below, hardLight)
  case .softLight: top.combined(with: below, softLight)
  case .difference: top.combined(with: below) { ($0 - $1).magnitude }
  case .exclusion: top.combined(with: below) { screen($0, $1) - $0 * $1 }
  case .hue: top.with(saturation: below.saturation).with(luminosity: below.luminosity)
  case .saturation: below.with(saturation: top.saturation).with(luminosity: below.luminosity)
  case .color: top.with(luminosity: below.luminosity)
  case .luminosity: below.with(luminosity: top.luminosity)
  default: top
  }
}

@inline(__always)
private func screen(_ top: Floats, _ below: Floats) -> Floats { top + below - top * below }

@inline(__always)
private func hardLight(_ top: Floats, _ below: Floats) -> Floats {
  let doubled = top + top
  return (top <= 0.5).select(below * doubled, screen(doubled - 1, below))
}

@inline(__always)
private func softLight(_ top: Floats, _ below: Floats) -> Floats {
  let slope = below * 16 - 12
  let lifted = (below <= 0.25).select((slope * below + 4) * below, below.squareRoot)
  let range = (top <= 0.5).select(below * (1 - below), lifted - below)
  return below + (top + top - 1) * range
}

extension Colors {
  @inline(__always) private var lowest: Floats { red.atMost(green).atMost(blue) }
  @inline(__always) private var highest: Floats { red.atLeast(green).atLeast(blue) }
  @inline(__always) fileprivate var saturation: Floats { highest - lowest }
  @inline(__always) fileprivate var luminosity: Floats { weighed(0.3, 0.59, 0.11) }

  @inline(__always)
  func weighed(_ redWeight: Float, _ greenWeight: Float, _ blueWeight: Float) -> Floats {
    red * Floats(redWeight) + green * Floats(greenWeight) + blue * Floats(blueWeight)
  }

  @inline(__always)
  fileprivate func with(saturation target: Floats) -> Colors {
    map { $0 - lowest } * (target / saturation.atLeast(1e-9))
  }

  /// Shifts the colour to a luminosity, then pulls it toward grey just enough to fit in 0...1.
  @inline(__always)
  fileprivate func with(luminosity target: Floats) -> Colors {
    let chroma = map { $0 - luminosity }
    let roomBelow = target / (0 - chroma.lowest).atLeast(1e-9)
    let roomAbove = (1 - target).atLeast(0) / chroma.highest.atLeast(1e-9)
    return (chroma * roomBelow.atMost(roomAbove).atMost(1)).map { $0 + target }
  }
}
