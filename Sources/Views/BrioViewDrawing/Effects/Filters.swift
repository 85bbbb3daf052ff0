import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

extension View {
  /// Blurs the view, with `radius` as the standard deviation. An opaque blur keeps the view's edges hard.
  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    filtered(opaque ? .opaqueBlur : .blur, radius)
  }

  /// Gives each leaf of the view a shadow, with `radius` as its standard deviation.
  public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
    -> some View
  {
    wrapped(in: FilterElement.self, .init(kind: .shadow, amounts: SIMD4(radius, x, y, 0), color: color))
  }

  /// Turns each colour round the colour wheel.
  public func hueRotation(_ angle: Angle) -> some View { filtered(.hueRotation, angle.radians) }
  /// Adds an amount to red, green and blue: -1 gives black, and 1 white.
  public func brightness(_ amount: Double) -> some View { filtered(.brightness, amount) }
  /// At 0 all is grey, 1 changes nothing, and more is more vivid.
  public func saturation(_ amount: Double) -> some View { filtered(.saturation, amount) }
  /// At 0 nothing changes, and at 1 all is grey.
  public func grayscale(_ amount: Double) -> some View { saturation(1 - amount) }
  /// Scales colours about mid-grey: 1 changes nothing, and -1 inverts them.
  public func contrast(_ amount: Double) -> some View { filtered(.contrast, amount) }
  /// Replaces each colour by its opposite, and keeps its alpha.
  public func colorInvert() -> some View { contrast(-1) }
  /// Makes the view black, and as opaque as it was bright.
  public func luminanceToAlpha() -> some View { filtered(.luminanceToAlpha, 0) }

  /// Multiplies each channel by that of a colour, so white changes nothing.
  public func colorMultiply(_ color: Color) -> some View {
    wrapped(in: FilterElement.self, .init(kind: .multiply, color: color))
  }

  /// Sets how each leaf of the view combines with what lies below.
  public func blendMode(_ blendMode: BlendMode) -> some View { filtered(.blend(blendMode.blend), 0) }

  /// Makes the view one leaf, so that effects apply to it as a whole and blend modes stay inside it.
  public func compositingGroup() -> some View { filtered(.group, 0) }

  /// Draws the view as one image of its frame. An opaque one is laid over black.
  public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear) -> some View {
    background(opaque ? Color.black : Color.clear).filtered(.group, 0).clipped()
      .warning(colorMode == .nonLinear ? nil : "Colours are composited in sRGB; a linear colorMode is not applied.")
  }

  private func filtered(_ kind: FilterElement.Kind, _ amount: Double) -> some View {
    wrapped(in: FilterElement.self, .init(kind: kind, amounts: SIMD4(amount, 0, 0, 0)))
  }
}

final class FilterElement: WrapperElement, ConfigurableElement {
  enum Kind: Equatable {
    case blur, opaqueBlur, shadow, hueRotation, brightness, saturation, contrast, multiply, luminanceToAlpha
    case blend(Blend)
    case group
  }

  struct Settings {
    let kind: Kind
    var amounts: SIMD4<Double> = .zero
    var color: Color? = nil
  }

  private var kind: Kind = .group
  /// Up to four amounts, and a colour.
  private var numbers = Animated<Vector8>()

  func configure(_ settings: Settings, in environment: EnvironmentValues) {
    if settings.kind != kind { setNeedsDisplay() }
    kind = settings.kind
    let color = settings.color.map { Vector4($0.rgba(in: environment)).values } ?? .zero
    animate(&numbers, to: Vector8(SIMD8(lowHalf: settings.amounts, highHalf: color)))
  }

  override func draw(_ moment: inout Moment) -> Picture {
    let values = moment.sample(numbers).values
    let amount = values[0]
    let color = Vector4(values.highHalf).color
    let picture = content.picture(&moment)
    func recolored(_ matrix: ColorTransform, unless isNeutral: Bool = false) -> Picture {
      isNeutral ? picture : picture.asOneLeaf { Layer($0, filters: [.colorMatrix(matrix)]) }
    }
    switch kind {
    case .blend(let blend): return blend == .normal ? picture : picture.blendingLeaves(blend)
    case .group: return Picture(Layer(picture, isIsolated: true))
    case .blur:
      return amount > 0 ? picture.asOneLeaf { Layer($0, filters: [.blur(sigmaX: amount, sigmaY: amount)]) } : picture
    case .opaqueBlur:
      let solid = ColorTransform(alpha: .zero, bias: SIMD4(0, 0, 0, 1))
      let clip = Layer.Clip(Outline(rect: Rect(presentedFrame(&moment))))
      return Picture(Layer(picture, clip: clip, filters: [.blur(sigmaX: amount, sigmaY: amount), .colorMatrix(solid)]))
    case .shadow:
      guard color.alpha > 0 else { return picture }
      return picture.filteringLeaves(.shadow(color: color, sigma: max(amount, 0), offset: Point(values[1], values[2])))
    case .hueRotation: return recolored(.hueRotation(radians: amount), unless: amount == 0)
    case .brightness: return recolored(.brightness(amount), unless: amount == 0)
    case .saturation: return recolored(.saturation(amount), unless: amount == 1)
    case .contrast: return recolored(.contrast(amount), unless: amount == 1)
    case .multiply: return recolored(.multiply(color), unless: color == .white)
    case .luminanceToAlpha: return recolored(.luminanceToAlpha)
    }
  }

  override var drawsInItsFrame: Bool { kind == .opaqueBlur }
}
