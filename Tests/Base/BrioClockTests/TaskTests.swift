import SwiftUI
import Testing

private actor Counter {
  var count = 0
  func add() { count += 1 }
}

@concurrent
private func doubled(_ number: Int, after seconds: Double) async throws -> Int {
  try await Task.sleep(nanoseconds: UInt64(seconds * 1e9))
  return 2 * number
}

@MainActor
struct TaskTests {
  @Test func everySpellingOfSleepFollowsTheClock() async throws {
    let log = try await Recorder.log(until: 5000) { r in
      Task {
        try await Task.sleep(nanoseconds: 1000 * NSEC_PER_SEC)
        try await Task.sleep(for: .seconds(1000))
        try await Task.sleep(until: .now + .seconds(1000), clock: .continuous)
        try await ContinuousClock().sleep(for: .seconds(1000))
        try await Task.sleep(for: .seconds(1000), clock: .suspending)
        r.note("woke")
      }
    }
    #expect(log == ["woke@5000000"])
  }

  @Test func timeWaitsForChildTasksActorsAndDetachedTasks() async throws {
    let log = try await Recorder.log(until: 3) { r in
      Task {
        async let first = doubled(1, after: 1)
        async let second = doubled(2, after: 2)
        r.note(try await first + second)
        let counter = Counter()
        await withTaskGroup { group in
          for _ in 0..<100 { group.addTask { await counter.add() } }
        }
        r.note(await counter.count)
        r.note(try await Task.detached { try await doubled(5, after: 1) }.value)
      }
    }
    #expect(log == ["6@2000", "100@2000", "10@3000"])
  }

  @Test func cancellingWakesASleeperAtOnce() async throws {
    let log = try await Recorder.log(until: 9) { r in
      let task = Task {
        do { try await Task.sleep(for: .seconds(5)) } catch { r.note(error is CancellationError) }
      }
      DispatchQueue.main.asyncAfter(deadline: .now() + 1) { task.cancel() }
    }
    #expect(log == ["true@1000"])
  }

  @Test func tasksThatNeverEndDoNotStopTime() async throws {
    let log = try await Recorder.log(until: 0.1) { r in
      let (stream, input) = AsyncStream.makeStream(of: Int.self)
      Task { for await value in stream { r.note(value) } }
      Task { while r.log.isEmpty { await Task.yield() } }
      Task { while r.log.isEmpty { try? await Task.sleep(for: .milliseconds(10)) } }.cancel()
      Task { [counter = Counter()] in while r.log.isEmpty { await counter.add() } }
      DispatchQueue.main.asyncAfter(deadline: .now() + 0.1) { input.yield(7) }
    }
    #expect(log == ["7@100"])
  }

  @Test func stageHearsOfWhatTasksDid() async throws {
    let log = try await Recorder.log(until: 0) { r in
      r.clock.didRunSceneCode = { r.note("update") }
      Task { r.note("task") }
    }
    #expect(log == ["task@0", "update@0"])
  }

  @Test func interleavedStagesKeepTheirOwnTime() async throws {
    let runs = (1...16).map { step in
      Task {
        try await Recorder.log(until: 1) { r in
          Task {
            for _ in 0..<3 { r.note(try await doubled(step, after: Double(step) / 64)) }
          }
        }
      }
    }
    for (step, run) in zip(1...16, runs) {
      #expect(try await run.value == (1...3).map { "\(2 * step)@\(Int((Double($0 * step) / 0.064).rounded()))" })
    }
  }

  @Test func stoppingCancelsTasks() async throws {
    let recorder = Recorder()
    let task = recorder.clock.run { Task { try await Task.sleep(for: .seconds(9)) } }
    try await recorder.clock.advance(to: 1)
    recorder.clock.stop()
    await #expect(throws: CancellationError.self) { try await task.value }
  }
}
