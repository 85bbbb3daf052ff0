/// A property of a class that publishes each new value, just before it takes it.
@propertyWrapper
public struct Published<Value> {
  /// Publishes the property's value to each new subscriber, and then its changes.
  public struct Publisher: BrioCombine.Publisher {
    fileprivate let storage: Storage

    public func sink(
      receiveCompletion: @escaping (Subscribers.Completion<Never>) -> Void, receiveValue: @escaping (Value) -> Void
    ) -> AnyCancellable {
      let subscription: AnyCancellable = storage.changes.sink(receiveValue: receiveValue)
      receiveValue(storage.value)
      return subscription
    }
  }

  fileprivate final class Storage {
    var value: Value
    let changes = PassthroughSubject<Value, Never>()
    weak var owner: AnyObject?
    /// The publishers that `assign(to:)` has connected.
    var inputs: [AnyCancellable] = []

    init(_ value: Value) { self.value = value }

    func set(_ newValue: Value) {
      let announcer = (owner as? any ObservableObject)?.announcer
      announcer?.send()
      changes.send(newValue)
      value = newValue
      announcer?.didChange.send()
    }
  }

  private let storage: Storage

  /// Holds the first value, which no one is told of until they subscribe.
  public init(wrappedValue: Value) { storage = Storage(wrappedValue) }
  /// Holds the first value, which no one is told of until they subscribe.
  public init(initialValue: Value) { storage = Storage(initialValue) }

  /// Never used: the compiler reaches the value through the object that owns it.
  @available(*, unavailable, message: "@Published is only available on properties of classes")
  public var wrappedValue: Value {
    get { storage.value }
    set { storage.set(newValue) }
  }

  /// The property's publisher. It is settable only so that `assign(to:)` can take it with `&`.
  public var projectedValue: Publisher {
    get { Publisher(storage: storage) }
    set {}
  }

  /// How the compiler reaches the value, which is also how the wrapper learns whose property it is.
  public static subscript<Owner: AnyObject>(
    _enclosingInstance owner: Owner, wrapped _: ReferenceWritableKeyPath<Owner, Value>,
    storage keyPath: ReferenceWritableKeyPath<Owner, Published<Value>>
  ) -> Value {
    get { storage(at: keyPath, of: owner).value }
    set { storage(at: keyPath, of: owner).set(newValue) }
  }

  /// The same for the publisher.
  public static subscript<Owner: AnyObject>(
    _enclosingInstance owner: Owner, projected _: ReferenceWritableKeyPath<Owner, Publisher>,
    storage keyPath: ReferenceWritableKeyPath<Owner, Published<Value>>
  ) -> Publisher {
    get { Publisher(storage: storage(at: keyPath, of: owner)) }
    set {}
  }

  private static func storage<Owner: AnyObject>(at keyPath: KeyPath<Owner, Published<Value>>, of owner: Owner)
    -> Storage
  {
    let storage = owner[keyPath: keyPath].storage
    if storage.owner == nil { storage.owner = owner }
    return storage
  }
}

extension Publisher where Failure == Never {
  /// Sets a published property to each value, for as long as the property lives.
  public func assign(to published: inout Published<Output>.Publisher) {
    let storage = published.storage
    let input = sink { [weak storage] in storage?.set($0) }
    storage.inputs.append(input)
  }
}
