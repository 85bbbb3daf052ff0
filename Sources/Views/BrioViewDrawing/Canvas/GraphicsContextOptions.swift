import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

extension GraphicsContext {
  /// How what is drawn combines with what is there.
  public struct BlendMode: Hashable, Sendable {
    let blend: Blend

    /// Covers what is below.
    public static let normal: BlendMode = .init(blend: .normal)
    /// Multiplies the colours, so white changes nothing.
    public static let multiply: BlendMode = .init(blend: .multiply)
    /// Multiplies the inverted colours, so black changes nothing.
    public static let screen: BlendMode = .init(blend: .screen)
    /// Multiplies where what is below is dark, and screens where it is light.
    public static let overlay: BlendMode = .init(blend: .overlay)
    /// Keeps the lower of the two values in each channel.
    public static let darken: BlendMode = .init(blend: .darken)
    /// Keeps the higher of the two values in each channel.
    public static let lighten: BlendMode = .init(blend: .lighten)
    /// Divides what is below by the inverted new colour, which brightens it.
    public static let colorDodge: BlendMode = .init(blend: .colorDodge)
    /// Divides the inverse of what is below by the new colour, which darkens it.
    public static let colorBurn: BlendMode = .init(blend: .colorBurn)
    /// A gentler `hardLight`.
    public static let softLight: BlendMode = .init(blend: .softLight)
    /// Multiplies where the new colour is dark, and screens where it is light.
    public static let hardLight: BlendMode = .init(blend: .hardLight)
    /// Takes the lower value from the higher in each channel.
    public static let difference: BlendMode = .init(blend: .difference)
    /// Like `difference`, with less contrast.
    public static let exclusion: BlendMode = .init(blend: .exclusion)
    /// The new hue, with the saturation and luminosity of what is below.
    public static let hue: BlendMode = .init(blend: .hue)
    /// The new saturation, with the hue and luminosity of what is below.
    public static let saturation: BlendMode = .init(blend: .saturation)
    /// The new hue and saturation, with the luminosity of what is below.
    public static let color: BlendMode = .init(blend: .color)
    /// The new luminosity, with the hue and saturation of what is below.
    public static let luminosity: BlendMode = .init(blend: .luminosity)
    /// Erases what is below, whatever the new colour.
    public static let clear: BlendMode = .init(blend: .clear)
    /// Replaces what is below, alpha included.
    public static let copy: BlendMode = .init(blend: .copy)
    /// Replaces what is below, and shows only as far as that was opaque.
    public static let sourceIn: BlendMode = .init(blend: .sourceIn)
    /// Replaces what is below, and shows only as far as that was clear.
    public static let sourceOut: BlendMode = .init(blend: .sourceOut)
    /// Covers what is below, but only as far as that is opaque.
    public static let sourceAtop: BlendMode = .init(blend: .sourceAtop)
    /// Goes behind what is there.
    public static let destinationOver: BlendMode = .init(blend: .destinationOver)
    /// Keeps what is below only as far as the new colour is opaque.
    public static let destinationIn: BlendMode = .init(blend: .destinationIn)
    /// Erases what is below as far as the new colour is opaque.
    public static let destinationOut: BlendMode = .init(blend: .destinationOut)
    /// Goes behind what is there, which is kept only as far as the new colour is opaque.
    public static let destinationAtop: BlendMode = .init(blend: .destinationAtop)
    /// Keeps each of the two only where the other is clear.
    public static let xor: BlendMode = .init(blend: .xor)
    /// Adds up how far each colour is from white.
    public static let plusDarker: BlendMode = .init(blend: .plusDarker)
    /// Adds the colours, as light does.
    public static let plusLighter: BlendMode = .init(blend: .plusLighter)
  }

  /// Variations of a clip.
  public struct ClipOptions: OptionSet, Sendable {
    public let rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Keeps the outside.
    public static let inverse: ClipOptions = .init(rawValue: 1)
  }

  /// Variations of a gradient.
  public struct GradientOptions: OptionSet, Sendable {
    public let rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Starts again beyond its end.
    public static let `repeat`: GradientOptions = GradientOptions(rawValue: 1)
    /// Runs back and forth beyond its end.
    public static let mirror: GradientOptions = .init(rawValue: 2)
  }

  /// Variations of a shadow.
  public struct ShadowOptions: OptionSet, Sendable {
    public let rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Leaves out what casts it.
    public static let shadowOnly: ShadowOptions = .init(rawValue: 1)
  }

  /// What a path is painted with. Gradients are in the coordinates that are drawn in.
  public struct Shading: Sendable {
    private enum Source {
      case color(Color)
      case style(AnyShapeStyle)
      case gradient(Gradient, GradientPaint.Geometry, GradientOptions)
    }

    private let source: Source

    /// The foreground style of the canvas.
    public static var foreground: Shading { style(ForegroundStyle()) }
    /// One colour, looked up in the canvas's environment.
    public static func color(_ color: Color) -> Shading { Shading(source: .color(color)) }
    /// A style's unit points refer to the whole canvas.
    public static func style(_ style: some ShapeStyle) -> Shading { Shading(source: .style(AnyShapeStyle(style))) }

