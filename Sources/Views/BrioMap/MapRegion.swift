import BrioGeometry

/// A rectangle on a map, which may lie across longitude 180.
public struct MapRegion: Hashable, Sendable {
  /// In Mercator's units, starting within the unit square.
  let rect: Rect

  init(_ rect: Rect) { self.rect = rect.offset(by: Point(-rect.minX.rounded(.down), 0)) }

  /// The narrowest region around coordinates, whichever way round the Earth that is. Nil if none is finite.
  public init?(enclosing coordinates: [Coordinate]) {
    self.init(
      enclosing: coordinates.compactMap(Mercator.point).map { MapRegion(Rect(x: $0.x, y: $0.y, width: 0, height: 0)) })
  }

  /// The narrowest region around others, whichever way round the Earth that is. Nil if there are none.
  public init?(enclosing regions: [MapRegion]) {
    let rects = regions.map(\.rect).sorted { $0.minX < $1.minX }
    guard let first = rects.first else { return nil }
    var whole = rects.reduce(first) { $0.union($1) }
    // What is left out is the widest gap.
    var (reach, widest): (Double, Double) = (whole.maxX - 1, 0)
    for rect in rects {
      if rect.minX - reach > widest { (widest, whole.minX, whole.maxX) = (rect.minX - reach, rect.minX, reach + 1) }
      reach = max(reach, rect.maxX)
    }
    whole.maxX = min(max(whole.maxX, whole.minX), whole.minX + 1)
    self.init(whole)
  }

  /// The middle as it is drawn.
  public var center: Coordinate { Mercator.coordinate(rect.center) }
}
