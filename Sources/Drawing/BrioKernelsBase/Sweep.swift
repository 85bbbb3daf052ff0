import BrioKernelInterface
import CSIMD

/// Sums the cells from left to right. It goes from one touched tile to the next; the gaps are runs.
extension RasterJob {
  func sweep(into result: inout RasterOutput) {
    var output = result
    let (width, cells, touched) = (bounds.maxX - bounds.minX, cells, touched)
    for strip in strips {
      let rowStart = (strip - strips.lowerBound) * width
      var writer = RunWriter()
      var winding: Floats = 0
      var next = 0
      for first in stride(from: 0, to: width, by: 64) {
        var bits = b_top_bits(i_load(touched + (rowStart + first))) & (~0 &>> max(first + 64 - width, 0))
        while bits != 0 {
          let column = first + bits.trailingZeroBitCount
          bits &= bits - 1
          if column > next { writer.addGap(levels(winding), bounds.minX + next, bounds.minX + column, to: &output) }
          let tile = cells + 16 * (rowStart + column)
          let (upper, lower) = (i_load(tile), i_load(tile + 8))
          let heights = winding + Floats(lanes: f_sum_along_rows(f_from_bits(i_evens(upper, lower))))
          let areas = Floats(lanes: f_from_bits(i_odds(upper, lower)))
          writer.addEdge(levels(heights - areas), bounds.minX + column, to: &output)
          winding = Floats(lanes: f_last_column(heights.lanes))
          i_store(tile, i_splat(0))
          i_store(tile + 8, i_splat(0))
          touched[rowStart + column] = 0
          next = column + 1
        }
      }
      if next > 0, next < width { writer.addGap(levels(winding), bounds.minX + next, bounds.maxX, to: &output) }
      output.runStarts[strip + 1] = Int32(output.runCount)
    }
    result = output
  }

  @inline(__always)
  private func levels(_ winding: Floats) -> AlphaTile {
    var covered = winding.magnitude
    if rule == .evenOdd { covered = (covered - 2 * Floats((covered * 0.5 + 0.5).truncated)).magnitude }
    return i_to_bytes((covered.atMost(1) * 255 + 0.5).truncated.lanes)
  }
}

/// Groups one strip's tiles into runs.
private struct RunWriter {
  /// Where the last run ends, if it is of the `varying` kind and so can grow.
  private var openEnd: Int = -1

  @inline(__always)
  mutating func addEdge(_ levels: AlphaTile, _ x: Int, to output: inout RasterOutput) {
    if x != openEnd {
      output.runs[output.runCount] = Coverage.Run(
        start: UInt16(x), end: 0, kind: .varying, alphaIndex: Int32(output.alphaCount))
      output.runCount += 1
    }
    openEnd = x + 1
    output.runs[output.runCount - 1].end = UInt16(openEnd)
    output.alphas[output.alphaCount] = levels
    output.alphaCount += 1
  }

  @inline(__always)
  mutating func addGap(_ levels: AlphaTile, _ start: Int, _ end: Int, to output: inout RasterOutput) {
    let halves = unsafeBitCast(levels, to: SIMD2<UInt64>.self)
    guard halves.x | halves.y != 0 else { return }
    let isSolid = halves.x & halves.y == UInt64.max
    output.runs[output.runCount] = Coverage.Run(
      start: UInt16(start), end: UInt16(end), kind: isSolid ? .solid : .repeated, alphaIndex: Int32(output.alphaCount))
    output.runCount += 1
    output.alphas[output.alphaCount] = levels
    output.alphaCount += isSolid ? 0 : 1
  }
}
