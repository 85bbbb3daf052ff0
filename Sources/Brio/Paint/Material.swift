/// Frosted glass: what lies behind, blurred, a little more vivid, and veiled in white or black.
public struct Material: PrimitiveStyle {
  /// How opaque the veil is.
  private let thickness: Double

  public static let ultraThin: Material = Material(thickness: 0.44)
  public static let thin: Material = Material(thickness: 0.6)
  public static let regular: Material = Material(thickness: 0.74)
  public static let thick: Material = Material(thickness: 0.85)
  public static let ultraThick: Material = Material(thickness: 0.93)
  public static let bar: Material = Material(thickness: 0.8)

  func primitive(in environment: EnvironmentValues) -> ResolvedStyle {
    let level: Double = environment.colorScheme == .light ? 0.94 : 0.18
    return .material(veil: RGBA(red: level, green: level, blue: level, alpha: thickness), opacity: 1)
  }

  static func paint(veil: RGBA, opacity: Double) -> Paint {
    .backdrop(BackdropPaint(sigma: 24, colors: .saturation(1.8), veil: veil, opacity: opacity))
  }
}

extension ShapeStyle where Self == Material {
  public static var ultraThinMaterial: Material { .ultraThin }
  public static var thinMaterial: Material { .thin }
  public static var regularMaterial: Material { .regular }
  public static var thickMaterial: Material { .thick }
  public static var ultraThickMaterial: Material { .ultraThick }
  public static var bar: Material { Material.bar }
}
