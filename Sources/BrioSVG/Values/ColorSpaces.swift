import BrioPicture
import Glibc

/// The wider spaces of CSS Color 4. A colour that sRGB lacks is clipped to it.
extension RGBA {
  /// `color(SPACE r g b)`
  init?(space: String, _ values: SIMD3<Double>) {
    switch space {
    case "srgb": self = RGBA(red: values.x, green: values.y, blue: values.z).clamped
    case "srgb-linear": self.init(linear: values)
    case "display-p3":
      let light: [Double] = (0..<3).map {
        values[$0] > 0.04045 ? pow((values[$0] + 0.055) / 1.055, 2.4) : values[$0] / 12.92
      }
      let (red, green): (Double, Double) = (
        1.224940 * light[0] - 0.224940 * light[1], 1.042057 * light[1] - 0.042057 * light[0]
      )
      self.init(linear: SIMD3(red, green, 1.098274 * light[2] - 0.019638 * light[0] - 0.078636 * light[1]))
    default: return nil
    }
  }

  init(oklabLightness lightness: Double, a: Double, b: Double) {
    let l: Double = pow(lightness + 0.396_337_777 * a + 0.215_803_757 * b, 3)
    let m: Double = pow(lightness - 0.105_561_346 * a - 0.063_854_173 * b, 3)
    let s: Double = pow(lightness - 0.089_484_178 * a - 1.291_485_548 * b, 3)
    let red: Double = 4.076_741_662 * l - 3.307_711_591 * m + 0.230_969_929 * s
    let green: Double = -1.268_438_005 * l + 2.609_757_401 * m - 0.341_319_397 * s
    self.init(linear: SIMD3(red, green, -0.004_196_086 * l - 0.703_418_615 * m + 1.707_614_701 * s))
  }

  private init(linear: SIMD3<Double>) {
    func encoded(_ value: Double) -> Double {
      value > 0.003_130_8 ? 1.055 * pow(value, 1 / 2.4) - 0.055 : 12.92 * value
    }
    self = RGBA(red: encoded(linear.x), green: encoded(linear.y), blue: encoded(linear.z)).clamped
  }
}
