import Synchronization

/// An object that says when it is about to change. Its `@Published` properties do so by themselves.
public protocol ObservableObject: AnyObject {
  /// The type of `objectWillChange`.
  associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
  where ObjectWillChangePublisher.Failure == Never

  /// Publishes before each change.
  var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
  /// A publisher of the object's own, which its `@Published` properties send to.
  public var objectWillChange: ObservableObjectPublisher { PublisherTable.shared.withLock { $0.publisher(of: self) } }
}

extension ObservableObject {
  package var announcer: ObservableObjectPublisher? { objectWillChange as? ObservableObjectPublisher }
}

/// The usual publisher of an object's changes.
public final class ObservableObjectPublisher: Publisher, @unchecked Sendable {
  private let subject = PassthroughSubject<Void, Never>()
  /// Publishes after a `@Published` property has changed. A subscriber may have made the views update just before.
  package let didChange = PassthroughSubject<Void, Never>()

  /// For an object that declares `objectWillChange` itself.
  public init() {}

  /// Says that the object is about to change.
  public func send() { subject.send() }

  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Never>) -> Void, receiveValue: @escaping (()) -> Void
  ) -> AnyCancellable {
    subject.sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
  }
}

/// A protocol cannot add a stored property, so the objects' publishers are kept here.
private struct PublisherTable {
  private struct Entry: @unchecked Sendable {
    weak var owner: AnyObject?
    let publisher = ObservableObjectPublisher()
  }

  static let shared = Mutex(PublisherTable())

  private var entries: [ObjectIdentifier: Entry] = [:]
  private var sweepCount: Int = 64

  mutating func publisher(of object: AnyObject) -> ObservableObjectPublisher {
    if let entry = entries[ObjectIdentifier(object)], entry.owner != nil { return entry.publisher }
    if entries.count >= sweepCount {
      entries = entries.filter { $0.value.owner != nil }
      sweepCount = 64 + 2 * entries.count
    }
    let entry = Entry(owner: object)
    entries[ObjectIdentifier(object)] = entry
    return entry.publisher
  }
}
