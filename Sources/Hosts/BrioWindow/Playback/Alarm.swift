import Foundation

/// Real time, in seconds from some fixed moment.
var wallTime: Double { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }

/// Lets a loop on the main actor sleep, without holding the actor, until a time or until it is woken.
@MainActor
final class Alarm {
  private let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: .main)
  private var sleeper: CheckedContinuation<Void, Never>?
  private var hasRung: Bool = false

  init() {
    timer.setEventHandler { [weak self] in MainActor.assumeIsolated { self?.sleeper.take()?.resume() } }
    timer.activate()
  }

  isolated deinit { timer.cancel() }

  func ring() {
    hasRung = true
    sleeper.take()?.resume()
  }

  /// Even if the time has passed, all that waits for the main actor has its turn first.
  func sleep(until time: Double?) async {
    defer { hasRung = false }
    let delay = hasRung ? 0 : min((time ?? .infinity) - wallTime, 86400)
    await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        guard delay > 0 else { return DispatchQueue.main.async { continuation.resume() } }
        sleeper = continuation
        timer.schedule(deadline: .now() + delay, leeway: .nanoseconds(0))
      }
    } onCancel: {
      DispatchQueue.main.async { self.ring() }
    }
  }
}
