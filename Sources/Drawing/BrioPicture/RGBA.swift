/// An sRGB colour with straight (not premultiplied) alpha. Components run from 0 to 1 and are clamped when drawn.
public struct RGBA: Hashable, Sendable {
  /// Gamma-encoded, and not multiplied by alpha.
  public var red: Double
  /// Gamma-encoded, and not multiplied by alpha.
  public var green: Double
  /// Gamma-encoded, and not multiplied by alpha.
  public var blue: Double
  /// 0 is clear and 1 is opaque.
  public var alpha: Double

  /// Components outside 0...1 are kept as given.
  @inlinable
  public init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// The hue goes round once from 0 to 1.
  package init(hue: Double, saturation: Double, brightness: Double) {
    func channel(_ offset: Double) -> Double {
      let position = hue + offset / 6
      let sixth = (position - position.rounded(.down)) * 6
      return brightness * (1 - saturation.clampedToUnit * min(sixth, 4 - sixth).clampedToUnit)
    }
    self.init(red: channel(5), green: channel(3), blue: channel(1))
  }

  /// Black with an alpha of 0.
  public static var clear: RGBA { RGBA(red: 0, green: 0, blue: 0, alpha: 0) }
  /// Opaque black.
  public static var black: RGBA { RGBA(red: 0, green: 0, blue: 0) }
  /// Opaque white.
  public static var white: RGBA { RGBA(red: 1, green: 1, blue: 1) }

  /// This colour with its alpha multiplied.
  @inlinable
  package func faded(by opacity: Double) -> RGBA { RGBA(red: red, green: green, blue: blue, alpha: alpha * opacity) }

  /// Every component brought into 0...1, with NaN as 0.
  @inlinable
  package var clamped: RGBA {
    RGBA(red: red.clampedToUnit, green: green.clampedToUnit, blue: blue.clampedToUnit, alpha: alpha.clampedToUnit)
  }

  /// The colour as one of `Bitmap`'s pixels.
  @inlinable
  package var premultipliedPixel: UInt32 {
    let color = clamped
    func level(_ value: Double) -> UInt32 { UInt32(value * color.alpha * 255 + 0.5) }
    return level(color.red) | level(color.green) << 8 | level(color.blue) << 16 | level(1) << 24
  }
}

extension Double {
  /// The nearest value in 0...1, with NaN as 0.
  @inlinable
  package var clampedToUnit: Double { self > 0 ? (self < 1 ? self : 1) : 0 }
}
