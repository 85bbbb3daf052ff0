/// Starts and suspends tasks in step with the stage whose code is running. Outside any stage they are ordinary tasks.
public enum StageTasks {
  /// Starts a task. On a stage, even a detached one inherits task-local values, since they carry the clock.
  @discardableResult
  public static func start<Success: Sendable>(
    name: String? = nil, priority: TaskPriority? = nil, isDetached: Bool = false,
    operation: sending @escaping @isolated(any) () async -> Success
  ) -> Task<Success, Never> {
    guard let clock = StageClock.current else {
      if isDetached { return Task.detached(name: name, priority: priority, operation: operation) }
      return Task(name: name, priority: priority, operation: operation)
    }
    let work = Work<() async -> Success>(run: operation)
    return clock.tasks.track { didEnd in
      Task(name: name, executorPreference: clock.tasks, priority: priority) {
        defer { didEnd() }
        return await work.run()
      }
    }
  }

  /// Starts a task that can fail.
  @discardableResult
  public static func startThrowing<Success: Sendable>(
    name: String? = nil, priority: TaskPriority? = nil, isDetached: Bool = false,
    operation: sending @escaping @isolated(any) () async throws -> Success
  ) -> Task<Success, any Error> {
    guard let clock = StageClock.current else {
      if isDetached { return Task.detached(name: name, priority: priority, operation: operation) }
      return Task(name: name, priority: priority, operation: operation)
    }
    let work = Work<() async throws -> Success>(run: operation)
    return clock.tasks.track { didEnd in
      Task(name: name, executorPreference: clock.tasks, priority: priority) {
        defer { didEnd() }
        return try await work.run()
      }
    }
  }

  /// Suspends the task for a while. A clock of the caller's own making keeps its own time.
  public static func sleep<C: Clock>(for duration: C.Duration, tolerance: C.Duration? = nil, clock: C) async throws {
    guard let stage = StageClock.current, clock is ContinuousClock || clock is SuspendingClock,
      let duration = duration as? Duration
    else { return try await clock.sleep(for: duration, tolerance: tolerance) }
    try await stage.sleep(for: duration / .seconds(1))
  }

  /// Suspends the task until a time that `StageTime` will tell.
  public static func sleep<C: Clock>(until deadline: C.Instant, tolerance: C.Duration? = nil, clock: C) async throws {
    let instant: Any = clock is ContinuousClock ? StageTime.continuousInstant : StageTime.suspendingInstant
    guard StageClock.current != nil, let now = instant as? C.Instant else {
      return try await clock.sleep(until: deadline, tolerance: tolerance)
    }
    try await sleep(for: now.duration(to: deadline), clock: clock)
  }

  /// Lets the stage's other work, and its views, catch up.
  public static func yield() async {
    if let clock = StageClock.current { await clock.wait(for: 0) } else { await Task.yield() }
  }
}

/// An operation that was sent here, on its way into the one task that calls it.
private struct Work<Operation>: @unchecked Sendable {
  let run: Operation
}
