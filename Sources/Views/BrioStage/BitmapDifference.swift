import BrioPicture

/// How two bitmaps of one size differ.
package struct BitmapDifference {
  /// The pixels that differ by more than is allowed.
  package private(set) var count: Int = 0
  /// In levels of 255.
  package private(set) var largest: Int = 0
  /// Those pixels in red, over a pale grey copy of the first bitmap.
  package private(set) var picture: Bitmap

  package init(between first: Bitmap, and second: Bitmap, levels: Int) {
    var marked = first
    var (count, largest) = (0, 0)
    second.withPixels { others in
      marked.withMutablePixels { pixels in
        for index in pixels.indices {
          let (own, other) = (pixels[index], others[index])
          func gap(_ shift: UInt32) -> Int { abs(Int(own >> shift & 255) - Int(other >> shift & 255)) }
          let worst = max(gap(0), gap(8), gap(16), gap(24))
          largest = max(largest, worst)
          if worst > levels { count += 1 }
          let pale = 191 + (own & 255 + 2 * (own >> 8 & 255) + own >> 16 & 255) / 16
          pixels[index] = 0xFF00_0000 | (worst > levels ? 255 : pale * 0x01_0101)
        }
      }
    }
    (self.count, self.largest, picture) = (count, largest, marked)
  }
}
