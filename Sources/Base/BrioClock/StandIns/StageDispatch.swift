import Dispatch

/// Does a dispatch queue's work on the clock of the stage whose code is running. There every queue is the main one, so
/// work is done in a fixed order and takes no time. Outside any stage, the queue does it.
public enum StageDispatch {
  /// How often a group is asked whether it is empty, since Dispatch would say so only in real time.
  private static let groupInterval: Double = 0.001

  /// Submits work, to be done at a deadline or else as soon as possible.
  public static func submit(
    to queue: DispatchQueue, deadline: DispatchTime? = nil, group: DispatchGroup? = nil, _ work: DispatchWorkItem
  ) {
    guard StageClock.current != nil else {
      if let deadline { return queue.asyncAfter(deadline: deadline, execute: work) }
      if let group { return queue.async(group: group, execute: work) }
      return queue.async(execute: work)
    }
    guard deadline != .distantFuture else { return }
    let now = StageTime.dispatchTime.uptimeNanoseconds
    let nanoseconds = max(deadline?.uptimeNanoseconds ?? now, now) - now
    group?.enter()
    DelayedCall(after: Double(nanoseconds) / 1e9) {
      if !work.isCancelled { work.perform() }
      group?.leave()
    }
  }

  /// Does work and waits for it.
  public static func perform<Result>(on queue: DispatchQueue, _ work: () throws -> Result) rethrows -> Result {
    try StageClock.current != nil && isOnMainActor ? work() : queue.sync(execute: work)
  }

  /// Submits work once a group is empty.
  public static func notify(_ group: DispatchGroup, on queue: DispatchQueue, _ work: DispatchWorkItem) {
    guard StageClock.current != nil else { return group.notify(queue: queue, work: work) }
    func check() {
      if group.wait(timeout: .now()) == .success { return submit(to: queue, work) }
      DelayedCall(after: groupInterval, check)
    }
    DelayedCall(after: 0, check)
  }
}
