import BrioKernelInterface

/// The coverage of this frame's shapes, by geometry and transform, taken over from the last frame where it can be.
/// A change of colour or opacity therefore rasterises nothing.
final class CoverageCache {
  private struct Request {
    let slot: Int
    let outline: Outline
    let transform: Affine
    let surface: TileRect
  }

  /// By slot. A slot is empty until `rasterizeRequests` has run.
  private(set) var current: [Coverage] = []
  private var currentSlots: FingerprintIndex = FingerprintIndex()
  private var previous: [Coverage] = []
  private var previousSlots: FingerprintIndex = FingerprintIndex()
  private var requests: [Request] = []
  private var requestedTiles: Int = 0

  deinit { for coverage in current + previous { coverage.deallocate() } }

  func slot(for outline: Outline, transform: Affine, area: TileRect, surface: TileRect) -> Int {
    var key: Fingerprint = outline.fingerprint
    key.add(transform)
    key.add(surface.maxX, surface.maxY)
    if let slot = currentSlots[key] { return slot }
    let slot: Int = current.count
    currentSlots.set(slot, for: key)
    if let old = previousSlots[key] {
      current.append(previous[old])
      previous[old] = .empty
    } else {
      current.append(.empty)
      requests.append(Request(slot: slot, outline: outline, transform: transform, surface: surface))
      // An edge tile costs about as much as compositing a dozen.
      requestedTiles += 24 * max(area.width + area.height, 0)
    }
    return slot
  }

  func rasterizeRequests(in session: RenderSession) {
    let batch: Int = min(requests.count / 64 + 1, 32)
    current.withUnsafeMutableBufferPointer { [requests] buffer in
      let slots: UnsafeMutableBufferPointer<Coverage> = buffer
      session.run(jobs: (requests.count + batch - 1) / batch, tiles: requestedTiles) { job, worker in
        for request in requests[job * batch..<min((job + 1) * batch, requests.count)] {
          slots[request.slot] = worker.rasterizer.coverage(
            of: request.outline, transform: request.transform, surface: request.surface)
        }
      }
    }
    requests.removeAll(keepingCapacity: true)
    requestedTiles = 0
  }

  func endFrame() {
    for coverage in previous { coverage.deallocate() }
    swap(&current, &previous)
    current.removeAll(keepingCapacity: true)
    previousSlots = currentSlots
    currentSlots = FingerprintIndex(capacity: previous.count)
  }
}

extension Coverage {
  /// Has no strips, so its pointers are never followed.
  static var empty: Coverage {
    let nowhere: OpaquePointer = OpaquePointer(bitPattern: 64).unsafelyUnwrapped
    return Coverage(
      bounds: .null, runStarts: UnsafePointer(nowhere), runs: UnsafePointer(nowhere), alphas: UnsafePointer(nowhere))
  }

  /// Packs the output into one allocation, which starts with the alphas.
  init(copying output: RasterOutput, bounds: TileRect) {
    let runsOffset: Int = output.alphaCount * MemoryLayout<AlphaTile>.stride
    let startsOffset: Int = runsOffset + output.runCount * MemoryLayout<Run>.stride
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
