import BrioKernelInterface
import CSIMD

/// A flat colour with the normal blend, which most of any picture is.
@inline(__always)
func paintSpan(_ span: Span, color: Ints, isOpaque: Bool, onto target: UnsafeMutablePointer<Tile>) {
  let source = Channels(color)
  if let alphas = span.alphas {
    for index in 0..<span.count {
      let coverage = Words(coverage: alphas[index * span.alphaStep])
      target[index] = source.over(Ints(lanes: target[index]), coverage: coverage).lanes
    }
  } else if isOpaque {
    for index in 0..<span.count { target[index] = color.lanes }
  } else {
    for index in 0..<span.count { target[index] = source.over(Ints(lanes: target[index])).lanes }
  }
}

/// A flat colour that adds light, as particles do.
@inline(__always)
func addSpan(_ span: Span, color: Ints, onto target: UnsafeMutablePointer<Tile>) {
  let source = Channels(color)
  for index in 0..<span.count {
    target[index] = b_add_saturating(source.scaled(by: span.coverage(at: index)).pixels.lanes, target[index])
  }
}

/// Composites source tiles, or with a `sourceStep` of 0 one tile throughout.
func blendSpan(
  _ span: Span, source: UnsafePointer<Tile>, sourceStep: Int, opacity: UInt8, blend: Blend,
  onto target: UnsafeMutablePointer<Tile>
) {
  let level = Words(UInt16(opacity))
  @inline(__always) func strength(_ index: Int) -> Words { span.coverage(at: index, opacity: opacity) }
  @inline(__always) func update(_ combine: (Ints, Ints, Int) -> Ints) {
    for index in 0..<span.count {
      target[index] = combine(Ints(lanes: source[index * sourceStep]), Ints(lanes: target[index]), index).lanes
    }
  }
  switch blend {
  case .normal where span.alphas == nil && opacity == 255:
    update { pixels, backdrop, _ in pixels.isOpaque ? pixels : Channels(pixels).over(backdrop) }
  case .normal:
    update { pixels, backdrop, index in Channels(pixels).over(backdrop, coverage: strength(index)) }
  case .plusLighter:
    update { pixels, backdrop, index in
      Ints(lanes: b_add_saturating(Channels(pixels).scaled(by: strength(index)).pixels.lanes, backdrop.lanes))
    }
  case .clear, .copy, .sourceIn, .sourceOut, .destinationIn, .destinationAtop:
    // These change the backdrop even under a transparent source, so coverage fades the result, not the source.
    update { pixels, backdrop, index in
      let result = porterDuff(blend, Channels(pixels).scaled(by: level), Channels(backdrop))
      return Channels(backdrop).mixed(with: result, level: span.coverage(at: index)).pixels
    }
  case .sourceAtop, .destination, .destinationOver, .destinationOut, .xor:
    update { pixels, backdrop, index in
      porterDuff(blend, Channels(pixels).scaled(by: strength(index)), Channels(backdrop)).pixels
    }
  case .overlay:
    update { pixels, backdrop, index in
      backdrop.isOpaque
        ? overlay(Channels(pixels).scaled(by: strength(index)), onOpaque: Channels(backdrop))
        : mixColors(blend, source: pixels, strength: strength(index), backdrop: backdrop)
    }
  case .plusDarker:
    update { pixels, backdrop, index in
      guard backdrop.isOpaque else {
        return mixColors(blend, source: pixels, strength: strength(index), backdrop: backdrop)
      }
      // The source's ink, which is its alpha less its colour, is added to the backdrop's.
      let source = Channels(pixels).scaled(by: strength(index))
      let ink = Channels(redBlue: source.alpha - source.redBlue, greenAlpha: source.alpha - source.greenAlpha)
      return Ints(lanes: b_add_saturating((backdrop ^ -1).lanes, ink.pixels.lanes)) ^ -1
    }
  default:
    update { pixels, backdrop, index in
      pixels.isZero ? backdrop : mixColors(blend, source: pixels, strength: strength(index), backdrop: backdrop)
    }
  }
}

/// Grain is laid over whole screens like this. With nothing to divide by, it needs no floats.
@inline(__always)
private func overlay(_ source: Channels, onOpaque backdrop: Channels) -> Ints {
  let alpha = source.alpha
  @inline(__always) func channel(_ own: Words, _ below: Words) -> Words {
    // The formula's two halves are one: the backdrop, plus (2 source - alpha) times its distance from black or white.
    let room = below.atMost(255 - below)
    return (below * 255 - room * alpha + room * (own + own)).dividedBy255
  }
  return Channels(
    redBlue: channel(source.redBlue, backdrop.redBlue), greenAlpha: channel(source.greenAlpha, backdrop.greenAlpha)
  ).pixels
}

@inline(__always)
private func porterDuff(_ blend: Blend, _ source: Channels, _ backdrop: Channels) -> Channels {
  let weights: (source: Words, backdrop: Words) =
    switch blend {
    case .copy: (255, 0)
    case .sourceIn: (backdrop.alpha, 0)
    case .sourceOut: (255 - backdrop.alpha, 0)
    case .sourceAtop: (backdrop.alpha, 255 - source.alpha)
    case .destination: (0, 255)
    case .destinationOver: (255 - backdrop.alpha, 255)
    case .destinationIn: (0, source.alpha)
    case .destinationOut: (0, 255 - source.alpha)
    case .destinationAtop: (255 - backdrop.alpha, source.alpha)
    case .xor: (255 - backdrop.alpha, 255 - source.alpha)
    default: (0, 0)
    }
  return (source * weights.source + backdrop * weights.backdrop).dividedBy255
}
