import Foundation
import Synchronization

/// Work was stopped by a signal, such as that of Ctrl-C, and has cleaned up.
struct Interruption: Error {
  private static let received = Atomic<Int32>(0)
  private static let arrival = SignalSafeSemaphore()
  @TaskLocal private static var isWatched: Bool = false

  let signalNumber: Int32

  /// Runs `work`, and cancels it if a signal asks the process to end. A second Ctrl-C ends the process at once.
  static func cancelling<Value: Sendable>(_ work: @escaping @Sendable () async throws -> Value) async -> Result<
    Value, any Error
  > {
    if isWatched {
      do { return .success(try await work()) } catch { return .failure(error) }
    }
    let arrival = Self.arrival
    for number in [SIGINT, SIGTERM, SIGHUP] { catchSignal(number) }
    let task = $isWatched.withValue(true) { Task(operation: work) }
    Thread.detachNewThread {
      arrival.wait()
      task.cancel()
    }
    let result = await task.result
    let number = received.load(ordering: .relaxed)
    return result.mapError { number == 0 ? $0 : Interruption(signalNumber: number) }
  }

  /// Dies of the signal, which tells a calling shell to stop its own loop too.
  func endProcess() -> Never {
    signal(signalNumber, SIG_DFL)
    // Worker threads block signals, and one that is sent to another thread could arrive after the exit.
    var signals = sigset_t()
    sigaddset(&signals, signalNumber)
    pthread_sigmask(SIG_UNBLOCK, &signals, nil)
    raise(signalNumber)
    exit(128 + signalNumber)
  }

  private static func catchSignal(_ number: Int32) {
    let previous: sig_t? = signal(number) { number in
      if Interruption.received.exchange(number, ordering: .relaxed) == SIGINT, number == SIGINT {
        _exit(128 + number)
      }
      Interruption.arrival.signal()
    }
    // Under nohup, a hang-up stays ignored.
    if number == SIGHUP, previous != nil { signal(number, previous) }
  }
}

/// A POSIX semaphore, which is one of the few things that a signal handler may touch.
private struct SignalSafeSemaphore: @unchecked Sendable {
  private let semaphore: UnsafeMutablePointer<sem_t> = .allocate(capacity: 1)

  init() { sem_init(semaphore, 0, 0) }

  func signal() { sem_post(semaphore) }
  func wait() { while sem_wait(semaphore) != 0 {} }
}
