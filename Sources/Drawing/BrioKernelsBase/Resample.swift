import BrioKernelInterface
import CSIMD

extension Pixmap {
  @inline(__always) func row(_ y: Int) -> UnsafeMutablePointer<UInt32> { pixels + min(max(y, 0), height - 1) * width }

  func halve(rows: Range<Int>, into target: Pixmap) {
    @inline(__always) func pairSums(_ start: UnsafePointer<UInt32>) -> Channels {
      let first: Tile = i_load(start)
      let second: Tile = i_load(start + 16)
      return Channels(Ints(lanes: i_evens(first, second))) + Channels(Ints(lanes: i_odds(first, second)))
    }
    let vectorWidth = width / 32 * 16
    for y in rows {
      let upper = row(2 * y)
      let lower = row(2 * y + 1)
      let output = target.row(y)
      for x in stride(from: 0, to: vectorWidth, by: 16) {
        (pairSums(upper + 2 * x) + pairSums(lower + 2 * x)).shifted(by: 2).pixels.store(to: output + x)
      }
      for x in vectorWidth..<target.width {
        let right = min(2 * x + 1, width - 1)
        @inline(__always) func mean(_ shift: UInt32) -> UInt32 {
          let mask: UInt32 = 0x00FF_00FF
          let top = (upper[2 * x] &>> shift & mask) + (upper[right] &>> shift & mask)
          let bottom = (lower[2 * x] &>> shift & mask) + (lower[right] &>> shift & mask)
          return ((top + bottom + 0x0002_0002) &>> 2 & mask) &<< shift
        }
        output[x] = mean(0) | mean(8)
      }
    }
  }

  /// Each row is blurred down the columns into a line of words with seven bits of fraction, and then along that line.
  func blur(horizontal: BlurTaps, vertical: BlurTaps, rows: Range<Int>, into target: Pixmap) {
    let margin = horizontal.count
    let padded: UnsafeMutablePointer<UInt64> = .allocate(capacity: width + 2 * margin)
    defer { padded.deallocate() }
    let line = padded + margin
    @inline(__always) func forEachEightPixels(_ visit: (Int) -> Void) {
      for x in stride(from: 0, to: width, by: 8) { visit(min(x, width - 8)) }
    }
    let pairs: UnsafeMutablePointer<(UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<UInt32>)> = .allocate(
      capacity: vertical.count)
    defer { pairs.deallocate() }
    for y in rows {
      for tap in 0..<vertical.count { pairs[tap] = (row(y - tap), row(y + tap)) }
      forEachEightPixels { x in
        // Every product is rounded down, by half a unit on average.
        var sum = Words(UInt16(vertical.count / 2))
        for tap in 0..<vertical.count {
          let pair = Words(lanes: w_load_bytes(pairs[tap].0 + x)) + Words(lanes: w_load_bytes(pairs[tap].1 + x))
          sum = sum + (pair << 7).timesFraction(Words(vertical[tap]))
        }
        sum.bits.store(to: line + x)
      }
      padded.update(repeating: line[0], count: margin)
      (line + width).update(repeating: line[width - 1], count: margin)
      forEachEightPixels { x in
        var sum = Words(UInt16(64 + horizontal.count / 2))
        for tap in 0..<horizontal.count {
          let pair = Words(bits: Ints(loading: line + (x - tap))) + Words(bits: Ints(loading: line + (x + tap)))
          sum = sum + pair.timesFraction(Words(horizontal[tap]))
        }
        w_store_bytes(target.row(y) + x, (sum >> 7).atMost(255).lanes)
      }
    }
  }
}
