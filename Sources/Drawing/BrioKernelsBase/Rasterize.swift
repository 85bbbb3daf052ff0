import BrioKernelInterface
import CSIMD

/// Exact-area rasterising with no sorting. Each edge adds, to each tile that it crosses, the area that it covers of all
/// sixteen pixels at once. A bit set then leads a sweep from one touched tile to the next; the gaps are runs.
extension RasterJob {
  @inline(__always) private var width: Int { bounds.maxX - bounds.minX }
  @inline(__always) private var wordsPerStrip: Int { (width + 63) >> 6 }

  func accumulate() {
    let top = Float(4 * strips.lowerBound)
    let bottom = Float(4 * strips.upperBound)
    for edge in edges where edge.bottomY > top && edge.topY < bottom { accumulate(edge) }
  }

  @inline(__always)
  private func accumulate(_ edge: Edge) {
    let run = edge.bottomX - edge.topX
    let rise = edge.bottomY - edge.topY
    let runPerRise = run / rise
    let risePerRun = Floats(rise / max(abs(run), 1e-12))
    let winding = Floats(edge.winding)
    let lastColumn = width - 1
    var strip = max(Int(edge.topY) >> 2, strips.lowerBound)
    repeat {
      // Heights are measured from the top of the edge.
      let stripTop = Float(4 * strip) - edge.topY
      let enterX = edge.topX + max(stripTop, 0) * runPerRise
      let leaveX = edge.topX + min(stripTop + 4, rise) * runPerRise
      let first = min(max(Int(min(enterX, leaveX)), 0) >> 2, lastColumn)
      let last = min(max(Int(max(enterX, leaveX)), 0) >> 2, lastColumn)

      let rowTop = Floats(stripTop) + .rows
      let enterY = rowTop.clamped(0, Floats(rise))
      let leaveY = (rowTop + 1).clamped(0, Floats(rise))
      let height = leaveY - enterY
      let origin = Floats(edge.topX - Float(4 * first)) - .columns
      let enter = origin + enterY * Floats(runPerRise)
      let leave = origin + leaveY * Floats(runPerRise)
      var left = enter.atMost(leave)
      var right = enter.atLeast(leave)

      let row = strip - strips.lowerBound
      var column = first
      repeat {
        // The part of the edge to the left of a pixel covers its full width; the part inside it, a trapezoid.
        let before = ((0 - left) * risePerRun).clamped(0, height)
        let inside = ((1 - left) * risePerRun).clamped(0, height) - before
        let covered = before + inside * (1 - 0.5 * (left.clamped(0, 1) + right.clamped(0, 1)))
        let area = areas + (row * width + column)
        area.pointee = (Floats(lanes: area.pointee) + covered * winding).lanes
        touched[row * wordsPerStrip + column >> 6] |= 1 &<< UInt64(column & 63)
        left = left - 4
        right = right - 4
        column += 1
      } while column <= last
      windings[row * width + last] = f_add_first_column(windings[row * width + last], (height * winding).lanes)
      strip += 1
    } while strip < strips.upperBound && Float(4 * strip) < edge.bottomY
  }

  func sweep(into result: inout RasterOutput) {
    var output = result
    for strip in strips {
      let row = strip - strips.lowerBound
      var writer = RunWriter()
      var winding: Floats = 0
      var next = 0
      for word in 0..<wordsPerStrip {
        var bits = touched[row * wordsPerStrip + word]
        touched[row * wordsPerStrip + word] = 0
        while bits != 0 {
          let column = 64 * word + bits.trailingZeroBitCount
          bits &= bits - 1
          if column > next { writer.addGap(levels(winding), bounds.minX + next, bounds.minX + column, to: &output) }
          let index = row * width + column
          writer.addEdge(levels(winding + Floats(lanes: areas[index])), bounds.minX + column, to: &output)
          winding = winding + Floats(lanes: f_spread_rows(windings[index]))
          areas[index] = f_splat(0)
          windings[index] = SIMD4()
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
