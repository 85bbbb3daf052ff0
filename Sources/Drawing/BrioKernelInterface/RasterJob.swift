/// The x and y of a line's start and then of its end, in pixels from the corner of the shape's bounds, inside which it
/// lies. It is not level.
package typealias Edge = SIMD4<Float>

/// Some strips of one shape to rasterise, with zeroed accumulators that have room for all their tiles.
package struct RasterJob {
  /// Another 15 may be read.
  package var edges: UnsafeBufferPointer<Edge>
  package var rule: FillRule
  package var bounds: TileRect
  /// Counted from the top of `bounds`.
  package var strips: Range<Int>
  /// For each pixel, tile by tile: the signed height that edges have in it, and the signed area to the left of them.
  package var cells: UnsafeMutablePointer<SIMD2<Float>>
  /// For each tile, 255 if an edge has touched it. Another 64 bytes may be read.
  package var touched: UnsafeMutablePointer<UInt8>

  package init(
    edges: UnsafeBufferPointer<Edge>, rule: FillRule, bounds: TileRect, strips: Range<Int>,
    cells: UnsafeMutablePointer<SIMD2<Float>>, touched: UnsafeMutablePointer<UInt8>
  ) {
    self.edges = edges
    self.rule = rule
    self.bounds = bounds
    self.strips = strips
    self.cells = cells
    self.touched = touched
  }
}

/// A coverage under construction. There is room for one more run and one more alpha tile for each tile of the job.
package struct RasterOutput {
  package var runStarts: UnsafeMutablePointer<Int32>
  package var runs: UnsafeMutablePointer<Coverage.Run>
  package var alphas: UnsafeMutablePointer<AlphaTile>
  package var runCount: Int
  package var alphaCount: Int

  package init(
    runStarts: UnsafeMutablePointer<Int32>, runs: UnsafeMutablePointer<Coverage.Run>,
    alphas: UnsafeMutablePointer<AlphaTile>, runCount: Int, alphaCount: Int
  ) {
    self.runStarts = runStarts
    self.runs = runs
    self.alphas = alphas
    self.runCount = runCount
    self.alphaCount = alphaCount
  }
}
