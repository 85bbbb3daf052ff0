@_spi(Engine) import BrioViewCore

/// An object that a view was given. The view is updated whenever the object changes.
@MainActor @preconcurrency @propertyWrapper
public struct ObservedObject<ObjectType: ObservableObject>: NodeProperty {
  /// Makes bindings to the object's properties.
  @MainActor @preconcurrency @dynamicMemberLookup
  public struct Wrapper {
    fileprivate let object: ObjectType

    /// A binding to one property.
    public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Subject>) -> Binding<Subject>
    {
      Binding(get: { object[keyPath: keyPath] }, set: { object[keyPath: keyPath] = $0 })
    }
  }

  /// The object.
  public var wrappedValue: ObjectType

  /// Watches an object that something else keeps. Unlike a `StateObject`, it is replaced with each new view value.
  public init(wrappedValue: ObjectType) { self.wrappedValue = wrappedValue }
  /// Watches an object that something else keeps. Unlike a `StateObject`, it is replaced with each new view value.
  public init(initialValue: ObjectType) { wrappedValue = initialValue }

  /// Makes bindings to the object's properties.
  public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

  package mutating func install(storage: inout AnyObject?, node: Node) -> Bool {
    ObjectSubscription.keep(to: wrappedValue, in: &storage, for: node)
  }
}

/// An object that is made once, and lives as long as its view keeps its identity.
@MainActor @preconcurrency @propertyWrapper
public struct StateObject<ObjectType: ObservableObject>: SelfContainedProperty {
  /// Shared by the copies of one view value, so that reading the object before it is installed makes only one.
  private final class Source {
    let make: () -> ObjectType
    lazy var object: ObjectType = make()

    init(make: @escaping () -> ObjectType) { self.make = make }
  }

  private nonisolated(unsafe) let source: Source
  private var installed: ObjectType?

  /// The expression is evaluated when the view first appears, and not for later values of the view.
  public nonisolated init(wrappedValue thunk: @autoclosure @escaping () -> ObjectType) { source = Source(make: thunk) }

  /// The object.
  public var wrappedValue: ObjectType { installed ?? source.object }
  /// Makes bindings to the object's properties.
  public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }

  package mutating func install(storage: inout AnyObject?, node: Node) -> Bool {
    installed = (storage as? ObjectSubscription)?.object as? ObjectType ?? source.make()
    return ObjectSubscription.keep(to: wrappedValue, in: &storage, for: node)
  }
}

/// An object that a view further out has provided with `environmentObject(_:)`.
@MainActor @preconcurrency @propertyWrapper
public struct EnvironmentObject<ObjectType: ObservableObject>: SelfContainedProperty {
  private var object: ObjectType?

  /// Finds the object by its type. Reading it stops the program if none has been provided.
  public init() {}

  /// The object.
  public var wrappedValue: ObjectType {
    guard let object else {
      fatalError("No \(ObjectType.self) is in the environment. Add .environmentObject(_:) to a view around this one.")
    }
    return object
  }

  /// Makes bindings to the object's properties.
  public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }

  package mutating func install(storage: inout AnyObject?, node: Node) -> Bool {
    object = node.environment.value(for: ObjectType.self) as? ObjectType
    return object.map { ObjectSubscription.keep(to: $0, in: &storage, for: node) } ?? false
  }
}

extension View {
  /// Provides an object to this view and those inside it.
  public func environmentObject<Object: ObservableObject>(_ object: Object) -> some View {
    changingEnvironment { $0.setValue(object, for: Object.self) }
  }
}

/// Has a node updated whenever an object changes.
@MainActor
private final class ObjectSubscription {
  let object: AnyObject
  private let subscriptions: [AnyCancellable?]

  private init(to object: some ObservableObject, for node: Node) {
    self.object = object
    subscriptions = [
      object.objectWillChange.sinkOnMainActor { [weak node] _ in node?.observedObjectDidChange(isShared: true) },
      object.announcer?.didChange.sinkOnMainActor { [weak node] in node?.observedObjectDidChange(isShared: true) },
    ]
  }

  /// Says whether the object is a new one.
  static func keep(to object: some ObservableObject, in storage: inout AnyObject?, for node: Node) -> Bool {
    guard (storage as? ObjectSubscription)?.object !== object else { return false }
    storage = ObjectSubscription(to: object, for: node)
    return true
  }
}
