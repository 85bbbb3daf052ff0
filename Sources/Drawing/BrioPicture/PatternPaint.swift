/// A picture that repeats across the plane, and is as sharp as it is drawn large.
package struct PatternPaint: Sendable {
  package var content: Picture
  /// The part of the content that repeats.
  package var tile: Rect
  /// From the content's coordinates to the shape's.
  package var transform: Affine

  package init(_ content: Picture, tile: Rect, transform: Affine) {
    (self.content, self.tile, self.transform) = (content, tile, transform)
  }

  /// The columns and rows of the tiles that an area of the shape touches, as a rectangle of whole numbers.
  package func tiles(touching area: Rect) -> Rect? {
    guard let inverse = transform.inverse, !tile.isEmpty else { return nil }
    let toCounts = inverse.then(.translation(-tile.minX, -tile.minY))
      .then(.scale(1 / tile.width, 1 / tile.height))
    // The slack keeps a tile that fits its shape exactly from gaining neighbours by rounding.
    let span = toCounts.apply(area).outset(by: -1e-6)
    let tiles = Rect(
      minX: span.minX.rounded(.down), minY: span.minY.rounded(.down), maxX: span.maxX.rounded(.up),
      maxY: span.maxY.rounded(.up))
    return tiles.isEmpty ? nil : tiles
  }

  /// Those tiles one by one, in the shape's coordinates. The caller has checked that they are few.
  package func picture(of tiles: Rect) -> Picture {
    let clip = Layer.Clip(Outline(rect: tile))
    var picture = Picture()
    for row in 0..<Int(tiles.height) {
      for column in 0..<Int(tiles.width) {
        let shift: Affine = .translation(
          (tiles.minX + Double(column)) * tile.width, (tiles.minY + Double(row)) * tile.height)
        picture.append(Layer(content, transform: shift.then(transform), clip: clip))
      }
    }
    return picture
  }
}
