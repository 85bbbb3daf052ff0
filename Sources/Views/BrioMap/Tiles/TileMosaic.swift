import BrioFiles
import BrioPicture

/// A rectangle of tiles. Its columns may run on into the next copy of the world.
struct TileBlock: Equatable {
  let zoom: Int
  let columns: Range<Int>
  let rows: Range<Int>

  /// Row by row.
  var tiles: [Tile] {
    rows.flatMap { row in columns.map { Tile(zoom: zoom, column: $0 & ((1 << zoom) - 1), row: row) } }
  }

  /// The tiles side by side, all at the size of the largest.
  func joining(_ bitmaps: [Bitmap?]) -> Bitmap {
    let side = bitmaps.compactMap { $0?.width }.max() ?? 1
    let width = side * columns.count
    var whole = Bitmap(width: width, height: side * rows.count)
    whole.withMutablePixels { target in
      for case (let index, let tile?) in bitmaps.enumerated() {
        let corner = index / columns.count * side * width + index % columns.count * side
        let sourceColumns = (0..<side).map { $0 * tile.width / side }
        tile.withPixels { source in
          for y in 0..<side {
            let (from, to) = (y * tile.height / side * tile.width, corner + y * width)
            for x in 0..<side { target[to + x] = source[from + sourceColumns[x]] }
          }
        }
      }
    }
    return whole
  }
}

/// The tiles in view as one image, so that no seam shows between them, and none is read unless it is drawn.
struct TileMosaic: DeferredImage {
  let store: TileStore
  let block: TileBlock
  let report: @Sendable (Diagnostic) -> Void

  var width: Int { block.columns.count * Int(Mercator.tileSide) }
  var height: Int { block.rows.count * Int(Mercator.tileSide) }

  var fingerprint: Fingerprint {
    var fingerprint = Fingerprint()
    fingerprint.add(store.serial, -100 - block.zoom)
    fingerprint.add(block.columns.lowerBound, block.columns.upperBound)
    fingerprint.add(block.rows.lowerBound, block.rows.upperBound)
    return fingerprint
  }

  func bitmap(halvings _: Int) -> Bitmap {
    let (bitmap, fault) = store.bitmap(of: block)
    if let fault { report(store.warning(fault)) }
    return bitmap
  }
}
