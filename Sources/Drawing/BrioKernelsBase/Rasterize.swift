import BrioKernelInterface
import CSIMD

/// Exact-area rasterising with no sorting. Edges are cut into a piece for each pixel that they cross, and each piece is
/// added to its pixel's cell. Sixteen edges, and then sixteen pieces, are worked out at once, whatever their lengths.
extension RasterJob {
  func accumulate() {
    let size = SIMD2(4 * (bounds.maxX - bounds.minX), 4 * strips.count)
    withUnsafeTemporaryAllocation(of: Tile.self, capacity: 3 * PieceQueue.capacity / 16 + 1) { memory in
      let queue = PieceQueue(memory: memory.baseAddress.unsafelyUnwrapped, job: self)
      for first in stride(from: 0, to: edges.count, by: 16) {
        guard
          let walks = Walks(
            edges.baseAddress.unsafelyUnwrapped + first, count: edges.count - first, top: Float(4 * strips.lowerBound),
            width: Float(size.x), height: Float(size.y))
        else { continue }
        queue.add(walks, count: min(edges.count - first, 16))
      }
    }
  }
}

/// Sixteen edges, as ways through the pixels. Each is followed downward, and mirrored so that it runs to the right. Its
/// pixels then go one step right or down at a time, and the nth is where the line crosses the diagonal x + y = n + 1.
private struct Walks {
  /// The first pixel, and how far the last is from it.
  let column: Floats, row: Floats, lastRight: Floats, lastDown: Floats
  /// From the first pixel's corner.
  let startX: Floats, startY: Floats, endY: Floats
  let runPerRise: Floats, risePerRun: Floats, runPerStep: Floats
  /// -1 where it was mirrored, and -1 where the path runs up it; otherwise 1.
  let direction: Floats, winding: Floats
  let pieceCounts: Ints

  /// Keeps what lies in some rows. Nil if nothing does.
  @inline(__always)
  init?(_ edges: UnsafePointer<Edge>, count: Int, top: Float, width: Float, height: Float) {
    let (a, b, c, d) = (i_load(edges), i_load(edges + 4), i_load(edges + 8), i_load(edges + 12))
    let (xs, ys) = ((i_evens(a, b), i_evens(c, d)), (i_odds(a, b), i_odds(c, d)))
    @inline(__always) func floats(_ bits: Tile) -> Floats { Floats(lanes: f_from_bits(bits)) }
    let (fromX, toX) = (floats(i_evens(xs.0, xs.1)), floats(i_odds(xs.0, xs.1)))
    let (fromY, toY) = (floats(i_evens(ys.0, ys.1)), floats(i_odds(ys.0, ys.1)))
    let (upper, lower) = (fromY.atMost(toY).atLeast(Floats(top)), fromY.atLeast(toY).atMost(Floats(top + height)))
    let isKept = (upper < lower) & (.indices < Floats(Float(count)))
    guard !isKept.isZero else { return nil }

    let (goesDown, slope) = (fromY < toY, (toX - fromX) / (toY - fromY))
    let upperX = goesDown.select(fromX, toX) + (upper - fromY.atMost(toY)) * slope
    let lowerX = goesDown.select(toX, fromX) + (lower - fromY.atLeast(toY)) * slope
    @inline(__always) func pixel(_ place: Floats, of count: Float) -> Floats {
      Floats(place.clamped(0, Floats(count - 1)).truncated)
    }
    (column, row) = (pixel(upperX, of: width), pixel(upper - Floats(top), of: height))
    lastDown = pixel(lower - Floats(top), of: height) - row
    (direction, winding) = ((slope < 0).select(Floats(-1), 1), goesDown.select(1, Floats(-1)))
    // Rounding can put the ends of a sliver in the wrong order, and the walk would then leave the cells.
    lastRight = ((pixel(lowerX, of: width) - column) * direction).atLeast(0)
    startX = (upperX - column - 0.5) * direction + 0.5
    (startY, endY) = (upper - Floats(top) - row, lower - Floats(top) - row)
    runPerRise = slope.magnitude
    (risePerRun, runPerStep) = (1 / runPerRise.atLeast(1e-12), runPerRise / (runPerRise + 1))
    pieceCounts = (lastRight + lastDown + 1).truncated & isKept
  }
}

