/// A source of values over time. Unlike Combine's, it has no back pressure: every subscriber takes every value.
public protocol Publisher<Output, Failure> {
  /// The type of the values.
  associatedtype Output
  /// The type of the error that may end them.
  associatedtype Failure: Error

  /// Calls one closure with each value and the other at the end, for as long as the result is kept.
  func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable
}

/// A namespace for kinds of publisher.
public enum Publishers {}

/// A namespace for what subscribers are told.
public enum Subscribers {
  /// How a publisher ended.
  public enum Completion<Failure: Error>: Sendable {
    /// It has no more values.
    case finished
    /// It stopped with an error.
    case failure(Failure)
  }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}

extension Publisher where Failure == Never {
  /// Calls a closure with each value, for as long as the result is kept.
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
    sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
  }

  /// Sets a property to each value, for as long as the result is kept.
  public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
    sink { object[keyPath: keyPath] = $0 }
  }
}

/// A publisher whose own type is hidden. The operators return these.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
  typealias Finish = (Subscribers.Completion<Failure>) -> Void

  private let subscribe: (@escaping Finish, @escaping (Output) -> Void) -> AnyCancellable

  init(subscribe: @escaping (_ finish: @escaping Finish, _ send: @escaping (Output) -> Void) -> AnyCancellable) {
    self.subscribe = subscribe
  }

  /// Hides the type of a publisher.
  public init(_ publisher: some Publisher<Output, Failure>) { subscribe = publisher.sink }

  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    subscribe(receiveCompletion, receiveValue)
  }
}

/// Publishes one value to each subscriber, and ends.
public struct Just<Output>: Publisher {
  /// The value.
  public let output: Output

  /// The value is published during each call of `sink`.
  public init(_ output: Output) { self.output = output }

  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Never>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    [output].publisher.sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
  }
}

extension Sequence {
  /// Publishes the elements to each subscriber, and ends.
  public var publisher: AnyPublisher<Element, Never> {
    AnyPublisher { finish, send in
      forEach(send)
      finish(.finished)
      return AnyCancellable {}
    }
  }
}
