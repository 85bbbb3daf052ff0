import BrioPicture

/// Converts between the premultiplied pixels of a `Bitmap` and the straight alpha that files store.
enum Alpha {
  /// 255 / alpha in 16.16 fixed point, rounded up so that exact halves round up too.
  private static let reciprocals: [UInt32] = (0...255).map { (alpha: UInt32) in
    alpha == 0 ? 0 : (255 << 16 + alpha - 1) / alpha
  }

  /// Multiplies each colour by its alpha, rounding to nearest.
  static func premultiply(_ pixels: UnsafeMutableBufferPointer<UInt32>) {
    for index in pixels.indices {
      let pixel = pixels[index]
      let alpha = pixel >> 24
      let redBlue = (pixel & 0x00FF_00FF) &* alpha &+ 0x0080_0080
      let green = (pixel >> 8 & 255) &* alpha &+ 128
      pixels[index] =
        (redBlue &+ (redBlue >> 8 & 0x00FF_00FF)) >> 8 & 0x00FF_00FF | (green &+ green >> 8) & 0xFF00 | alpha << 24
    }
  }

  /// Divides each colour by its alpha. Premultiplying the result gives the original back.
  @inline(__always)
  static func unpremultiplied(_ pixel: UInt32) -> UInt32 {
    let reciprocal = reciprocals[Int(pixel >> 24)]
    func channel(_ shift: UInt32) -> UInt32 {
      min(255, ((pixel &>> shift & 255) &* reciprocal &+ 0x8000) >> 16) &<< shift
    }
    return channel(0) | channel(8) | channel(16) | pixel & 0xFF00_0000
  }

  static func unpremultiply(_ pixels: UnsafeMutableBufferPointer<UInt32>) {
    guard let start = pixels.baseAddress else { return }
    let whole = pixels.count & ~15
    @inline(__always) func divide(_ range: Range<Int>) {
      for index in range { start[index] = unpremultiplied(start[index]) }
    }
    for first in stride(from: 0, to: whole, by: 16) {
      // Most blocks are all clear or opaque. Only then does adding 1 leave no alpha above 1.
      let block = UnsafeRawPointer(start + first).loadUnaligned(as: SIMD16<UInt32>.self) &+ 0x0100_0000
      let halves = block.lowHalf | block.highHalf
      let quarters = halves.lowHalf | halves.highHalf
      if (quarters.x | quarters.y | quarters.z | quarters.w) >> 25 != 0 { divide(first..<first + 16) }
    }
    divide(whole..<pixels.count)
  }
}
