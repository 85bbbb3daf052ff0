import BrioPicture
import Glibc

/// The wider spaces of CSS Color 4. A colour that sRGB lacks is clipped to it.
extension RGBA {
  /// `color(SPACE r g b)`
  init?(space: String, _ values: SIMD3<Double>) {
    switch space {
    case "srgb": self = RGBA(red: values.x, green: values.y, blue: values.z).clamped
    case "srgb-linear": self.init(linear: values)
    case "display-p3": self.init(SRGB.color(fromDisplayP3: values))
    default: return nil
    }
  }

  init(oklabLightness lightness: Double, a: Double, b: Double) {
    let l = pow(lightness + 0.396_337_777 * a + 0.215_803_757 * b, 3)
    let m = pow(lightness - 0.105_561_346 * a - 0.063_854_173 * b, 3)
    let s = pow(lightness - 0.089_484_178 * a - 1.291_485_548 * b, 3)
    let red = 4.076_741_662 * l - 3.307_711_591 * m + 0.230_969_929 * s
    let green = -1.268_438_005 * l + 2.609_757_401 * m - 0.341_319_397 * s
    self.init(linear: SIMD3(red, green, -0.004_196_086 * l - 0.703_418_615 * m + 1.707_614_701 * s))
  }

  private init(linear: SIMD3<Double>) { self.init(SRGB.encoded(linear)) }
}
