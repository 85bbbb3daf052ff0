import BrioKernelInterface

extension Plan {
  /// A graph runs on this surface's pixel grid, or on one as fine that turns with the content.
  func addFiltered(_ content: Picture, through graph: FilterGraph, _ context: Context) {
    let scales: Point = context.transform.axisScales
    let isUpright: Bool = context.transform.isAxisAligned && context.transform.a > 0 && context.transform.d > 0
    let toFine: Affine = isUpright ? context.transform : .scale(scales.x, scales.y)
    guard let toContent = context.transform.inverse else { return }
    let seen: Rect = toContent.apply(pixelBounds)
    let region: Rect = toFine.apply(graph.area(neededFor: seen))
    guard !region.isEmpty else { return }
    let reduction: Double = reduction(forWidth: region.width, height: region.height)
    let grid: Rect = Affine.scale(1 / reduction, 1 / reduction).apply(region).outset(by: -1e-6).integral
    guard max(grid.width, grid.height) <= Double(Renderer.maximumSide), !grid.isEmpty else { return }
    let toGrid: Affine = toFine.then(.scale(1 / reduction, 1 / reduction)).then(.translation(-grid.minX, -grid.minY))
    guard let placement = toGrid.inverse else { return }

    var key: Fingerprint = content.fingerprint
    key.add(graph.fingerprint)
    key.add(toGrid)
    key.add(grid.width, grid.height)
    let surface: PlacedSurface = session.cachedSurface(for: key) {
      let run: FilterRun = FilterRun(
        graph, content: content, toGrid: toGrid, width: Int(grid.width), height: Int(grid.height), like: session)
      return PlacedSurface(bitmap: run.result(), placement: placement)
    }
    add(surface, key: key, toPixels: context.transform, context)
  }
}

extension FilterGraph {
  /// The part of the region that can have a bearing on what is seen.
  func area(neededFor seen: Rect) -> Rect {
    guard seen.intersects(region) else { return .null }
    var area: Rect = seen.outset(by: max(seen.width, seen.height) / 50)
    for node in nodes {
      switch node.operation {
      case .effect(let filter):
        let reach: Rect = filter.bounds(around: Rect(width: 0, height: 0))
        area = area.outset(x: max(-reach.minX, reach.maxX), y: max(-reach.minY, reach.maxY))
      case .offset(let reach), .pixels(.morphology(let reach, _)), .pixels(.displacement(let reach, _)):
        area = area.outset(x: abs(reach.x), y: abs(reach.y))
      case .tile:
        return region
      default:
        break
      }
    }
    return area.intersection(region)
  }
}
