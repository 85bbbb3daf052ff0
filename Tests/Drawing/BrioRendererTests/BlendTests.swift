import BrioPicture
import BrioRenderer
import Fixtures
import Testing

private typealias Color = SIMD3<Double>

/// W3C Compositing and Blending Level 1, one pixel at a time.
private enum Specification {
  static func composite(_ blend: Blend, source: SIMD4<Double>, backdrop: SIMD4<Double>) -> SIMD4<Double> {
    let (sa, ba) = (source.w / 255, backdrop.w / 255)
    switch blend {
    case .clear: return .zero
    case .copy: return source
    case .destination: return backdrop
    case .sourceIn: return source * ba
    case .sourceOut: return source * (1 - ba)
    case .sourceAtop: return source * ba + backdrop * (1 - sa)
    case .destinationOver: return source * (1 - ba) + backdrop
    case .destinationIn: return backdrop * sa
    case .destinationOut: return backdrop * (1 - sa)
    case .destinationAtop: return source * (1 - ba) + backdrop * sa
    case .xor: return source * (1 - ba) + backdrop * (1 - sa)
    case .plusLighter: return pointwiseMin(source + backdrop, SIMD4(repeating: 255))
    case .plusDarker:
      let alpha = min(source.w + backdrop.w, 255)
      return pointwiseMax(alpha - (source.w - source) - (backdrop.w - backdrop), .zero)
    default:
      let top = Color(source.x, source.y, source.z) / max(source.w, 1)
      let below = Color(backdrop.x, backdrop.y, backdrop.z) / max(backdrop.w, 1)
      let mixed = (1 - ba) * top + ba * mix(blend, top, below)
      return SIMD4(sa * mixed + (1 - sa) * ba * below, sa + ba - sa * ba) * 255
    }
  }

  static func mix(_ blend: Blend, _ top: Color, _ below: Color) -> Color {
    switch blend {
    case .hue: setLum(setSat(top, below.max() - below.min()), lum(below))
    case .saturation: setLum(setSat(below, top.max() - top.min()), lum(below))
    case .color: setLum(top, lum(below))
    case .luminosity: setLum(below, lum(top))
    default: Color((0..<3).map { separable(blend, top[$0], below[$0]) })
    }
  }

  static func separable(_ blend: Blend, _ s: Double, _ b: Double) -> Double {
    switch blend {
    case .multiply: return s * b
    case .screen: return s + b - s * b
    case .overlay: return separable(.hardLight, b, s)
    case .darken: return min(s, b)
    case .lighten: return max(s, b)
    case .colorDodge: return b == 0 ? 0 : s == 1 ? 1 : min(1, b / (1 - s))
    case .colorBurn: return b == 1 ? 1 : s == 0 ? 0 : 1 - min(1, (1 - b) / s)
    case .hardLight: return s <= 0.5 ? b * 2 * s : separable(.screen, 2 * s - 1, b)
    case .softLight:
      let d = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : b.squareRoot()
      return s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (d - b)
    case .difference: return abs(s - b)
    case .exclusion: return s + b - 2 * s * b
    default: return s
    }
  }

  static func lum(_ color: Color) -> Double { (color * Color(0.3, 0.59, 0.11)).sum() }

  static func setSat(_ color: Color, _ saturation: Double) -> Color {
    color.max() > color.min() ? (color - color.min()) * saturation / (color.max() - color.min()) : .zero
  }

  static func setLum(_ original: Color, _ l: Double) -> Color {
    var color = original + (l - lum(original))
    let (low, high) = (color.min(), color.max())
    if low < 0 { color = l + (color - l) * l / (l - low) }
    if high > 1 { color = l + (color - l) * (1 - l) / (high - l) }
    return color
  }
}

@Suite struct BlendTests {
  private let source: Bitmap
  private let backdrop: Bitmap
  private let frame = Rect(width: 48, height: 48)

  init() {
    var random = SeededRandom(seed: 2)
    source = Bitmap(width: 48, height: 48) { _, _ in random.color() }
    backdrop = Bitmap(width: 48, height: 48) { _, _ in random.color() }
  }

  @Test(arguments: CPUTier.supported, Blend.allCases)
  func drawingFollowsTheSpecification(tier: CPUTier, blend: Blend) {
    var top = Drawing(source, in: frame)
    top.blend = blend
    let error = Picture([Drawing(backdrop, in: frame), top]).rendered(48, 48, tier: tier).error {
      Specification.composite(blend, source: source.levels($0, $1), backdrop: backdrop.levels($0, $1))
    }
    #expect(error <= 0.55)
  }

  @Test(arguments: CPUTier.supported, [Blend.overlay, .plusDarker])
  func opaqueBackdropFollowsTheSpecificationToo(tier: CPUTier, blend: Blend) {
    let opaque = Picture(Drawing(backdrop, in: frame)).rendered(48, 48, background: .red)
    var top = Drawing(source, in: frame)
    top.blend = blend
    let error = Picture([Drawing(opaque, in: frame), top]).rendered(48, 48, tier: tier).error {
      Specification.composite(blend, source: source.levels($0, $1), backdrop: opaque.levels($0, $1))
    }
    #expect(error <= 0.55)
  }

  @Test(arguments: CPUTier.supported, Blend.allCases)
  func layerBlendsEverywhereAfterItsOpacity(tier: CPUTier, blend: Blend) {
    let color = RGBA(red: 0.8, green: 0.4, blue: 0.2)
    let layer = Layer(Picture([box(5, 5, 20, 20, color), box(15, 5, 20, 20, color)]), opacity: 0.6, blend: blend)
    let error = Picture(Drawing(backdrop, in: frame)).adding(layer).rendered(48, 48, tier: tier).error { x, y in
      let isInside = (5..<35).contains(x) && (5..<25).contains(y)
      let source = isInside ? SIMD4<Double>(204, 102, 51, 255) * 0.6 : .zero
      return Specification.composite(blend, source: source, backdrop: backdrop.levels(x, y))
    }
    #expect(error <= 1)
  }

  @Test(arguments: CPUTier.supported, [Blend.normal, .copy, .multiply, .destinationOut])
  func partCoverageMixesTheResultWithTheBackdrop(tier: CPUTier, blend: Blend) {
    let top = box(0, 0.4, 48, 0.6, RGBA(red: 1, green: 0.5, blue: 0, alpha: 0.8), blend: blend)
    let error = Picture([Drawing(backdrop, in: frame), top]).rendered(48, 48, tier: tier).error { x, y in
      let below = backdrop.levels(x, y)
      let full = Specification.composite(blend, source: SIMD4(204, 102, 0, 204), backdrop: below)
      return y == 0 ? 0.6 * full + 0.4 * below : below
    }
    #expect(error <= 1)
  }

  @Test func backgroundIsNotSeenByBlendModes() {
    let bitmap = Picture(box(0, 0, 2, 4, .red, blend: .multiply)).rendered(4, 4, background: .blue)
    #expect(bitmap[0, 0] == .red && bitmap[3, 0] == .blue)
  }
}
