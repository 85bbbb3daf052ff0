/// Prepares pixels for a lossy format that stores colour and alpha apart.
///
/// A clear pixel has no colour, and a faint one beside a shape has mostly rounding error. Left as they are, they make
/// an edge in the colour that takes many bytes and cannot be seen.
enum HiddenColors {
  private struct Block {
    let start: UnsafeMutablePointer<UInt32>
    let width: Int
    let height: Int
    let rowLength: Int

    /// The sums of red, green, blue and alpha. They fit for up to 256 pixels.
    @inline(__always)
    func sums(upToAlpha most: UInt32 = 255) -> SIMD4<UInt32> {
      var (redBlue, greenAlpha): (UInt32, UInt32) = (0, 0)
      forEachPixel {
        let pixel = $0 >> 24 <= most ? $0 : 0
        redBlue &+= pixel & 0x00FF_00FF
        greenAlpha &+= pixel >> 8 & 0x00FF_00FF
      }
      return SIMD4(redBlue & 0xFFFF, greenAlpha & 0xFFFF, redBlue >> 16, greenAlpha >> 16)
    }

    @inline(__always)
    func forEachPixel(_ body: (inout UInt32) -> Void) {
      for y in 0..<height {
        for x in 0..<width { body(&start[y &* rowLength &+ x]) }
      }
    }

    @inline(__always)
    func forEachPart(side: Int, _ body: (Block) -> Void) {
      for y in stride(from: 0, to: height, by: side) {
        for x in stride(from: 0, to: width, by: side) {
          body(
            Block(
              start: start + (y * rowLength + x), width: min(side, width - x), height: min(side, height - y),
              rowLength: rowLength))
        }
      }
    }
  }

  /// Each square of this side is treated by itself. Colours that change at the codec's own blocks cost least.
  static let blockSide: Int = 16

  /// Gives straight alpha, and gives hidden pixels the mean colour of those around them.
  static func unpremultiplyAndSmooth(_ pixels: inout [UInt32], width: Int) {
    pixels.withUnsafeMutableBufferPointer { pixels in
      guard let start = pixels.baseAddress else { return }
      Block(start: start, width: width, height: pixels.count / width, rowLength: width)
        .forEachPart(side: blockSide, smooth)
    }
  }

  private static func smooth(_ block: Block) {
    let all = block.sums()
    guard all.w > 0, all.w < 255 * block.width * block.height else { return }
    // The rim of a shape may have another colour than its inside.
    let rim = block.sums(upToAlpha: 254)
    let outside = meanColor(rim.w > 0 ? rim : all)
    block.forEachPart(side: 4) { part in
      let sums = part.sums()
      // A pixel is faint if it has an eighth of the mean alpha of these 16.
      let (mean, faint) = (sums.w > 0 ? meanColor(sums) : outside, sums.w / 128)
      part.forEachPixel { $0 = $0 >> 24 > faint ? Alpha.unpremultiplied($0) : mean | $0 & 0xFF00_0000 }
    }
  }

  private static func meanColor(_ sums: SIMD4<UInt32>) -> UInt32 {
    func level(_ sum: UInt32) -> UInt32 { min((255 * sum + sums.w / 2) / sums.w, 255) }
    return level(sums.x) | level(sums.y) << 8 | level(sums.z) << 16
  }
}
