extension StageClock {
  /// `while true { try? await Task.sleep(…) }` spins once it is cancelled. Past this, such sleeps take their time.
  private static let cancelledSleepLimit: Int = 256

  /// Suspends the task for some seconds of this clock's time, or until it is cancelled.
  package func sleep(for seconds: Double) async throws {
    if Task.isCancelled {
      cancelledSleeps += 1
      if cancelledSleeps > Self.cancelledSleepLimit { await wait(for: seconds) }
      throw CancellationError()
    }
    let sleeper = Sleeper()
    await withTaskCancellationHandler {
      await withUnsafeContinuation { continuation in
        sleeper.continuation = continuation
        sleeper.alarm = schedule(at: now + seconds, sleeper.wake)
        if Task.isCancelled { sleeper.wake() }
      }
    } onCancel: {
      onMainActor(sleeper.wake)
    }
    try Task.checkCancellation()
  }

  /// Like `sleep`, but deaf to cancellation.
  func wait(for seconds: Double) async {
    await withUnsafeContinuation { continuation in _ = schedule(at: now + seconds) { continuation.resume() } }
  }
}

@MainActor
private final class Sleeper {
  var continuation: UnsafeContinuation<Void, Never>?
  var alarm: StageClock.Event?

  func wake() {
    alarm.take()?.cancel()
    continuation.take()?.resume()
  }
}
