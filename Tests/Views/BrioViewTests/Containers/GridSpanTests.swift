import Brio
import Testing

@MainActor @Suite struct GridSpanTests {
  @Test func horizontalGridFillsEachColumnBeforeTheNext() {
    let rows = [GridItem(.fixed(20), spacing: 10), GridItem(.fixed(20))]
    let stage = LiveStage(70, 50) { LazyHGrid(rows: rows, spacing: 10) { ForEach(0..<3) { _ in block(30, 20) } } }
    #expect(stage.frames == [[0, 0, 30, 20], [0, 30, 30, 20], [40, 0, 30, 20]])
  }

  @Test func cellThatSpansColumnsTakesTheirWidthsAndTheSpacingBetween() {
    let stage = LiveStage(70, 30) {
      Grid(horizontalSpacing: 10, verticalSpacing: 10) {
        GridRow {
          block(20, 10)
          block(40, 10)
        }
        GridRow { Color.black.frame(height: 10).gridCellColumns(2) }
      }
      .fixedSize()
    }
    #expect(stage.frames == [[0, 0, 20, 10], [30, 0, 40, 10], [0, 20, 70, 10]])
  }
}
