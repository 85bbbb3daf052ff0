import BrioKernelInterface

/// A run of a coverage, cut to the area being drawn.
struct Span {
  var start: Int
  var count: Int
  /// Nil where the coverage is full.
  var alphas: UnsafePointer<AlphaTile>?
  var alphaStep: Int

  @inline(__always) func coverage(at index: Int) -> Words {
    alphas.map { Words(coverage: $0[index * alphaStep]) } ?? 255
  }

  @inline(__always) func coverage(at index: Int, opacity: UInt8) -> Words {
    opacity == 255 ? coverage(at: index) : (coverage(at: index) * Words(UInt16(opacity))).dividedBy255
  }
}

extension Coverage {
  @inline(__always)
  func forEachSpan(inStrip y: Int, of area: TileRect, _ visit: (Span) -> Void) {
    for run in runs(inStrip: y) {
      let start = max(Int(run.start), area.minX)
      let end = min(Int(run.end), area.maxX)
      guard start < end else { continue }
      let step = run.kind == .varying ? 1 : 0
      let first = alphas + (Int(run.alphaIndex) + step * (start - Int(run.start)))
      visit(Span(start: start, count: end - start, alphas: run.kind == .solid ? nil : first, alphaStep: step))
    }
  }
}

extension TileRect {
  @inline(__always) var strips: Range<Int> { Range(uncheckedBounds: (minY, max(minY, maxY))) }
  @inline(__always) var columns: Range<Int> { Range(uncheckedBounds: (minX, max(minX, maxX))) }
}
