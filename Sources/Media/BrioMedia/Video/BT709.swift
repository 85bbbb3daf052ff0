/// Converts rows of pixels to limited-range BT.709 Y'CbCr with halved chroma, to within 0.51 of a level.
///
/// ffmpeg could do this, but its accurate mode is slower and it would need 2.7 times the bytes through the pipe. The
/// coefficients have 15 fractional bits, and the loops for opaque pixels are plain enough to be vectorised.
enum BT709 {
  static func luma(of pixels: UnsafePointer<UInt32>, count: Int, into luma: UnsafeMutablePointer<UInt8>) {
    for index in 0..<count { luma[index] = Self.luma(of: pixels[index]) }
  }

  /// The same for premultiplied pixels, whose luma is that of the straight colour.
  static func lumaAndAlpha(
    of pixels: UnsafePointer<UInt32>, count: Int, luma: UnsafeMutablePointer<UInt8>, alpha: UnsafeMutablePointer<UInt8>
  ) {
    withUnsafeTemporaryAllocation(of: UInt32.self, capacity: count) { straight in
      _ = straight.initialize(fromContentsOf: UnsafeBufferPointer(start: pixels, count: count))
      Alpha.unpremultiply(straight)
      for index in 0..<count {
        luma[index] = Self.luma(of: straight[index])
        alpha[index] = UInt8(truncatingIfNeeded: straight[index] >> 24)
      }
    }
  }

  /// One sample for each 2x2 pixels. Pixels count by their alpha, so clear ones do not grey the edge of a shape.
  static func chroma(
    of rows: (top: UnsafePointer<UInt32>, bottom: UnsafePointer<UInt32>), count: Int, isOpaque: Bool,
    blue: UnsafeMutablePointer<UInt8>, red: UnsafeMutablePointer<UInt8>
  ) {
    @inline(__always)
    func convert(_ index: Int, right: Int, isOpaque: Bool) {
      @inline(__always)
      func sum(shift: UInt32) -> UInt32 {
        let mask: UInt32 = 0x00FF_00FF
        let top = (rows.top[2 &* index] &>> shift & mask) &+ (rows.top[right] &>> shift & mask)
        return top &+ (rows.bottom[2 &* index] &>> shift & mask) &+ (rows.bottom[right] &>> shift & mask)
      }
      let redBlue = sum(shift: 0)
      let greenAlpha = sum(shift: 8)
      @inline(__always)
      func weigh(_ r: Int32, _ g: Int32, _ b: Int32) -> UInt8 {
        var total = r &* Int32(truncatingIfNeeded: redBlue & 1023)
        total &+= g &* Int32(truncatingIfNeeded: greenAlpha & 1023)
        total &+= b &* Int32(truncatingIfNeeded: redBlue >> 16 & 1023)
        if !isOpaque { total = Int32(truncatingIfNeeded: Int(total) &* 1020 / max(Int(greenAlpha >> 16), 1)) }
        return UInt8(truncatingIfNeeded: (total &+ 257 << 16) >> 17)
      }
      blue[index] = weigh(-3298, -11094, 14392)
      red[index] = weigh(14392, -13073, -1319)
    }
    if isOpaque {
      for index in 0..<count / 2 { convert(index, right: 2 &* index &+ 1, isOpaque: true) }
    } else {
      for index in 0..<count / 2 { convert(index, right: 2 &* index &+ 1, isOpaque: false) }
    }
    if !count.isMultiple(of: 2) { convert(count / 2, right: count - 1, isOpaque: isOpaque) }
  }

  @inline(__always)
  private static func luma(of pixel: UInt32) -> UInt8 {
    let total = 5983 &* (pixel & 255) &+ 20127 &* (pixel >> 8 & 255) &+ 2032 &* (pixel >> 16 & 255)
    return UInt8(truncatingIfNeeded: (total &+ 33 << 14) >> 15)
  }
}
