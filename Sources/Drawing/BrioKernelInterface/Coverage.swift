/// How much of each pixel a shape covers, stored sparsely: each strip is a sorted list of runs of tiles, and only
/// tiles on the shape's edge have levels of their own. This is a view; the renderer owns the memory.
@usableFromInline
package struct Coverage: @unchecked Sendable {
  @usableFromInline
  package struct Run: BitwiseCopyable {
    @usableFromInline
    package enum Kind: UInt8, BitwiseCopyable {
      /// Every pixel is covered.
      case solid
      /// All tiles share one `AlphaTile`, as along a horizontal edge.
      case repeated
      /// Each tile has the next `AlphaTile`.
      case varying
    }

    @usableFromInline package var start: UInt16
    @usableFromInline package var end: UInt16
    @usableFromInline package var kind: Kind
    @usableFromInline package var alphaIndex: Int32

    @inlinable
    package init(start: UInt16, end: UInt16, kind: Kind, alphaIndex: Int32) {
      self.start = start
      self.end = end
      self.kind = kind
      self.alphaIndex = alphaIndex
    }
  }

  @usableFromInline package let bounds: TileRect
  /// Where each strip's runs start, from `bounds.minY` on, and where the last strip's end.
  @usableFromInline package let runStarts: UnsafePointer<Int32>
  @usableFromInline package let runs: UnsafePointer<Run>
  @usableFromInline package let alphas: UnsafePointer<AlphaTile>

  @inlinable
  package init(
    bounds: TileRect, runStarts: UnsafePointer<Int32>, runs: UnsafePointer<Run>, alphas: UnsafePointer<AlphaTile>
  ) {
    self.bounds = bounds
    self.runStarts = runStarts
    self.runs = runs
    self.alphas = alphas
  }

  @inlinable
  package func runs(inStrip y: Int) -> UnsafeBufferPointer<Run> {
    guard y >= bounds.minY, y < bounds.maxY else { return UnsafeBufferPointer(start: runs, count: 0) }
    let first = Int(runStarts[y &- bounds.minY])
    return UnsafeBufferPointer(start: runs + first, count: Int(runStarts[y &- bounds.minY &+ 1]) &- first)
  }
}
