import BrioClock
import Foundation

/// A publisher that publishes nothing until it is connected.
public protocol ConnectablePublisher<Output, Failure>: Publisher {
  /// Starts it, until the result is cancelled.
  func connect() -> any Cancellable
}

extension ConnectablePublisher {
  /// Connects at the first subscription, and disconnects when the last one ends.
  public func autoconnect() -> Publishers.Autoconnect<Self> { Publishers.Autoconnect(upstream: self) }
}

/// A publisher in a global variable is shared by every stage, so it keeps its state apart for each.
private var currentStage: ObjectIdentifier? { StageClock.current.map(ObjectIdentifier.init) }

extension Publishers {
  /// Keeps a publisher connected while it has subscribers. Use it from the main actor.
  public final class Autoconnect<Upstream: ConnectablePublisher>: Publisher {
    /// The publisher that it connects.
    public let upstream: Upstream
    private var subscriberCounts: [ObjectIdentifier?: Int] = [:]
    private var connections: [ObjectIdentifier?: any Cancellable] = [:]

    /// The same as `upstream.autoconnect()`.
    public init(upstream: Upstream) { self.upstream = upstream }

    public func sink(
      receiveCompletion: @escaping (Subscribers.Completion<Upstream.Failure>) -> Void,
      receiveValue: @escaping (Upstream.Output) -> Void
    ) -> AnyCancellable {
      let stage: ObjectIdentifier? = currentStage
      let subscription: AnyCancellable = upstream.sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
      subscriberCounts[stage, default: 0] += 1
      if connections[stage] == nil { connections[stage] = upstream.connect() }
      return AnyCancellable { [self] in
        subscription.cancel()
        subscriberCounts[stage]? -= 1
        guard subscriberCounts[stage] == 0 else { return }
        subscriberCounts[stage] = nil
        connections.removeValue(forKey: stage)?.cancel()
      }
    }
  }
}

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
      let ticks: PassthroughSubject<Date, Never> = PassthroughSubject()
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
      let channel: Channel = currentChannel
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
      let channel: Channel = Channel()
      channels.append(channel)
      return channel
    }
  }
}
