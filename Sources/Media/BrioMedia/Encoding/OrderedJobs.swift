import Dispatch
import Synchronization

/// Runs a bounded number of jobs on other threads and hands their results back in the order they were submitted.
final class OrderedJobs<Output: Sendable> {
  private final class Job: Sendable {
    let isDone = DispatchSemaphore(value: 0)
    let result = Mutex<Result<Output, any Error>>(.failure(CancellationError()))
  }

  /// Serial queues get threads of their own, whereas a concurrent one would take them from Swift's cooperative pool.
  private let lanes: [DispatchQueue]
  private let capacity: Int
  private var pending: [Job] = []
  private var submittedCount: Int = 0

  /// With one thread, jobs also run in order.
  init(threads: Int) {
    // Each job holds a frame, so memory sets the bound on a machine with many cores.
    lanes = (0..<min(threads, 8)).map { _ in DispatchQueue(label: "brio.encode") }
    capacity = lanes.count + 2
  }

  /// Starts a job. If too many are under way, first waits for the oldest and passes its result to `deliver`.
  func submit(_ work: @escaping @Sendable () throws -> Output, deliver: (Output) throws -> Void) throws {
    if pending.count == capacity { try deliver(takeOldest()) }
    let job = Job()
    pending.append(job)
    lanes[submittedCount % lanes.count].async {
      let result = Result(catching: work)
      job.result.withLock { $0 = result }
      job.isDone.signal()
    }
    submittedCount += 1
  }

  func drain(deliver: (Output) throws -> Void) throws {
    while !pending.isEmpty { try deliver(takeOldest()) }
  }

  /// Waits for the jobs under way and drops their results.
  func abandon() {
    for job in pending { job.isDone.wait() }
    pending = []
  }

  private func takeOldest() throws -> Output {
    while pending[0].isDone.wait(timeout: .now() + .milliseconds(50)) == .timedOut { try Task.checkCancellation() }
    return try pending.removeFirst().result.withLock { $0 }.get()
  }
}
