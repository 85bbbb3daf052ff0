import BrioPicture

extension Int {
  /// Rounded up.
  func halved(_ times: Int) -> Int { (self + 1 << times - 1) >> times }

  /// How often it can be halved and stay at least so large.
  func halvings(keeping least: Int) -> Int {
    Swift.max(bitWidth - 1 - (self / Swift.max(least, 1)).leadingZeroBitCount, 0)
  }
}

extension Bitmap {
  func reduced(halvings: Int) -> Bitmap {
    guard halvings > 0 else { return self }
    return withExtendedLifetime(self) {
      Bitmap(reducing: pixelAddress, width: width, height: height, stride: width, halvings: halvings)
    }
  }

  /// Each pixel is the mean of a square of premultiplied ones, or of what there is of it at the edges.
  init(reducing source: UnsafePointer<UInt32>, width: Int, height: Int, stride: Int, halvings: Int) {
    let (across, down, side) = (width.halved(halvings), height.halved(halvings), 1 << halvings)
    self.init(uninitializedWidth: across, height: down)
    // Two channels to a sum, 32 bits apart.
    var sums: [(even: UInt64, odd: UInt64)] = Array(repeating: (0, 0), count: across)
    withMutablePixels { target in
      guard let pixels = target.baseAddress else { return }
      for y in 0..<down {
        guard halvings > 0 else {
          (pixels + y * width).update(from: source + y * stride, count: width)
          continue
        }
        let rows = y * side..<min(y * side + side, height)
        sums.withUnsafeMutableBufferPointer { sums in
          sums.update(repeating: (0, 0))
          for row in rows {
            for x in 0..<width {
              let pixel = UInt64(source[row &* stride &+ x])
              sums[x &>> halvings].even &+= (pixel | pixel << 16) & 0xFF_0000_00FF
              sums[x &>> halvings].odd &+= (pixel >> 8 | pixel << 8) & 0xFF_0000_00FF
            }
          }
        }
        for (x, sum) in sums.enumerated() {
          let count = UInt64(rows.count * min(side, width - x * side))
          func mean(_ sum: UInt64) -> UInt32 { UInt32(truncatingIfNeeded: (sum & 0xFFFF_FFFF + count / 2) / count) }
          pixels[y * across + x] =
            mean(sum.even) | mean(sum.odd) << 8 | mean(sum.even >> 32) << 16 | mean(sum.odd >> 32) << 24
        }
      }
    }
  }
}
