import BrioPicture
import BrioRenderer

/// The cells of a grid over the page through which a mark can still be seen. A cell that is open at all counts as open.
struct Window {
  private static let mostCells: Double = 2.2e6

  /// From the page's pixels to cells.
  let toCells: Affine
  private let area: Rect
  private var isOpen: [Bool]

  init(page: Rect) {
    let scale = min((Self.mostCells / (page.width * page.height)).squareRoot(), 1)
    let (across, down) = ((page.width * scale).rounded(.up), (page.height * scale).rounded(.up))
    toCells = .scale(across / page.width, down / page.height)
    area = Rect(width: across, height: down)
    isOpen = Array(repeating: true, count: Int(across * down))
  }

  /// The part of another that some bounds on the page touch.
  init(_ outer: Window, within bounds: Rect, rasterizer: PageRasterizer) throws {
    (toCells, area, isOpen) = (outer.toCells, outer.cells(touching: bounds), [])
    guard !area.isEmpty else { return }
    try rasterizer.spend(work: 2 * area.width * area.height)
    for row in outer.rows(of: area) { isOpen += outer.isOpen[row] }
  }

  /// Whether anything within some bounds on the page may be seen.
  func shows(_ bounds: Rect, rasterizer: PageRasterizer) throws -> Bool {
    // A line has no area of its own, but still bounds one.
    let cells = cells(touching: bounds.outset(by: 1e-3))
    guard !cells.isEmpty else { return false }
    var looks = 0
    let shows = rows(of: cells).contains { row in
      let first = isOpen[row].firstIndex(of: true)
      looks += (first ?? row.upperBound) - row.lowerBound + 8
      return first != nil
    }
    try rasterizer.spend(work: 200 + 8 * Double(looks))
    return shows
  }

  /// Closes the cells in which a picture on the page has an alpha.
  mutating func close(where picture: Picture, within bounds: Rect, hasAlpha level: UInt32, rasterizer: PageRasterizer)
    throws
  {
    let cells = cells(touching: bounds)
    guard !cells.isEmpty else { return }
    let placed = Layer(picture, transform: toCells.then(.translation(-cells.minX, -cells.minY)))
    let bitmap = try rasterizer.render(Picture(placed), width: Int(cells.width), height: Int(cells.height))
    let rows = Array(rows(of: cells))
    bitmap.withPixels { pixels in
      isOpen.withUnsafeMutableBufferPointer { isOpen in
        for (y, row) in rows.enumerated() {
          for x in 0..<row.count where pixels[y * bitmap.width + x] >> 24 == level {
            isOpen[row.lowerBound + x] = false
          }
        }
      }
    }
  }

  private func cells(touching bounds: Rect) -> Rect {
    toCells.apply(bounds).outset(by: -1e-6).intersection(area).integral
  }

  private func rows(of cells: Rect) -> some Sequence<Range<Int>> {
    let (stride, left, count) = (Int(area.width), Int(cells.minX - area.minX), Int(cells.width))
    return (Int(cells.minY - area.minY)..<Int(cells.maxY - area.minY)).lazy.map {
      $0 * stride + left..<$0 * stride + left + count
    }
  }
}