    /// One colour, from components of 0 to 1.
    public static func color(
      _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
    ) -> Shading {
      color(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
    }

    /// A grey, from 0 for black to 1 for white.
    public static func color(_ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) -> Shading {
      color(Color(colorSpace, white: white, opacity: opacity))
    }

    /// A gradient along a line. Without options, its end colours go on beyond the two points.
    public static func linearGradient(
      _ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint, options: GradientOptions = []
    ) -> Shading {
      Shading(source: .gradient(gradient, .linear(start: Point(startPoint), end: Point(endPoint)), options))
    }

    /// A gradient between two circles about one centre.
    public static func radialGradient(
      _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat, options: GradientOptions = []
    ) -> Shading {
      let circles: GradientPaint.Geometry = .radial(
        center: Point(center), radius: endRadius, focus: Point(center), focusRadius: startRadius)
      return Shading(source: .gradient(gradient, circles, options))
    }

    /// One clockwise turn about a point, starting `angle` past three o'clock.
    public static func conicGradient(
      _ gradient: Gradient, center: CGPoint, angle: Angle = Angle(), options: GradientOptions = []
    ) -> Shading {
      let sweep: GradientPaint.Geometry = .angular(
        center: Point(center), startAngle: angle.radians, endAngle: angle.radians + 2 * .pi)
      return Shading(source: .gradient(gradient, sweep, options))
    }

    @MainActor
    package func paint(in environment: EnvironmentValues, bounds: CGRect) -> Paint {
      switch source {
      case .color(let color):
        return .color(color.rgba(in: environment))
      case .style(let style):
        return style.primitive(in: environment).paint(in: bounds)
      case .gradient(let gradient, let geometry, let options):
        let spread: GradientPaint.Spread =
          options.contains(.mirror) ? .reflect : options.contains(.repeat) ? .repeat : .pad
        let stops = gradient.resolvedStops(in: environment)
        return .gradient(GradientPaint(geometry, stops: stops, spread: spread, mixesPremultiplied: true))
      }
    }
  }

  /// Shadings need no preparing, so this is the same one.
  public func resolve(_ shading: Shading) -> Shading { shading }

  /// An effect on what is drawn.
  public struct Filter: Sendable {
    package let resolve: @Sendable (EnvironmentValues) -> [BrioPicture.Filter]

    var projection: Homography?

    /// Moves what is drawn, with perspective.
    public static func projectionTransform(_ matrix: ProjectionTransform) -> Filter {
      Filter(resolve: { _ in [] }, projection: matrix.homography)
    }

    private static func matrix(_ matrix: ColorTransform) -> Filter { Filter { _ in [.colorMatrix(matrix)] } }

    /// A Gaussian blur, with `radius` as its standard deviation.
    public static func blur(radius: CGFloat) -> Filter { Filter { _ in [.blur(sigmaX: radius, sigmaY: radius)] } }
    /// Multiplies each channel by that of a colour, so white changes nothing.
    public static func colorMultiply(_ color: Color) -> Filter {
      Filter { [.colorMatrix(.multiply(color.rgba(in: $0)))] }
    }
    /// Turns each colour round the colour wheel.
    public static func hueRotation(_ angle: Angle) -> Filter { matrix(.hueRotation(radians: angle.radians)) }
    /// At 0 all is grey, 1 changes nothing, and more is more vivid.
    public static func saturation(_ amount: Double) -> Filter { matrix(.saturation(amount)) }
    /// At 0 nothing changes, and at 1 all is grey.
    public static func grayscale(_ amount: Double) -> Filter { saturation(1 - amount) }
    /// Adds an amount to red, green and blue: -1 gives black, and 1 white.
    public static func brightness(_ amount: Double) -> Filter { matrix(.brightness(amount)) }
    /// Scales colours about mid-grey: 1 changes nothing, and -1 inverts them.
    public static func contrast(_ amount: Double) -> Filter { matrix(.contrast(amount)) }
    /// At 0 nothing changes, at 0.5 all is mid-grey, and at 1 colours are inverted.
    public static func colorInvert(_ amount: Double = 1) -> Filter { contrast(1 - 2 * amount) }
    /// Makes what is drawn black, and as opaque as it was bright.
    public static var luminanceToAlpha: Filter { matrix(.luminanceToAlpha) }

    /// A shadow under what is drawn, with `radius` as its standard deviation.
    public static func shadow(
      color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0,
      options: ShadowOptions = []
    ) -> Filter {
      Filter {
        [
          .shadow(
            color: color.rgba(in: $0), sigma: radius, offset: Point(x, y), keepsContent: !options.contains(.shadowOnly))
        ]
      }
    }

    /// Paints a colour where the alpha lies in a range, and nothing elsewhere. The cut is a steep ramp, and so smooth.
    public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter {
      Filter { environment in
        let steepness: Float = 32
        let rises = SIMD4(0, 0, 0, steepness)
        // The upper cut is kept in the red channel until both can be combined.
        let cuts = ColorTransform(
          red: max < 1 ? rises : .zero, alpha: rises,
          bias: SIMD4(max < 1 ? 0.5 - steepness * Float(max) : 0, 0, 0, 0.5 - steepness * Float(min)))
        let ink = SIMD4<Float>(color.rgba(in: environment).components)
        let tint = ColorTransform(
          red: .zero, green: .zero, blue: .zero, alpha: SIMD4(-ink.w, 0, 0, ink.w), bias: SIMD4(ink.x, ink.y, ink.z, 0))
        return [.colorMatrix(cuts), .colorMatrix(tint)]
      }
    }
  }
}

extension RGBA {
  fileprivate var components: SIMD4<Double> { SIMD4(red, green, blue, alpha) }
}
