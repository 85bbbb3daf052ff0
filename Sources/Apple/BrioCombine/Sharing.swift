extension Publisher {
  /// Subscribes once, however many subscribers it has, for as long as it has any.
  public func share() -> AnyPublisher<Output, Failure> {
    let source = multicast(subject: PassthroughSubject())
    // Each subscription keeps the connection, and the last to end lets it go.
    weak var connection: AnyCancellable?
    return AnyPublisher { finish, send in
      let own: AnyCancellable = source.sink(receiveCompletion: finish, receiveValue: send)
      var held: AnyCancellable? = connection ?? source.subscribeSubject()
      connection = held
      return AnyCancellable {
        own.cancel()
        _ = held.take()
      }
    }
  }

  /// Sends its values through a subject, once `connect` has been called.
  public func multicast<Relay: Subject<Output, Failure>>(subject: Relay) -> Publishers.Multicast<Relay> {
    Publishers.Multicast(upstream: eraseToAnyPublisher(), subject: subject)
  }
}

extension Publishers {
  /// A publisher whose subscribers wait until it is connected.
  public struct Multicast<Relay: Subject>: ConnectablePublisher {
    fileprivate let upstream: AnyPublisher<Relay.Output, Relay.Failure>
    fileprivate let subject: Relay

    public func sink(
      receiveCompletion: @escaping (Subscribers.Completion<Relay.Failure>) -> Void,
      receiveValue: @escaping (Relay.Output) -> Void
    ) -> AnyCancellable {
      subject.sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
    }

    /// Lets values flow, for as long as the result is kept.
    public func connect() -> any Cancellable { subscribeSubject() }

    fileprivate func subscribeSubject() -> AnyCancellable {
      upstream.sink(receiveCompletion: { subject.send(completion: $0) }, receiveValue: { subject.send($0) })
    }
  }
}
