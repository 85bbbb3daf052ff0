import BrioKernelInterface

extension TileRect {
  /// Holds no tile: the identity of `union`.
  static var null: TileRect { TileRect(minX: 1 << 30, minY: 1 << 30, maxX: -1 << 30, maxY: -1 << 30) }

  /// The tiles that a rectangle of pixels touches. It must lie within a surface.
  init(covering rect: Rect) {
    guard !rect.isEmpty else {
      self = .null
      return
    }
    func roundedUp(_ value: Double) -> Int { Int(value) + (Double(Int(value)) < value ? 1 : 0) }
    self.init(
      minX: Int(rect.minX) >> 2, minY: Int(rect.minY) >> 2,
      maxX: (roundedUp(rect.maxX) + 3) >> 2, maxY: (roundedUp(rect.maxY) + 3) >> 2)
  }

  var isEmpty: Bool { minX >= maxX || minY >= maxY }
  var width: Int { maxX - minX }
  var height: Int { maxY - minY }
  var count: Int { isEmpty ? 0 : width * height }

  var pixels: Rect {
    Rect(minX: Double(4 * minX), minY: Double(4 * minY), maxX: Double(4 * maxX), maxY: Double(4 * maxY))
  }

  func intersection(_ other: TileRect) -> TileRect {
    TileRect(
      minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY)
    )
  }

  func union(_ other: TileRect) -> TileRect {
    guard !other.isEmpty else { return self }
    return TileRect(
      minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY)
    )
  }

  /// Visits what lies left and right of some columns, where there is anything.
  @inline(__always)
  func forEachPart(outside columns: Range<Int>, _ visit: (TileRect) -> Void) {
    let (left, right) = (min(maxX, columns.lowerBound), max(minX, columns.upperBound))
    if minX < left, minY < maxY { visit(TileRect(minX: minX, minY: minY, maxX: left, maxY: maxY)) }
    if right < maxX, minY < maxY { visit(TileRect(minX: right, minY: minY, maxX: maxX, maxY: maxY)) }
  }

  /// A band is composited in one go, while it is in cache.
  static var stripsPerBand: Int { 4 }

  /// The bands that this touches.
  var bands: Range<Int> { isEmpty ? 0..<0 : minY / Self.stripsPerBand..<(maxY - 1) / Self.stripsPerBand + 1 }

  func part(inBand band: Int) -> TileRect {
    TileRect(
      minX: minX, minY: max(minY, band * Self.stripsPerBand), maxX: maxX,
      maxY: min(maxY, (band + 1) * Self.stripsPerBand))
  }
}

extension Coverage {
  /// The part of `area` between the first and the last run of its strips.
  func extent(in area: TileRect) -> TileRect {
    let common = area.intersection(bounds)
    guard !common.isEmpty else { return .null }
    var extent: TileRect = .null
    for y in common.minY..<common.maxY {
      let runs = runs(inStrip: y)
      guard let first = runs.first, let last = runs.last else { continue }
      extent = extent.union(TileRect(minX: Int(first.start), minY: y, maxX: Int(last.end), maxY: y + 1))
    }
    return extent.intersection(common)
  }

  /// Columns of `area` that are wholly covered in all its strips: what the longest such run of each has in common.
  func solidColumns(in area: TileRect) -> Range<Int> {
    var (start, end) = (area.minX, area.maxX)
    for y in area.minY..<area.maxY {
      var longest = (start: 0, end: 0)
      for run in runs(inStrip: y) where run.kind == .solid {
        let common = (start: max(start, Int(run.start)), end: min(end, Int(run.end)))
        if common.end - common.start > longest.end - longest.start { longest = common }
      }
      (start, end) = longest
      if start == end { break }
    }
    return start..<end
  }
}
