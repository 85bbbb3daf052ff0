import BrioClock
import Foundation

extension StageTimer {
  /// Publishes the date at an interval, once it is connected.
  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode
  ) -> TimerPublisher {
    TimerPublisher(interval: interval, runLoop: runLoop, mode: mode)
  }

  /// Publishes the date at an interval. Use it from the main actor.
  public final class TimerPublisher: ConnectablePublisher, @unchecked Sendable {
    private final class Channel: Cancellable, @unchecked Sendable {
      let ticks = PassthroughSubject<Date, Never>()
      weak var clock: StageClock? = .current
      weak var timer: StageTimer?

      func cancel() { timer.take()?.invalidate() }
    }

    /// The seconds between dates.
    public let interval: TimeInterval
    private var channels: [Channel] = []

    /// The interval is in seconds. The tolerance, the run loop and the mode make no difference.
    public init(interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode) {
      self.interval = interval
    }

    /// Starts the timer, unless it is running. Cancelling any of the results stops it.
    public func connect() -> any Cancellable {
      let channel = currentChannel
      if channel.timer == nil {
        channel.timer = StageTimer.scheduledTimer(withTimeInterval: interval, repeats: true) { _ in
          channel.ticks.send(StageTime.date)
        }
      }
      return channel
    }

    public func sink(
      receiveCompletion: @escaping (Subscribers.Completion<Never>) -> Void, receiveValue: @escaping (Date) -> Void
    ) -> AnyCancellable {
      currentChannel.ticks.sink(receiveValue: receiveValue)
    }

    private var currentChannel: Channel {
      channels.removeAll { $0.timer == nil && !$0.ticks.hasSubscribers }
      if let channel = channels.first(where: { $0.clock === StageClock.current }) { return channel }
      let channel = Channel()
      channels.append(channel)
      return channel
    }
  }
}
