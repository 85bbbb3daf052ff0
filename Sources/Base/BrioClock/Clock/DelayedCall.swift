import Dispatch
import Synchronization

/// A call that is made later: by a stage's clock if there is one, and otherwise by a queue, in real time.
package final class DelayedCall: @unchecked Sendable {
  /// Nil once it has been called or cancelled.
  private let action: Mutex<Action?>

  private struct Action: @unchecked Sendable {
    let call: () -> Void
  }

  @discardableResult
  package init(
    after seconds: Double, on clock: StageClock? = .current, otherwise queue: DispatchQueue = .main,
    _ call: @escaping () -> Void
  ) {
    let action = Action(call: call)
    self.action = Mutex(action)
    if let clock {
      onMainActor { clock.schedule(at: clock.now + seconds) { self.fire() } }
    } else if seconds > 0 {
      queue.asyncAfter(deadline: .now() + min(seconds, 1e9), execute: fire)
    } else {
      queue.async(execute: fire)
    }
  }

  package func cancel() { _ = action.withLock { $0.take() } }

  @Sendable private func fire() { action.withLock { $0.take() }?.call() }
}
