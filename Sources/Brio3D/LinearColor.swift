import Brio

extension RGBA {
  package init(_ color: Color, in environment: EnvironmentValues) {
    let resolved: Color.Resolved = color.resolve(in: environment)
    self =
      RGBA(
        red: Double(resolved.red), green: Double(resolved.green), blue: Double(resolved.blue),
        alpha: Double(resolved.opacity)
      ).clamped
  }

  package init(linear light: SIMD4<Double>) {
    func encoded(_ value: Double) -> Double { value <= 0.0031308 ? value * 12.92 : 1.055 * pow(value, 1 / 2.4) - 0.055 }
    self = RGBA(red: encoded(light.x), green: encoded(light.y), blue: encoded(light.z), alpha: light.w).clamped
  }

  /// The shares of red, green and blue light, without the alpha.
  package var linear: SIMD3<Double> {
    func decoded(_ value: Double) -> Double { value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4) }
    return SIMD3(decoded(red), decoded(green), decoded(blue))
  }
}
