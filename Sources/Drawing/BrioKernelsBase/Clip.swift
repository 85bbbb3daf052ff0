import BrioKernelInterface

/// A clip needs no layer. Its content is drawn straight onto the band, and the tiles on and beyond the clip's edge are
/// put back afterwards, so the inside costs nothing and blend modes still see what lies below.
extension Coverage {
  /// Visits the tiles that the clip does not wholly let through, with the level that it does, or nil for none.
  @inline(__always)
  func forEachClippedTile(inStrip y: Int, of area: TileRect, isInverted: Bool, _ visit: (Int, Words?) -> Void) {
    var next = area.minX
    forEachSpan(inStrip: y, of: area) { span in
      if !isInverted { for x in next..<span.start { visit(x, nil) } }
      next = span.start + span.count
      if span.alphas != nil {
        for index in 0..<span.count {
          visit(span.start + index, isInverted ? 255 - span.coverage(at: index) : span.coverage(at: index))
        }
      } else if isInverted {
        for x in span.start..<next { visit(x, nil) }
      }
    }
    if !isInverted { for x in next..<area.maxX { visit(x, nil) } }
  }
}
