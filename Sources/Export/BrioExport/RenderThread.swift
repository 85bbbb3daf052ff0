import Foundation

/// A thread that runs one rendering. Rasterising and waiting for an encoder both block, which neither the main actor
/// nor Swift's small shared pool of threads can afford. As a task executor it keeps cancellation working, and lets
/// the loop await a source without leaving the thread unless the source needs it to.
package final class RenderThread: TaskExecutor, @unchecked Sendable {
  /// Guards the other properties.
  private let condition = NSCondition()
  private var jobs: [UnownedJob] = []
  private var isFinished: Bool = false

  /// Runs `work`, and the nonisolated functions that it calls, on a new thread.
  @concurrent
  package static func run<Result: Sendable>(_ work: () async throws -> Result) async throws -> Result {
    let executor = RenderThread()
    let thread = Thread { executor.runJobs() }
    thread.stackSize = 16 << 20
    thread.start()
    defer { executor.update { executor.isFinished = true } }
    return try await withTaskExecutorPreference(executor) {
      // Foundation may drop a name that is set before `start` has returned and the thread is running.
      thread.name = "brio.render"
      return try await work()
    }
  }

  package func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    update { jobs.append(job) }
  }

  private func update(_ change: () -> Void) {
    condition.lock()
    change()
    condition.signal()
    condition.unlock()
  }

  private func runJobs() {
    while let job = nextJob() { job.runSynchronously(on: asUnownedTaskExecutor()) }
  }

  private func nextJob() -> UnownedJob? {
    condition.lock()
    defer { condition.unlock() }
    while jobs.isEmpty, !isFinished { condition.wait() }
    return jobs.isEmpty ? nil : jobs.removeFirst()
  }
}
