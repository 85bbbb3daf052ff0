import BrioKernelInterface
import CSIMD
import Dispatch
import Synchronization

/// What all the surfaces of a frame share: the kernels, the threads' working memory and the caches.
final class RenderSession {
  let kernels: any Kernels
  let coverages = CoverageCache()
  /// For one frame.
  let arena = Arena(firstBlock: 16384)
  var meter = Meter(.unlimited)
  var effects = FrameCache<(surface: PlacedSurface, bill: Meter.Bill)>()
  var keptSteps = FrameCache<KeptSteps.History>()
  var isKeepingSteps: Bool = false
  var textures = FrameCache<Texture>()
  /// Decoded for this frame or the last. The meter counts this frame's.
  var images = FrameCache<Texture>()
  var imagesInUse: [Fingerprint: Texture] = [:]
  /// What the current part of the frame points to. It outlives the caches, which may be emptied at any time.
  var inUse: (surfaces: [Fingerprint: PlacedSurface], textures: [Fingerprint: Texture]) = ([:], [:])
  /// False while a filter graph runs, whose intermediate results no later frame needs.
  var keepsResults: Bool = true
  /// Whether to give up on the frame once the task that draws it is cancelled.
  var heedsCancellation: Bool = false
  private let workers: [Worker]

  init(kernels: any Kernels, threads: Int?) {
    self.kernels = kernels
    workers = (0..<min(max(threads ?? Self.availableCores, 1), 256)).map { _ in Worker(kernels: kernels) }
  }

  var threadCount: Int { workers.count }

  /// Runs independent jobs, on several threads if there is enough work to pay for waking them.
  ///
  /// - Parameter tiles: Roughly how many tiles the jobs touch in all.
  func run(jobs count: Int, tiles: Int, _ job: (Int, Worker) -> Void) {
    guard !meter.isSpent else { return }
    let threads = min(workers.count, count, 1 + tiles / 2048)
    guard threads > 1 else {
      for index in 0..<count where !(heedsCancellation && Task.isCancelled) { job(index, workers[0]) }
      return
    }
    let next = Atomic(0)
    withoutActuallyEscaping(job) { job in
      // Each thread has its own worker, and jobs write to places of their own.
      nonisolated(unsafe) let job = job
      nonisolated(unsafe) let workers = workers
      DispatchQueue.concurrentPerform(iterations: threads) { [heedsCancellation] thread in
        while case let index = next.add(1, ordering: .relaxed).oldValue, index < count {
          job(index, workers[thread])
          // Only the calling thread is in the task, and it stops the others.
          if heedsCancellation, Task.isCancelled { next.store(count, ordering: .relaxed) }
        }
      }
    }
  }

  /// Runs a part of the frame, and then lets go of the surfaces that it used.
  func part<Result>(_ body: () -> Result) -> (result: Result, bill: Meter.Bill) {
    let opening = meter.open()
    let outer: ([Fingerprint: PlacedSurface], [Fingerprint: Texture]) = inUse
    inUse = ([:], [:])
    let result = body()
    inUse = outer
    return (result, meter.close(opening))
  }

  /// Pixels for the caller to write, which count until the current part ends. Once the allowance is spent it is a small
  /// stand-in, and no job runs.
  func allocate(width: Int, height: Int) -> Bitmap {
    meter.hold(4 * Double(width) * Double(height))
    meter.spend(PaintingCost.freshPixel * Double(width) * Double(height))
    makeRoom()
    return meter.isSpent ? .standIn : Bitmap(uninitializedWidth: width, height: height)
  }

  /// Empties the caches if they do not fit beside what the frame holds and is about to take.
  func makeRoom(for bytes: Double = 0) {
    guard effects.bytes + textures.bytes + images.bytes + coverages.previousBytes + bytes > meter.left.bytes else {
      return
    }
    (effects, textures, images) = (FrameCache(), FrameCache(), FrameCache())
  }

  func endFrame() {
    coverages.endFrame()
    keptSteps.endFrame()
    effects.endFrame()
    textures.endFrame()
    images.endFrame()
    (inUse, imagesInUse) = (([:], [:]), [:])
    arena.reset()
  }

  /// Counts only the cores that this process may run on.
  private static let availableCores: Int = max(Int(brio_available_cores()), 1)
}

/// One thread's working memory.
final class Worker {
  let rasterizer: Rasterizer
  let bands = BandStack()
  /// A band of a scene's depths and colours.
  var samples = ScratchBuffer<Tile>()

  init(kernels: any Kernels) { rasterizer = Rasterizer(kernels: kernels) }
}

extension Bitmap {
  static var standIn: Bitmap { Bitmap(width: 8, height: 8) }

  package var byteCount: Double { 4 * Double(width * height) }
}
