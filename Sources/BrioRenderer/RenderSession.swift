import BrioKernelInterface
import CSIMD
import Dispatch
import Synchronization

/// What all the surfaces of a frame share: the kernels, the threads' working memory and the caches.
final class RenderSession {
  let kernels: any Kernels
  let coverages: CoverageCache = CoverageCache()
  let arena: Arena = Arena()
  var effects: FrameCache<PlacedSurface> = FrameCache()
  var textures: FrameCache<Texture> = FrameCache()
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
    let threads: Int = min(workers.count, count, 1 + tiles / 2048)
    guard threads > 1 else {
      for index in 0..<count where !(heedsCancellation && Task.isCancelled) { job(index, workers[0]) }
      return
    }
    let next: Atomic<Int> = Atomic(0)
    withoutActuallyEscaping(job) { job in
      // Each thread has its own worker, and jobs write to places of their own.
      nonisolated(unsafe) let job: (Int, Worker) -> Void = job
      nonisolated(unsafe) let workers: [Worker] = workers
      DispatchQueue.concurrentPerform(iterations: threads) { [heedsCancellation] thread in
        while case let index = next.add(1, ordering: .relaxed).oldValue, index < count {
          job(index, workers[thread])
          // Only the calling thread is in the task, and it stops the others.
          if heedsCancellation, Task.isCancelled { next.store(count, ordering: .relaxed) }
        }
      }
    }
  }

  func endFrame() {
    coverages.endFrame()
    effects.endFrame()
    textures.endFrame()
    arena.reset()
  }

  /// Counts only the cores that this process may run on.
  private static let availableCores: Int = max(Int(brio_available_cores()), 1)
}

/// One thread's working memory.
final class Worker {
  let rasterizer: Rasterizer
  let bands: BandStack = BandStack()
  /// A band of a scene's depths and colours.
  var samples: ScratchBuffer<Tile> = ScratchBuffer()

  init(kernels: any Kernels) { rasterizer = Rasterizer(kernels: kernels) }
}
