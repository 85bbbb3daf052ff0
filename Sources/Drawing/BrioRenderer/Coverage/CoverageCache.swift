import BrioKernelInterface
import Synchronization

/// The coverage of this frame's shapes, by geometry and transform, taken over from the last frame where it can be.
/// A change of colour or opacity therefore rasterises nothing.
final class CoverageCache {
  private struct Request {
    let slot: Int
    let outline: Outline
    let transform: Affine
    let surface: TileRect
  }

  /// A shape keeps its slot for as long as each frame uses it. A slot is empty until `rasterizeRequests` has run.
  private(set) var bySlot: [Coverage] = []
  private(set) var sizes: [CoverageSize] = []
  /// Of the shapes that the last frame used.
  private(set) var previousBytes: Double = 0
  /// The slots that unfinished plans have asked for.
  private(set) var uses: [Int] = []
  private var slots = FingerprintIndex()
  private var held: [(slot: Int, key: Fingerprint)] = []
  private var freeSlots: [Int] = []
  private var billCount: Int = 0
  private var billsOfEarlierFrames: Int = 0
  private var requests: [Request] = []
  private var requestedTiles: Int = 0

  deinit { for (slot, _) in held { bySlot[slot].deallocate() } }

  /// The key stands for the coverage in any frame.
  func slot(for outline: Outline, transform: Affine, area: TileRect, surface: TileRect) -> (slot: Int, key: Fingerprint)
  {
    var key = outline.fingerprint
    key.add(transform)
    key.add(surface.maxX, surface.maxY)
    if let slot = slots[key] {
      uses.append(slot)
      return (slot, key)
    }
    let slot = freeSlots.popLast() ?? bySlot.count
    if slot == bySlot.count {
      bySlot.append(.empty)
      sizes.append(CoverageSize())
    }
    slots.set(slot, for: key)
    held.append((slot, key))
    uses.append(slot)
    requests.append(Request(slot: slot, outline: outline, transform: transform, surface: surface))
    // An edge tile costs about as much as compositing a dozen.
    requestedTiles += 24 * max(area.width + area.height, 0)
    return (slot, key)
  }

  /// For slots that this frame or the last has used.
  func useAgain(_ slots: [Int]) { uses += slots }

  /// Charges a plan for its shapes, each once, whether they were rasterised for it or not.
  func bill(usesFrom first: Int, to meter: inout Meter) {
    billCount += 1
    var (sum, scratch): (Meter.Cost, Double) = (Meter.Cost(), 0)
    for slot in uses[first...] where sizes[slot].lastBill != billCount {
      let size = sizes[slot]
      if size.lastBill < 0 { meter.unbilled += Meter.Cost(work: -size.cost.work, bytes: -size.cost.bytes) }
      sizes[slot].lastBill = billCount
      sum += size.cost
      scratch = max(scratch, size.scratchBytes)
    }
    uses.removeLast(uses.count - first)
    meter.spend(sum.work, keeping: sum.bytes)
    meter.borrow(scratch)
  }

  func rasterizeRequests(in session: RenderSession) {
    guard !requests.isEmpty else { return }
    let batch = session.threadCount == 1 ? 32 : min(requests.count / 64 + 1, 32)
    let allowed = session.meter.left
    let taken = Mutex(Meter.Cost())
    bySlot.withUnsafeMutableBufferPointer { [requests] coverageBuffer in
      sizes.withUnsafeMutableBufferPointer { sizeBuffer in
        let (slots, sizes) = (coverageBuffer, sizeBuffer)
        session.run(jobs: (requests.count + batch - 1) / batch, tiles: requestedTiles) { job, worker in
          let before = taken.withLock { $0 }
          var own = Meter.Cost()
          for request in requests[job * batch..<min((job + 1) * batch, requests.count)] {
            let left = Meter.Cost(
              work: allowed.work - before.work - own.work, bytes: allowed.bytes - before.bytes - own.bytes)
            guard left.work >= 0, left.bytes >= 0 else { break }
            (slots[request.slot], sizes[request.slot]) = worker.rasterizer.coverage(
              of: request.outline, transform: request.transform, surface: request.surface, within: left)
            sizes[request.slot].lastBill = -1
            own += sizes[request.slot].cost
          }
          taken.withLock { $0 += own }
        }
      }
    }
    session.meter.unbilled += taken.withLock { $0 }
    session.meter.spend(0)
    requests.removeAll(keepingCapacity: true)
    requestedTiles = 0
  }

  /// Lets go of the shapes that the frame has not used.
  func endFrame() {
    var (count, bytes) = (0, 0.0)
    for index in held.indices {
      let (slot, key) = held[index]
      if sizes[slot].lastBill > billsOfEarlierFrames {
        (held[count], count, bytes) = ((slot, key), count + 1, bytes + sizes[slot].cost.bytes)
      } else {
        bySlot[slot].deallocate()
        (bySlot[slot], sizes[slot]) = (.empty, CoverageSize())
        slots.remove(key)
        freeSlots.append(slot)
      }
    }
    held.removeLast(held.count - count)
    (previousBytes, billsOfEarlierFrames) = (bytes, billCount)
  }
}

/// What a coverage took to make, and what drawing through it takes.
struct CoverageSize {
  var cost = Meter.Cost()
  var scratchBytes: Double = 0
  var tiles: Int = 0
  var runs: Int = 0
  var strips: Int = 0
  /// The number of the last bill that it was on, or -1 while it counts as `Meter.unbilled`.
  fileprivate(set) var lastBill: Int = 0
}

extension Coverage {
  /// Has no strips, so its pointers are never followed.
  static var empty: Coverage {
    let nowhere = OpaquePointer(bitPattern: 64).unsafelyUnwrapped
    return Coverage(
      bounds: .null, runStarts: UnsafePointer(nowhere), runs: UnsafePointer(nowhere), alphas: UnsafePointer(nowhere))
  }

  /// Packs the output into one allocation, which starts with the alphas.
  init(copying output: RasterOutput, bounds: TileRect) {
    let runsOffset = output.alphaCount * MemoryLayout<AlphaTile>.stride
    let startsOffset = runsOffset + output.runCount * MemoryLayout<Run>.stride
    let memory: UnsafeMutableRawPointer = .allocate(byteCount: startsOffset + 4 * (bounds.height + 1), alignment: 16)
    self.init(
      bounds: bounds,
      runStarts: (memory + startsOffset).initializeMemory(
        as: Int32.self, from: output.runStarts, count: bounds.height + 1),
      runs: (memory + runsOffset).initializeMemory(as: Run.self, from: output.runs, count: output.runCount),
      alphas: memory.initializeMemory(as: AlphaTile.self, from: output.alphas, count: output.alphaCount))
  }

  fileprivate func deallocate() {
    if !bounds.isEmpty { alphas.deallocate() }
  }
}
