extension Publisher {
  /// Hides the publisher's type.
  public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }

  /// Transforms each value.
  public func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
    compactMap { .some(transform($0)) }
  }

  /// Transforms each value, and leaves out those that become nil.
  public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
    transforming(from: ()) { transform($1) }
  }

  /// Keeps the values that pass a test.
  public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    compactMap { isIncluded($0) ? .some($0) : .none }
  }

  /// Publishes the running result of combining the values.
  public func scan<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T) -> AnyPublisher<T, Failure> {
    transforming(from: initialResult) { result, value in
      result = nextPartialResult(result, value)
      return .some(result)
    }
  }

  /// Leaves out each value that matches the last one published.
  public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool) -> AnyPublisher<Output, Failure> {
    transforming(from: Output?.none) { last, value in
      if let last, predicate(last, value) { return .none }
      last = .some(value)
      return last
    }
  }

  /// Leaves out each value that equals the last one published.
  public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable { removeDuplicates(by: ==) }

  /// Leaves out the first values.
  public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
    transforming(from: 0) { seen, value in
      seen += 1
      return seen > count ? .some(value) : .none
    }
  }

  /// Publishes the first values, and ends.
  public func prefix(_ maxLength: Int) -> AnyPublisher<Output, Failure> {
    AnyPublisher { finish, send in
      var remaining = maxLength
      var upstream: AnyCancellable?
      if remaining <= 0 { finish(.finished) }
      let subscription = sink {
        if remaining > 0 { finish($0) }
      } receiveValue: { value in
        guard remaining > 0 else { return }
        remaining -= 1
        let isLast = remaining == 0
        send(value)
        guard isLast else { return }
        upstream?.cancel()
        finish(.finished)
      }
      upstream = subscription
      if remaining <= 0 { subscription.cancel() }
      return AnyCancellable(subscription)
    }
  }

  /// Publishes the first value, and ends.
  public func first() -> AnyPublisher<Output, Failure> { prefix(1) }

  /// Publishes the values of both.
  public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
    AnyPublisher { finish, send in
      var running = 2
      func end(_ completion: Subscribers.Completion<Failure>) {
        guard running > 0 else { return }
        if case .finished = completion { running -= 1 } else { running = 0 }
        if running == 0 { finish(completion) }
      }
      func forward(_ value: Output) { if running > 0 { send(value) } }
      let both = [
        sink(receiveCompletion: end, receiveValue: forward), other.sink(receiveCompletion: end, receiveValue: forward),
      ]
      return AnyCancellable { for subscription in both { subscription.cancel() } }
    }
  }

  /// Publishes the latest value of each whenever either publishes, once both have.
  public func combineLatest<Other: Publisher>(_ other: Other) -> AnyPublisher<(Output, Other.Output), Failure>
  where Other.Failure == Failure {
    typealias Pair = (Output?, Other.Output?)
    return map { Pair(.some($0), .none) }.merge(with: other.map { Pair(.none, .some($0)) })
      .transforming(from: Pair(.none, .none)) { latest, change in
        if let first = change.0 { latest.0 = .some(first) }
        if let second = change.1 { latest.1 = .some(second) }
        guard let first = latest.0, let second = latest.1 else { return nil }
        return (first, second)
      }
  }

  /// Publishes a transformation of the latest value of each.
  public func combineLatest<Other: Publisher, T>(_ other: Other, _ transform: @escaping (Output, Other.Output) -> T)
    -> AnyPublisher<T, Failure> where Other.Failure == Failure
  {
    combineLatest(other).map(transform)
  }

  /// Each subscription has a state of its own. A step that returns nil publishes nothing.
  private func transforming<State, T>(from initial: State, _ step: @escaping (inout State, Output) -> T?)
    -> AnyPublisher<T, Failure>
  {
    AnyPublisher { finish, send in
      var state = initial
      return sink(receiveCompletion: finish) { value in
        // A step may publish upstream and so come here again, which an access to `state` itself would forbid.
        var changed = state
        let result = step(&changed, value)
        state = changed
        if let result { send(result) }
      }
    }
  }
}
