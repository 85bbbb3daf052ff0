import Dispatch
import Synchronization

/// Runs a scene's tasks one step at a time, in a fixed order, and only while the clock asks it to.
///
/// The tasks prefer this executor, so all their steps come here except those on the main actor, whose queue is first
/// in, first out. The steps that come here run on that queue too. A task that is woken always comes here first, so
/// when a few turns of the queue pass with nothing arriving, every task has ended or is waiting.
final class TaskRunner: TaskExecutor {
  private struct State {
    var jobs: [UnownedJob] = []
    var cancellers: [Int: @Sendable () -> Void] = [:]
    var taskCount: Int = 0
    /// Set by `stop`: how many more steps the cancelled tasks get in which to end.
    var farewellSteps: Int?
    var didGetWork: (@Sendable () -> Void)?
  }

  /// A child task that starts on the main actor does not pass through here, so each level of them takes a turn.
  private static let quietTurns: Int = 4
  /// Tasks that never wait go on at the next instant after so many turns.
  private static let turnLimit: Int = 10_000

  private let state = Mutex(State())

  var hasWork: Bool { state.withLock { !$0.jobs.isEmpty } }

  /// The action runs on any thread, and must not call back.
  func whenWorkArrives(_ action: @escaping @Sendable () -> Void) { state.withLock { $0.didGetWork = action } }

  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    state.withLock { state in
      if state.jobs.isEmpty { state.didGetWork?() }
      guard let steps = state.farewellSteps else { return state.jobs.append(job) }
      guard steps > 0 else { return }
      state.farewellSteps = steps - 1
      runSoon(job)
    }
  }

  /// Keeps the task that `start` makes until it calls the function that it is given, so that `stop` can cancel it.
  func track<Success, Failure>(_ start: (_ didEnd: @escaping @Sendable () -> Void) -> Task<Success, Failure>)
    -> Task<Success, Failure>
  {
    let number = state.withLock {
      $0.taskCount += 1
      return $0.taskCount
    }
    let task = start { [self] in
      _ = state.withLock { $0.cancellers.removeValue(forKey: number) }
    }
    let isStopped = state.withLock { state in
      if state.farewellSteps == nil { state.cancellers[number] = { task.cancel() } }
      return state.farewellSteps != nil
    }
    if isStopped { task.cancel() }
    return task
  }

  /// False if it gave up on tasks that never wait.
  @MainActor
  func runUntilIdle() async -> Bool {
    await withCheckedContinuation { takeTurn(number: 0, quiet: 0, then: $0) }
  }

  func stop() {
    let cancellers: [@Sendable () -> Void] = state.withLock { state in
      defer { (state.jobs, state.cancellers) = ([], [:]) }
      state.farewellSteps = Self.turnLimit + 16 * state.cancellers.count
      state.jobs.forEach(runSoon)
      return Array(state.cancellers.values)
    }
    for cancel in cancellers { cancel() }
  }

  private func runSoon(_ job: UnownedJob) {
    DispatchQueue.main.async { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
  }

  private func takeTurn(number: Int, quiet: Int, then continuation: CheckedContinuation<Bool, Never>) {
    DispatchQueue.main.async { [self] in
      guard number < Self.turnLimit else { return continuation.resume(returning: false) }
      let jobs = state.withLock { state in
        defer { state.jobs = [] }
        return state.jobs
      }
      if jobs.isEmpty, quiet == Self.quietTurns { return continuation.resume(returning: true) }
      for job in jobs { job.runSynchronously(on: asUnownedTaskExecutor()) }
      takeTurn(number: number + 1, quiet: jobs.isEmpty ? quiet + 1 : 0, then: continuation)
    }
  }
}
