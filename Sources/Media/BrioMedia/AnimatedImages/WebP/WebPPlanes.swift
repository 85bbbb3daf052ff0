/// The Y'CbCr of a lossy WebP. libwebp's own conversion is slower, and leaves coloured edges more blurred.
struct WebPPlanes {
  let width: Int
  let height: Int
  /// The planes of luma, blue and red.
  var samples: [UInt8] = []

  var chromaWidth: Int { (width + 1) / 2 }
  var chromaCount: Int { chromaWidth * ((height + 1) / 2) }

  /// - Parameter pixels: Straight colours, whose alpha is ignored.
  init(_ pixels: [UInt32], width: Int) {
    (self.width, height) = (width, pixels.count / width)
    let (height, chromaWidth, chromaCount) = (height, chromaWidth, chromaCount)
    var blurred = [UInt8](repeating: 0, count: 2 * chromaCount)
    samples = Array(unsafeUninitializedCapacity: pixels.count + blurred.count) { samples, count in
      count = pixels.count + blurred.count
      pixels.withUnsafeBufferPointer { pixels in
        blurred.withUnsafeMutableBufferPointer { blurred in
          guard let pixels = pixels.baseAddress, let luma = samples.baseAddress, let blue = blurred.baseAddress
          else { return }
          YCbCr.bt601.luma(of: pixels, count: width * height, into: luma)
          for row in stride(from: 0, to: height, by: 2) {
            let target = blue + row / 2 * chromaWidth
            YCbCr.bt601.chroma(
              of: (pixels + row * width, pixels + min(row + 1, height - 1) * width), count: width, blue: target,
              red: target + chromaCount)
          }
          for start in [0, chromaCount] {
            Self.sharpen(blue + start, width: chromaWidth, count: chromaCount, into: luma + width * height + start)
          }
        }
      }
    }
  }

  /// Makes up for some of the blur that comes of averaging the chroma here and interpolating it in the decoder.
  private static func sharpen(
    _ plane: UnsafePointer<UInt8>, width: Int, count: Int, into output: UnsafeMutablePointer<UInt8>
  ) {
    output.update(from: plane, count: count)
    for start in stride(from: width, to: count - width, by: width) where width > 2 {
      for index in start + 1..<start + width - 1 {
        let across = Int16(plane[index &- 1]) &+ Int16(plane[index &+ 1])
        let around = across &+ Int16(plane[index &- width]) &+ Int16(plane[index &+ width])
        output[index] = UInt8(truncatingIfNeeded: min(max((20 &* Int16(plane[index]) &- around &+ 8) >> 4, 0), 255))
      }
    }
  }
}
