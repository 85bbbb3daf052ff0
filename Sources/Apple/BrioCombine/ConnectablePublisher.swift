import BrioClock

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
      let stage = currentStage
      let subscription = upstream.sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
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
