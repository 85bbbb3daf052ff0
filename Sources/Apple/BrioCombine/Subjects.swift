import Foundation

/// A publisher of the values that it is sent.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
  /// Publishes a value.
  func send(_ value: Output)
  /// Ends it.
  func send(completion: Subscribers.Completion<Failure>)
}

extension Subject where Output == Void {
  /// Publishes that something has happened.
  public func send() { send(()) }
}

/// Hands each value to the subscribers that it has at the time, in the order in which they subscribed.
public final class PassthroughSubject<Output, Failure: Error>: Subject {
  private struct Subscriber {
    let finish: (Subscribers.Completion<Failure>) -> Void
    let send: (Output) -> Void
  }

  /// Guards the other properties, and is never held while a subscriber runs.
  private let lock = NSLock()
  private var subscribers: [Int: Subscriber] = [:]
  private var subscriptionCount: Int = 0
  private var completion: Subscribers.Completion<Failure>?

  /// It keeps no value, so what is sent before anyone subscribes is lost.
  public init() {}

  var hasEnded: Bool { lock.withLock { completion != nil } }
  var hasSubscribers: Bool { lock.withLock { !subscribers.isEmpty } }

  public func send(_ value: Output) {
    // One subscriber may cancel a later one.
    for number in lock.withLock({ subscribers.keys.sorted() }) { lock.withLock { subscribers[number] }?.send(value) }
  }

  public func send(completion: Subscribers.Completion<Failure>) {
    let remaining = lock.withLock {
      defer { subscribers = [:] }
      self.completion = self.completion ?? completion
      return subscribers
    }
    for (_, subscriber) in remaining.sorted(by: { $0.key < $1.key }) { subscriber.finish(completion) }
  }

  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    let (number, ending) = lock.withLock {
      subscriptionCount += 1
      if completion == nil {
        subscribers[subscriptionCount] = Subscriber(finish: receiveCompletion, send: receiveValue)
      }
      return (subscriptionCount, completion)
    }
    ending.map(receiveCompletion)
    return AnyCancellable { [self] in _ = lock.withLock { subscribers.removeValue(forKey: number) } }
  }
}

/// Holds a value, and publishes it to each new subscriber and whenever it is set.
public final class CurrentValueSubject<Output, Failure: Error>: Subject {
  private let changes = PassthroughSubject<Output, Failure>()
  private let lock = NSLock()
  private var current: Output

  /// Starts with a value, which is the first that a subscriber gets unless it has been replaced.
  public init(_ value: Output) { current = value }

  /// The latest value.
  public var value: Output {
    get { lock.withLock { current } }
    set { send(newValue) }
  }

  public func send(_ value: Output) {
    guard !changes.hasEnded else { return }
    lock.withLock { current = value }
    changes.send(value)
  }

  public func send(completion: Subscribers.Completion<Failure>) { changes.send(completion: completion) }

  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    let subscription = changes.sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
    if !changes.hasEnded { receiveValue(value) }
    return subscription
  }
}
