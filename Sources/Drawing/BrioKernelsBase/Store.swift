import BrioKernelInterface
import CSIMD

extension Pixmap {
  /// Writes some tiles of one strip as rows, leaving out what hangs over the right and bottom edges.
  func store(_ tiles: UnsafePointer<Tile>, columns: Range<Int>, strip: Int, background: UInt32) {
    @inline(__always) func finished(_ x: Int) -> Tile {
      background == 0 ? tiles[x] : Channels(Ints(lanes: tiles[x])).over(Ints(pixel: background)).lanes
    }
    let rowCount = min(4, height - 4 * strip)
    let top = pixels + 4 * strip * width
    var x = columns.lowerBound
    while rowCount == 4, x + 4 <= min(columns.upperBound, width / 4) {
      let (a, b, c, d) = (finished(x), finished(x + 1), finished(x + 2), finished(x + 3))
      i_store(top + 4 * x, i_even_rows(i_even_rows(a, b), i_even_rows(c, d)))
      i_store(top + (4 * x + width), i_even_rows(i_odd_rows(a, b), i_odd_rows(c, d)))
      i_store(top + (4 * x + 2 * width), i_odd_rows(i_even_rows(a, b), i_even_rows(c, d)))
      i_store(top + (4 * x + 3 * width), i_odd_rows(i_odd_rows(a, b), i_odd_rows(c, d)))
      x += 4
    }
    while x < columns.upperBound {
      let columnCount = min(4, width - 4 * x)
      withUnsafeBytes(of: finished(x)) { bytes in
        for row in 0..<rowCount {
          let target = UnsafeMutableRawPointer(top + (row * width + 4 * x))
          let source = bytes.baseAddress.unsafelyUnwrapped + 16 * row
          if columnCount == 4 {
            target.copyMemory(from: source, byteCount: 16)
          } else {
            target.copyMemory(from: source, byteCount: 4 * columnCount)
          }
        }
      }
      x += 1
    }
  }

  func storeMeans(_ tiles: UnsafePointer<Tile>, columns: Range<Int>, row: Int, background: UInt32) {
    @inline(__always) func mean(_ pairs: Words) -> UInt32 {
      (UInt32(bitPattern: i_sum(pairs.bits.lanes)) + 0x0008_0008) >> 4 & 0x00FF_00FF
    }
    for x in columns {
      var channels = Channels(Ints(lanes: tiles[x]))
      if background != 0 { channels = Channels(channels.over(Ints(pixel: background))) }
      pixels[row * width + x] = mean(channels.redBlue) | mean(channels.greenAlpha) << 8
    }
  }
}
