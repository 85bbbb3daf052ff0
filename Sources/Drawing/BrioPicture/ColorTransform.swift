import Glibc

/// A 4 x 5 matrix on straight sRGB colours from 0 to 1, like SVG's `feColorMatrix`, except that fully transparent
/// pixels stay so. Each row holds the weights of (red, green, blue, alpha).
package struct ColorTransform: Hashable, Sendable {
  package var red: SIMD4<Float>
  package var green: SIMD4<Float>
  package var blue: SIMD4<Float>
  package var alpha: SIMD4<Float>
  package var bias: SIMD4<Float>

  package init(
    red: SIMD4<Float> = SIMD4(1, 0, 0, 0), green: SIMD4<Float> = SIMD4(0, 1, 0, 0),
    blue: SIMD4<Float> = SIMD4(0, 0, 1, 0), alpha: SIMD4<Float> = SIMD4(0, 0, 0, 1), bias: SIMD4<Float> = .zero
  ) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
    self.bias = bias
  }
}

/// The matrices of SVG's filter effects, with Rec. 709 luminance.
extension ColorTransform {
  private static let luminance = SIMD4<Float>(0.2126, 0.7152, 0.0722, 0)

  package static func saturation(_ amount: Double) -> ColorTransform {
    let kept = Float(amount)
    let grey = luminance * (1 - kept)
    return ColorTransform(
      red: grey + SIMD4(kept, 0, 0, 0), green: grey + SIMD4(0, kept, 0, 0), blue: grey + SIMD4(0, 0, kept, 0))
  }

  package static func hueRotation(radians: Double) -> ColorTransform {
    var matrix = saturation(cos(radians))
    let sine = Float(sin(radians))
    matrix.red += SIMD4(-0.2126, -0.7152, 0.9278, 0) * sine
    matrix.green += SIMD4(0.143, 0.140, -0.283, 0) * sine
    matrix.blue += SIMD4(-0.7874, 0.7152, 0.0722, 0) * sine
    return matrix
  }

  /// Multiplies each channel and adds to the three colours.
  package static func linear(scale: SIMD4<Double>, shift: Double = 0) -> ColorTransform {
    let scale = SIMD4<Float>(scale)
    return ColorTransform(
      red: SIMD4(scale.x, 0, 0, 0), green: SIMD4(0, scale.y, 0, 0), blue: SIMD4(0, 0, scale.z, 0),
      alpha: SIMD4(0, 0, 0, scale.w), bias: SIMD4(SIMD3(repeating: Float(shift)), 0))
  }

  package static func multiply(_ color: RGBA) -> ColorTransform {
    linear(scale: SIMD4(color.red, color.green, color.blue, color.alpha))
  }
  package static func brightness(_ amount: Double) -> ColorTransform { linear(scale: .one, shift: amount) }

  package static func contrast(_ amount: Double) -> ColorTransform {
    linear(scale: SIMD4(amount, amount, amount, 1), shift: (1 - amount) / 2)
  }

  package static var luminanceToAlpha: ColorTransform {
    ColorTransform(red: .zero, green: .zero, blue: .zero, alpha: luminance)
  }
}
