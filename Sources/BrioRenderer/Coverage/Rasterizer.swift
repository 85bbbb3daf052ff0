import BrioKernelInterface

/// Turns outlines into coverage: strokes, flattens and clips them, and feeds the edges to the kernel.
final class Rasterizer {
  /// How far, in pixels, a chord may lie from its curve.
  private static let tolerance: Double = 0.1
  /// Tall shapes are done a few strips at a time, which keeps the accumulators in the second-level cache.
  private static let tilesPerJob: Int = 4096

  private let kernels: any Kernels
  private var stroker: Stroker = Stroker()
  private var polygons: Polygons = Polygons()
  private var edges: ScratchBuffer<Edge> = ScratchBuffer()
  private var edgeCount: Int = 0
  private var areas: ScratchBuffer<SIMD16<Float>> = ScratchBuffer()
  private var windings: ScratchBuffer<SIMD4<Float>> = ScratchBuffer()
  private var touched: ScratchBuffer<UInt64> = ScratchBuffer()
  private var runStarts: ScratchBuffer<Int32> = ScratchBuffer()
  private var runs: ScratchBuffer<Coverage.Run> = ScratchBuffer()
  private var alphas: ScratchBuffer<AlphaTile> = ScratchBuffer()

  init(kernels: any Kernels) { self.kernels = kernels }

  /// The caller owns the result's memory.
  func coverage(of outline: Outline, transform: Affine, surface: TileRect) -> Coverage {
    let window: Rect = surface.pixels
    var rule: FillRule = .nonZero
    polygons.removeAll()
    switch outline.style {
    case .fill(let fillRule):
      rule = fillRule
      polygons.addFill(of: outline.path, transform: transform, tolerance: Self.tolerance, window: window)
    case .stroke(let pen):
      guard let inverse = transform.inverse else { return .empty }
      let tolerance: Double = Self.tolerance / transform.maximumScale
      stroker.stroke(outline.path, with: pen, tolerance: tolerance, window: inverse.apply(window), into: &polygons)
      polygons.apply(transform)
    }
    let extent: Rect = polygons.bounds
    let bounds: TileRect = TileRect(covering: extent.intersection(window))
    guard !bounds.isEmpty else { return .empty }
    collectEdges(in: bounds.pixels, needsClipping: !window.contains(extent))
    return rasterize(bounds: bounds, rule: rule)
  }

  private func collectEdges(in box: Rect, needsClipping: Bool) {
    edges.reserve(polygons.points.count * (needsClipping ? 2 : 1))
    edgeCount = 0
    let origin: Point = Point(box.minX, box.minY)
    let size: Point = Point(box.width, box.height)
    polygons.points.withUnsafeBufferPointer { points in
      var start: Int = 0
      for end in polygons.ends {
        var from: Point = points[end - 1] - origin
        for index in start..<end {
          let to: Point = points[index] - origin
          if needsClipping { addClippedEdge(from, to, size: size) } else { addEdge(from, to) }
          from = to
        }
        start = end
      }
    }
  }

  @inline(__always)
  private func addEdge(_ from: Point, _ to: Point) {
    let goesDown: Bool = from.y < to.y
    let top: Point = goesDown ? from : to
    let bottom: Point = goesDown ? to : from
    let edge: Edge = Edge(
      topX: Float(top.x), topY: Float(top.y), bottomX: Float(bottom.x), bottomY: Float(bottom.y),
      winding: goesDown ? 1 : -1)
    // A level edge covers nothing. The test also drops any edge with a NaN.
    guard edge.bottomY - edge.topY + (edge.topX + edge.bottomX) * 0 > 1e-7 else { return }
    edges.start[edgeCount] = edge
    edgeCount += 1
  }

  /// What lies left of the box still winds around it, and is moved onto its side. The rest cannot matter.
  private func addClippedEdge(_ from: Point, _ to: Point, size: Point) {
    guard max(from.y, to.y) > 0, min(from.y, to.y) < size.y, min(from.x, to.x) < size.x, from.y != to.y else { return }
    func withinRows(_ point: Point) -> Point {
      let y: Double = min(max(point.y, 0), size.y)
      return y == point.y ? point : Point(from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)), y)
    }
    let first: Point = withinRows(from)
    let last: Point = withinRows(to)
    func withinColumns(_ point: Point) -> Point {
      let x: Double = min(max(point.x, 0), size.x)
      guard x != point.x else { return point }
      return Point(x, first.y + (last.y - first.y) * ((x - first.x) / (last.x - first.x)).clampedToUnit)
    }
    guard max(first.x, last.x) > 0 else { return addEdge(Point(0, first.y), Point(0, last.y)) }
    guard min(first.x, last.x) < size.x else { return }
    let entry: Point = withinColumns(first)
    let exit: Point = withinColumns(last)
    addEdge(entry, exit)
    if first.x < 0 { addEdge(Point(0, first.y), entry) } else if last.x < 0 { addEdge(exit, Point(0, last.y)) }
  }

  private func rasterize(bounds: TileRect, rule: FillRule) -> Coverage {
    let stripsPerJob: Int = min(max(Self.tilesPerJob / bounds.width, 4), bounds.height)
    let tiles: Int = stripsPerJob * bounds.width
    areas.reserve(tiles)
    windings.reserve(tiles)
    touched.reserve(stripsPerJob * (bounds.width / 64 + 1))
    runStarts.reserve(bounds.height + 1)
    var output: RasterOutput = RasterOutput(
      runStarts: runStarts.start, runs: runs.start, alphas: alphas.start, runCount: 0, alphaCount: 0)
    for first in stride(from: 0, to: bounds.height, by: stripsPerJob) {
      runs.reserve(output.runCount + tiles)
      alphas.reserve(output.alphaCount + tiles + 1)
      output.runs = runs.start
      output.alphas = alphas.start
      let job: RasterJob = RasterJob(
        edges: UnsafeBufferPointer(start: edges.start, count: edgeCount), rule: rule, bounds: bounds,
        strips: first..<min(first + stripsPerJob, bounds.height), areas: areas.start, windings: windings.start,
        touched: touched.start)
      kernels.rasterize(job, into: &output)
    }
    return Coverage(copying: output, bounds: bounds)
  }
}
