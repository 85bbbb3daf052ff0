/// A publisher's values, for `for await`. They wait until they are asked for.
public struct AsyncPublisher<Source: Publisher>: AsyncSequence where Source.Failure == Never {
  public struct Iterator: AsyncIteratorProtocol {
    fileprivate var values: AsyncStream<Parcel>.Iterator
    fileprivate let subscription: AnyCancellable

    public mutating func next() async -> Source.Output? { await values.next()?.value }
  }

  /// Combine does not ask that values be `Sendable`.
  fileprivate struct Parcel: @unchecked Sendable {
    let value: Source.Output
  }

  private let source: Source

  public init(_ source: Source) { self.source = source }

  public func makeAsyncIterator() -> Iterator {
    let (stream, feed) = AsyncStream<Parcel>.makeStream()
    let subscription = source.sink { _ in
      feed.finish()
    } receiveValue: {
      feed.yield(Parcel(value: $0))
    }
    return Iterator(values: stream.makeAsyncIterator(), subscription: subscription)
  }
}

extension Publisher where Failure == Never {
  public var values: AsyncPublisher<Self> { AsyncPublisher(self) }
}
