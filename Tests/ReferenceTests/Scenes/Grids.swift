import SwiftUI

extension Reference {
  static let grids = [
    Reference("grid-rows") {
      Grid {
        GridRow { Trio() }
        GridRow {
          Block(.orange, 24, 10)
          Block(.purple)
        }
      }
    },
    Reference("grid-cell-columns") {
      Grid {
        GridRow { Trio() }
        GridRow { Color.orange.frame(height: 16).gridCellColumns(2) }
      }
    },
    Reference("grid-alignment") {
      Grid(alignment: .bottomTrailing) {
        GridRow { Trio() }
        GridRow { Tiles(3).frame(width: 8, height: 8) }
      }
    },
    Reference("grid-spacing") {
      Grid(horizontalSpacing: 1, verticalSpacing: 20) { ForEach(0..<2) { _ in GridRow { Trio() } } }
    },
    Reference("grid-lazy-fixed") {
      LazyVGrid(columns: [GridItem(.fixed(16)), GridItem(.fixed(48))]) { Tiles(5).frame(height: 20) }
    },
    Reference("grid-lazy-adaptive") {
      LazyVGrid(columns: [GridItem(.adaptive(minimum: 20), spacing: 2)]) { Tiles(10).frame(height: 20) }
    },
    Reference("grid-lazy-horizontal") {
      LazyHGrid(rows: [GridItem(), GridItem(.fixed(20))]) { Tiles(5).frame(width: 20) }
    },
  ]
}
