import Glibc

/// The transfer function of IEC 61966-2-1, which Display P3 shares.
package enum SRGB {
  package static func encoded(_ light: Double) -> Double {
    light <= 0.003_130_8 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055
  }

  package static func decoded(_ value: Double) -> Double {
    value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
  }

  package static func encoded(_ light: SIMD3<Double>) -> SIMD3<Double> {
    SIMD3(encoded(light.x), encoded(light.y), encoded(light.z))
  }

  package static func decoded(_ color: SIMD3<Double>) -> SIMD3<Double> {
    SIMD3(decoded(color.x), decoded(color.y), decoded(color.z))
  }

  /// A colour that sRGB lacks comes out beyond 0...1.
  package static func color(fromDisplayP3 color: SIMD3<Double>) -> SIMD3<Double> {
    let light = decoded(color)
    let red = 1.224940 * light.x - 0.224940 * light.y
    let green = 1.042057 * light.y - 0.042057 * light.x
    let blue = 1.098274 * light.z - 0.019638 * light.x - 0.078636 * light.y
    return encoded(SIMD3(red, green, blue))
  }
}

extension RGBA {
  /// Clipped to sRGB.
  package init(_ color: SIMD3<Double>, alpha: Double = 1) {
    self = RGBA(red: color.x, green: color.y, blue: color.z, alpha: alpha).clamped
  }

  /// The shares of red, green and blue light, without the alpha.
  package var linear: SIMD3<Double> { SRGB.decoded(SIMD3(red, green, blue)) }
}
