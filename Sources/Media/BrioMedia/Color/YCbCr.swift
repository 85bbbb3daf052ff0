/// Converts rows of straight pixels to limited-range Y'CbCr with halved chroma, to within 0.51 of a level.
///
/// ffmpeg could do this, but its accurate mode is slower and it would need 2.7 times the bytes through the pipe. The
/// loops are plain enough to be vectorised.
struct YCbCr {
  /// With 15 fractional bits.
  private typealias Weights = (red: Int16, green: Int16, blue: Int16)

  static let bt601 = YCbCr(luma: (8414, 16519, 3208), blue: (-4857, -9535, 14392), red: (14392, -12052, -2340))
  static let bt709 = YCbCr(luma: (5983, 20127, 2032), blue: (-3298, -11094, 14392), red: (14392, -13073, -1319))

  private let luma: Weights
  private let blue: Weights
  private let red: Weights

  func luma(of pixels: UnsafePointer<UInt32>, count: Int, into output: UnsafeMutablePointer<UInt8>) {
    for index in 0..<count {
      let pixel = pixels[index]
      let total = Self.weigh(pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255, by: luma)
      output[index] = UInt8(truncatingIfNeeded: (total &+ 33 << 14) >> 15)
    }
  }

  /// One sample for each 2x2 pixels.
  func chroma(
    of rows: (top: UnsafePointer<UInt32>, bottom: UnsafePointer<UInt32>), count: Int,
    blue blues: UnsafeMutablePointer<UInt8>, red reds: UnsafeMutablePointer<UInt8>
  ) {
    @inline(__always)
    func convert(_ index: Int, right: Int) {
      @inline(__always)
      func sum(shift: UInt32) -> UInt32 {
        let mask: UInt32 = 0x00FF_00FF
        let top = (rows.top[2 &* index] &>> shift & mask) &+ (rows.top[right] &>> shift & mask)
        return top &+ (rows.bottom[2 &* index] &>> shift & mask) &+ (rows.bottom[right] &>> shift & mask)
      }
      let (redBlue, green) = (sum(shift: 0), sum(shift: 8) & 1023)
      @inline(__always)
      func level(_ weights: Weights) -> UInt8 {
        let total = Self.weigh(redBlue & 1023, green, redBlue >> 16 & 1023, by: weights)
        return UInt8(truncatingIfNeeded: (total &+ 257 << 16) >> 17)
      }
      (blues[index], reds[index]) = (level(blue), level(red))
    }
    for index in 0..<count / 2 { convert(index, right: 2 &* index &+ 1) }
    if !count.isMultiple(of: 2) { convert(count / 2, right: count - 1) }
  }

  @inline(__always)
  private static func weigh(_ red: UInt32, _ green: UInt32, _ blue: UInt32, by weights: Weights) -> Int32 {
    func product(_ level: UInt32, _ weight: Int16) -> Int32 { Int32(truncatingIfNeeded: level) &* Int32(weight) }
    return product(red, weights.red) &+ product(green, weights.green) &+ product(blue, weights.blue)
  }
}