/// Numbers the pieces of some walks, works them out, and adds them to the cells.
private struct PieceQueue {
  /// What the piece after one needs to know of it.
  private typealias Piece = (nextRight: Floats, exit: Floats)

  static var capacity: Int { 256 }

  /// For each piece, 16 times its step plus its walk; and later its cell.
  private let entries: UnsafeMutablePointer<Int32>
  private let heights: UnsafeMutablePointer<Float>
  private let areas: UnsafeMutablePointer<Float>
  /// For each walk.
  private let pieceCounts: UnsafeMutablePointer<Int32>
  private let job: RasterJob

  @inline(__always)
  init(memory: UnsafeMutableRawPointer, job: RasterJob) {
    entries = memory.assumingMemoryBound(to: Int32.self)
    heights = (memory + 4 * Self.capacity).assumingMemoryBound(to: Float.self)
    areas = heights + Self.capacity
    pieceCounts = entries + 3 * Self.capacity
    self.job = job
  }

  @inline(__always)
  func add(_ walks: Walks, count walkCount: Int) {
    walks.pieceCounts.store(to: pieceCounts)
    var (count, before) = (0, Piece(nextRight: 0, exit: 0))
    for walk in 0..<walkCount {
      var (numbers, left) = (Floats.indices.truncated << 4 + Ints(Int32(walk)), Int(pieceCounts[walk]))
      repeat {
        // Sixteen numbers are always written, and the next walk's replace those that were too many.
        numbers.store(to: entries + count)
        (count, numbers, left) = (count + min(left, 16), numbers + 256, left - 16)
        if count >= Self.capacity - 16 {
          drain(Self.capacity - 16, of: walks, after: &before)
          count -= Self.capacity - 16
          Ints(loading: entries + (Self.capacity - 16)).store(to: entries)
        }
      } while left > 0
    }
    drain(count, of: walks, after: &before)
  }

  @inline(__always)
  private func drain(_ count: Int, of walks: Walks, after before: inout Piece) {
    for first in stride(from: 0, to: count, by: 16) { cut(walks, at: first, after: &before) }
    for index in 0..<count {
      let place = Int(entries[index])
      job.cells[place] += SIMD2(heights[index], areas[index])
      job.touched[place >> 4] = 255
    }
  }

  @inline(__always)
  private func cut(_ walks: Walks, at first: Int, after before: inout Piece) {
    let numbers = Ints(loading: entries + first)
    let (walk, step) = (numbers & 15, Floats(numbers >> 4))
    let (x, y, isFirst) = (walks.startX[walk], walks.startY[walk], numbers < 16)
    let crossing = (step + 2 - x - y) * walks.runPerStep[walk] + x
    let nextRight = Floats(crossing.truncated).clamped(
      (step + 1 - walks.lastDown[walk]).atLeast(0), (step + 1).atMost(walks.lastRight[walk]))
    let right = isFirst.select(0, nextRight.delayed(after: before.nextRight))
    let down = step - right
    // A piece that is followed by the one below it ends exactly there, so a row's heights add up whatever the rounding.
    let side = ((nextRight - x) * walks.risePerRun[walk] + y).clamped(down.atLeast(y), down + 1)
    let exit = (right < nextRight).select(side, down + 1).atMost(walks.endY[walk])
    let entry = isFirst.select(y, exit.delayed(after: before.exit))
    before = (nextRight, exit)

    let (height, direction) = ((exit - entry) * walks.winding[walk], walks.direction[walk])
    let offCentre = ((entry + exit) * 0.5 - y) * walks.runPerRise[walk] + (x - 0.5 - right)
    i_store(heights + first, f_to_bits(height.lanes))
    i_store(areas + first, f_to_bits((height * (offCentre.clamped(-0.5, 0.5) * direction + 0.5)).lanes))
    let (column, row) = ((right * direction + walks.column[walk]).truncated, (down + walks.row[walk]).truncated)
    let width = Ints(Int32(4 * (job.bounds.maxX - job.bounds.minX)))
    ((row & -4) * width + (column & -4) << 2 + (row & 3) << 2 + column & 3).store(to: entries + first)
  }
}
