import BrioClock
import Foundation

/// Where delayed values are published outside a stage. On a stage, its clock publishes them all.
public protocol Scheduler {}

extension DispatchQueue: Scheduler {}
extension RunLoop: Scheduler {}

/// A length of time, written as seconds or as in `.milliseconds(300)`.
public struct SchedulerInterval: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
  fileprivate let seconds: Double

  /// So many seconds.
  public init(floatLiteral value: Double) { seconds = value }
  /// So many whole seconds.
  public init(integerLiteral value: Int) { seconds = Double(value) }

  /// So many seconds.
  public static func seconds(_ count: Double) -> SchedulerInterval { SchedulerInterval(floatLiteral: count) }
  /// So many seconds.
  public static func seconds(_ count: Int) -> SchedulerInterval { SchedulerInterval(integerLiteral: count) }
  /// So many milliseconds.
  public static func milliseconds(_ count: Int) -> SchedulerInterval { seconds(Double(count) / 1e3) }
}

extension Publisher {
  /// Publishes each value once the work in progress is done.
  public func receive(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    delay(for: 0, scheduler: scheduler)
  }

  /// Publishes each value, and the end, after a delay.
  public func delay(for interval: SchedulerInterval, tolerance: SchedulerInterval? = nil, scheduler: some Scheduler)
    -> AnyPublisher<Output, Failure>
  {
    relaying(on: scheduler) { relay, later in
      sink { completion in
        _ = later(interval) { relay.send(completion: completion) }
      } receiveValue: { value in
        _ = later(interval) { relay.send(value) }
      }
    }
  }

  /// Publishes a value once no other has followed it for a while.
  public func debounce(for dueTime: SchedulerInterval, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    relaying(on: scheduler) { relay, later in
      var pending: DelayedCall?
      return sink(receiveCompletion: relay.send(completion:)) { value in
        pending?.cancel()
        pending = later(dueTime) { relay.send(value) }
      }
    }
  }

  /// Values go through a subject, so that those still on their way are dropped when the subscription ends.
  private func relaying(
    on scheduler: some Scheduler,
    _ connect:
      @escaping (PassthroughSubject<Output, Failure>, _ later: @escaping Postponing) -> AnyCancellable
  ) -> AnyPublisher<Output, Failure> {
    AnyPublisher { finish, send in
      let relay = PassthroughSubject<Output, Failure>()
      let output = relay.sink(receiveCompletion: finish, receiveValue: send)
      let input = connect(relay) { [weak clock = StageClock.current] interval, call in
        DelayedCall(after: interval.seconds, on: clock, otherwise: scheduler as? DispatchQueue ?? .main, call)
      }
      return AnyCancellable {
        input.cancel()
        output.cancel()
      }
    }
  }
}

extension DispatchQueue {
  /// A time on the stage's clock.
  public struct SchedulerTimeType: Sendable {
    public var dispatchTime: DispatchTime

    public init(_ time: DispatchTime) { dispatchTime = time }
  }

  /// Runs an action at exactly that time.
  public func schedule(after date: SchedulerTimeType, tolerance: SchedulerInterval = 0, _ action: @escaping () -> Void)
  {
    let wait = Double(date.dispatchTime.uptimeNanoseconds) - Double(StageTime.dispatchTime.uptimeNanoseconds)
    DelayedCall(after: wait / 1e9, otherwise: self, action)
  }
}

private typealias Postponing = (SchedulerInterval, @escaping () -> Void) -> DelayedCall
