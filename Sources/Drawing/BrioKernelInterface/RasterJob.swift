/// A line from top to bottom, in pixels from the corner of the shape's bounds, inside which it lies.
@usableFromInline
package struct Edge: BitwiseCopyable {
  @usableFromInline package var topX: Float
  @usableFromInline package var topY: Float
  @usableFromInline package var bottomX: Float
  @usableFromInline package var bottomY: Float
  /// 1 if the path runs down it, and -1 if up.
  @usableFromInline package var winding: Float

  @inlinable
  package init(topX: Float, topY: Float, bottomX: Float, bottomY: Float, winding: Float) {
    self.topX = topX
    self.topY = topY
    self.bottomX = bottomX
    self.bottomY = bottomY
    self.winding = winding
  }
}

/// Some strips of one shape to rasterise, with zeroed accumulators that have room for all their tiles.
package struct RasterJob {
  package var edges: UnsafeBufferPointer<Edge>
  package var rule: FillRule
  package var bounds: TileRect
  /// Counted from the top of `bounds`.
  package var strips: Range<Int>
  /// The signed area that edges in a tile cover of its pixels.
  package var areas: UnsafeMutablePointer<SIMD16<Float>>
  /// The signed height, by row, that edges ending in a tile hand on to all tiles to its right.
  package var windings: UnsafeMutablePointer<SIMD4<Float>>
  /// A bit for each tile that an edge has touched. Each strip starts a new word.
  package var touched: UnsafeMutablePointer<UInt64>

  package init(
    edges: UnsafeBufferPointer<Edge>, rule: FillRule, bounds: TileRect, strips: Range<Int>,
    areas: UnsafeMutablePointer<SIMD16<Float>>, windings: UnsafeMutablePointer<SIMD4<Float>>,
    touched: UnsafeMutablePointer<UInt64>
  ) {
    self.edges = edges
    self.rule = rule
    self.bounds = bounds
    self.strips = strips
    self.areas = areas
    self.windings = windings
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
