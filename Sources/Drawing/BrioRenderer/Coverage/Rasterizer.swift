import BrioKernelInterface

/// Turns outlines into coverage: strokes, flattens and clips them, and feeds the edges to the kernel.
final class Rasterizer {
  /// How far, in pixels, a chord may lie from its curve.
  static let tolerance: Double = 0.1
  /// Tall shapes are done a few strips at a time, which keeps the accumulators in the second-level cache.
  private static let tilesPerJob: Int = 2048

  /// The working memory of a larger shape is given back at once.
  private static let mostIdleBytes: Double = 16e6

  private let kernels: any Kernels
  private var stroker = Stroker()
  private var polygons = Polygons()
  private var edges = ScratchBuffer<Edge>()
  private var edgeCount: Int = 0
  private var cells = ScratchBuffer<SIMD2<Float>>()
  private var touched = ScratchBuffer<UInt8>()
  private var runStarts = ScratchBuffer<Int32>()
  private var runs = ScratchBuffer<Coverage.Run>()
  private var alphas = ScratchBuffer<AlphaTile>()

  init(kernels: any Kernels) { self.kernels = kernels }

  /// The caller owns the result's memory. If it would take more than is left, it is empty and its cost shows that.
  func coverage(of outline: Outline, transform: Affine, surface: TileRect, within left: Meter.Cost)
    -> (Coverage, CoverageSize)
  {
    var size = CoverageSize()
    let coverage = coverage(of: outline, transform: transform, window: surface.pixels, left: left, &size)
    if size.scratchBytes > left.bytes { size.cost.bytes = size.scratchBytes }
    if size.scratchBytes > Self.mostIdleBytes {
      (stroker, polygons) = (Stroker(), Polygons())
      edges = ScratchBuffer()
    }
    return (coverage, size)
  }

  private func coverage(
    of outline: Outline, transform: Affine, window: Rect, left: Meter.Cost, _ size: inout CoverageSize
  ) -> Coverage {
    func fits(work: Double, points: Int) -> Bool {
      size.cost.work += work
      size.scratchBytes = max(size.scratchBytes, PaintingCost.bytesOfPoint * Double(points))
      return size.cost.work <= left.work && size.scratchBytes <= left.bytes
    }
    let segments = outline.path.verbs.count
    guard fits(work: PaintingCost.segment * Double(segments), points: segments) else { return .empty }
    polygons.mostPoints = Int(min(left.bytes / PaintingCost.bytesOfPoint, 1e15))
    polygons.removeAll()
    // Measuring a path for its dashes flattens it once more.
    if case .stroke(let pen) = outline.style, !pen.dashes.isEmpty,
      !fits(work: 4000 * Double(segments + pen.dashes.count), points: 3 * segments)
    {
      return .empty
    }
    let rule = polygons.add(outline, transform: transform, tolerance: Self.tolerance, window: window, stroker: &stroker)
    let points = polygons.points.count
    let flattening =
      PaintingCost.point * Double(points) + 4 * PaintingCost.segment * Double(polygons.ends.count)
    guard fits(work: flattening, points: points) else { return .empty }
    let extent = polygons.bounds
    let bounds = TileRect(covering: extent.intersection(window))
    guard !bounds.isEmpty else { return .empty }
    let travel = collectEdges(in: bounds.pixels, needsClipping: !window.contains(extent))
    let (across, down) = (travel.x, travel.y)
    if outline.isCrisp {
      let stairs = edgeCount + Int(min(across, down)) + edgeCount
      guard fits(work: PaintingCost.run * down + PaintingCost.point * Double(stairs), points: stairs / 2) else {
        return .empty
      }
      snapEdges(capacity: stairs)
    }
    // Each job looks at every edge.
    let visits = Double(edgeCount) * Double(bounds.height / stripsPerJob(in: bounds))
    let crossings = (across + down) / 4 + Double(edgeCount + bounds.height)
    guard fits(work: PaintingCost.crossing * crossings + 15 * visits, points: 0) else { return .empty }
    return rasterize(bounds: bounds, rule: rule, &size)
  }

  /// Replaces each edge with upright ones between pixels, which leave every pixel on the side that its centre is on.
  private func snapEdges(capacity: Int) {
    // An edge through a centre moves right or down, as in Chromium and resvg.
    func snapped(_ place: Float) -> Float { (place + 0.5).rounded(.down) }
    let sloping: [Edge] = Array(UnsafeBufferPointer(start: edges.start, count: edgeCount))
    edges.reserve(capacity)
    edgeCount = 0
    for edge in sloping {
      let goesDown = edge.y < edge.w
      let (top, bottom) = goesDown ? (edge.lowHalf, edge.highHalf) : (edge.highHalf, edge.lowHalf)
      let slope = (bottom.x - top.x) / (bottom.y - top.y)
      var stair = (x: Float.nan, top: Float(0))
      for row in stride(from: snapped(top.y), to: snapped(bottom.y), by: 1) {
        let x = snapped(top.x + (row + 0.5 - top.y) * slope)
        if x != stair.x {
          (edgeCount, stair) = (edgeCount + 1, (x, row))
          edges.reserve(edgeCount + 15)
        }
        edges.start[edgeCount - 1] = goesDown ? Edge(x, stair.top, x, row + 1) : Edge(x, row + 1, x, stair.top)
      }
    }
  }

  private func stripsPerJob(in bounds: TileRect) -> Int { min(max(Self.tilesPerJob / bounds.width, 4), bounds.height) }

  /// Returns how far they go across and down in all.
  private func collectEdges(in box: Rect, needsClipping: Bool) -> Point {
    edges.reserve(polygons.points.count * (needsClipping ? 2 : 1) + 15)
    var writer = EdgeWriter(edges: edges.start)
    writer.add(polygons, in: box, needsClipping: needsClipping)
    edgeCount = writer.count
    return writer.travel
  }

  private func rasterize(bounds: TileRect, rule: FillRule, _ size: inout CoverageSize) -> Coverage {
    let stripsPerJob = stripsPerJob(in: bounds)
    let tiles = stripsPerJob * bounds.width
    cells.reserve(16 * tiles)
    touched.reserve(tiles + 64)
    runStarts.reserve(bounds.height + 1)
    var output = RasterOutput(
      runStarts: runStarts.start, runs: runs.start, alphas: alphas.start, runCount: 0, alphaCount: 0)
    for first in stride(from: 0, to: bounds.height, by: stripsPerJob) {
      runs.reserve(output.runCount + tiles)
      alphas.reserve(output.alphaCount + tiles + 1)
      output.runs = runs.start
      output.alphas = alphas.start
      let job = RasterJob(
        edges: UnsafeBufferPointer(start: edges.start, count: edgeCount), rule: rule, bounds: bounds,
        strips: first..<min(first + stripsPerJob, bounds.height), cells: cells.start, touched: touched.start)
      kernels.rasterize(job, into: &output)
    }
    for run in UnsafeBufferPointer(start: output.runs, count: output.runCount) {
      size.tiles += Int(run.end - run.start)
    }
    (size.runs, size.strips) = (output.runCount + output.alphaCount / 2, bounds.height)
    size.cost.bytes = Double(
      output.alphaCount * MemoryLayout<AlphaTile>.stride + output.runCount * MemoryLayout<Coverage.Run>.stride
        + 4 * bounds.height)
    size.cost.work += 10 * size.cost.bytes
    return Coverage(copying: output, bounds: bounds)
  }
}
