import BrioClock
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// A colour, which may depend on the environment. As a view it fills the space offered.
public struct Color: Hashable, PrimitiveStyle {
  /// What the components of a colour mean.
  public enum RGBColorSpace: Hashable, Sendable {
    /// The space that Brio draws in.
    case sRGB
    /// Amounts of light, which are converted to sRGB.
    case sRGBLinear
    /// Converted to sRGB, and clipped to its range when drawn.
    case displayP3
  }

  /// A colour's components in one environment, in sRGB.
  public struct Resolved: Hashable, PrimitiveStyle {
    /// From 0 to 1, not multiplied by the opacity.
    public var red: Float
    /// From 0 to 1, not multiplied by the opacity.
    public var green: Float
    /// From 0 to 1, not multiplied by the opacity.
    public var blue: Float
    /// From 0 for clear to 1 for opaque.
    public var opacity: Float

    package func primitive(in environment: EnvironmentValues) -> ResolvedStyle {
      Color(self).primitive(in: environment)
    }
  }

  private indirect enum Source: Hashable {
    case fixed(RGBA)
    case adaptive(light: RGBA, dark: RGBA)
    case named(AssetName)
    case accent
    case faded(Color, by: Double)
    case mixed(Color, Color, fraction: Double)
  }

  private let source: Source

  private init(source: Source) { self.source = source }
  package init(light: RGBA, dark: RGBA) { source = .adaptive(light: light, dark: dark) }

  /// The same colour in any environment.
  public init(_ color: RGBA) { source = .fixed(color) }

  /// A colour with these components in any environment.
  public init(_ resolved: Resolved) {
    self.init(
      red: Double(resolved.red), green: Double(resolved.green), blue: Double(resolved.blue),
      opacity: Double(resolved.opacity))
  }

  /// A colour from the assets folder's catalogue.
  public init(_ name: String, bundle: Bundle? = nil) { source = .named(AssetName(name, in: bundle)) }

  /// Components run from 0 to 1, and are clipped to that when drawn.
  public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
    let color = colorSpace.toSRGB(SIMD3(red, green, blue))
    self.init(RGBA(red: color.x, green: color.y, blue: color.z, alpha: opacity))
  }

  /// A grey, from 0 for black to 1 for white.
  public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
    self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
  }

  /// The hue goes round once from 0 to 1.
  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    self.init(RGBA(hue: hue, saturation: saturation, brightness: brightness).faded(by: opacity))
  }

  /// The colour that `accentColor(_:)` has set, or the catalogue's `AccentColor`, or blue.
  public static var accentColor: Color { Color(source: .accent) }

  /// The colour, less opaque.
  public func opacity(_ opacity: Double) -> Color {
    if case .fixed(let color) = source {
      Color(color.clamped.faded(by: opacity))
    } else {
      Color(source: .faded(self, by: opacity))
    }
  }

  /// A colour part of the way to another, in sRGB.
  public func mix(with rhs: Color, by fraction: Double) -> Color {
    Color(source: .mixed(self, rhs, fraction: fraction))
  }

  /// A gentle gradient of the colour, lighter at the top.
  public var gradient: AnyGradient { AnyGradient(Gradient(colors: [mix(with: .white, by: 0.2), self])) }

  /// The components in an environment's colour scheme, clipped to the range of sRGB.
  public func resolve(in environment: EnvironmentValues) -> Resolved {
    let color = rgba(in: environment)
    return Resolved(
      red: Float(color.red), green: Float(color.green), blue: Float(color.blue), opacity: Float(color.alpha))
  }

  package func primitive(in environment: EnvironmentValues) -> ResolvedStyle { .color(rgba(in: environment)) }

  /// Every component is within 0...1.
  package func rgba(in environment: EnvironmentValues) -> RGBA {
    switch source {
    case .fixed(let color):
      return color.clamped
    case .adaptive(let light, let dark):
      return environment.colorScheme == .light ? light : dark
    case .named(let name):
      return environment.catalogueColor(name, warnsIfMissing: true) ?? .clear
    case .accent:
      var outer = environment
      outer.accentColor = nil
      return environment.accentColor?.rgba(in: outer) ?? environment.catalogueColor(
        AssetName("AccentColor"), warnsIfMissing: false)
        ?? Color.blue.rgba(in: environment)
    case .faded(let color, let opacity):
      return color.rgba(in: environment).faded(by: opacity).clamped
    case .mixed(let first, let second, let fraction):
      let start = Vector4(first.rgba(in: environment))
      return start.interpolated(towards: Vector4(second.rgba(in: environment)), amount: fraction).color.clamped
    }
  }
}

extension Color: View, PrimitiveView {
  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { StyleNode(self, at: site) }
}

extension EnvironmentValues {
  fileprivate func catalogueColor(_ asset: AssetName, warnsIfMissing: Bool) -> RGBA? {
    guard let graph, isOnMainActor else { return nil }
    return MainActor.assumeIsolated { [colorScheme] in
      let name = asset.name
      let library = asset.library(in: graph) { $0.color(named: name, scheme: colorScheme, warn: graph.warn) != nil }
      let color = library.color(named: name, scheme: colorScheme, warn: graph.warn)
      if color == nil, warnsIfMissing {
        graph.warn("The colour \"\(name)\" is not in the assets folder, and is left clear.")
      }
      return color
    }
  }
}

extension Color.RGBColorSpace {
  fileprivate func toSRGB(_ color: SIMD3<Double>) -> SIMD3<Double> {
    switch self {
    case .sRGB: color
    case .sRGBLinear: SRGB.encoded(color)
    case .displayP3: SRGB.color(fromDisplayP3: color)
    }
  }
}
