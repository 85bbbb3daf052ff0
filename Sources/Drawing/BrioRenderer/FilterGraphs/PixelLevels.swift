import BrioKernelInterface
import Glibc

/// Whole pixels of a filter's grid.
struct PixelArea {
  let columns: Range<Int>
  let rows: Range<Int>
}

extension PixelArea {
  init(_ rect: Rect) { self.init(columns: Int(rect.minX)..<Int(rect.maxX), rows: Int(rect.minY)..<Int(rect.maxY)) }
}

/// The sRGB transfer function, by level.
enum LinearLight {
  static let fromSRGB: [UInt8] = table(SRGB.decoded)
  static let toSRGB: [UInt8] = table(SRGB.encoded)

  static func color(of color: RGBA) -> RGBA {
    RGBA(
      red: SRGB.decoded(color.red), green: SRGB.decoded(color.green), blue: SRGB.decoded(color.blue), alpha: color.alpha
    )
  }

  private static func table(_ function: (Double) -> Double) -> [UInt8] {
    (0...255).map { UInt8(function(Double($0) / 255).clampedToUnit * 255 + 0.5) }
  }
}

extension Pixmap {
  subscript(x: Int, y: Int) -> UInt32 { pixels[y * width + x] }
}

extension UInt32 {
  /// A pixel from premultiplied red, green, blue and alpha, which are brought into range.
  @inline(__always)
  init(premultiplied color: SIMD4<Float>) {
    func level(_ value: Float, upTo top: Float) -> UInt32 {
      UInt32(truncatingIfNeeded: Int32((value > 0 ? (value < top ? value : top) : 0) * 255 + 0.5))
    }
    let alpha = color.w > 0 ? Swift.min(color.w, 1) : 0
    self =
      level(color.x, upTo: alpha) | level(color.y, upTo: alpha) << 8 | level(color.z, upTo: alpha) << 16
      | level(alpha, upTo: 1) << 24
  }

  @inline(__always)
  init(straight color: SIMD4<Float>) {
    let alpha = color.w > 0 ? Swift.min(color.w, 1) : 0
    self.init(premultiplied: color * SIMD4(alpha, alpha, alpha, 1))
  }

  /// A pixel's channels, from 0 to 1.
  @inline(__always)
  var premultiplied: SIMD4<Float> {
    SIMD4(Float(self & 255), Float(self >> 8 & 255), Float(self >> 16 & 255), Float(self >> 24)) * (1 / 255)
  }

  @inline(__always)
  var straight: SIMD4<Float> {
    guard self >> 24 > 0 else { return .zero }
    let scale = 255 / Float(self >> 24)
    return premultiplied * SIMD4(scale, scale, scale, 1)
  }
}
