import Observation

/// A value read from the view's environment.
@propertyWrapper
public struct Environment<Value>: SelfContainedProperty {
  private final class Memory {
    var value: Value
    init(value: Value) { self.value = value }
  }

  private let read: (EnvironmentValues) -> Value
  private var environment = EnvironmentValues()
  /// False for an object that must be there: reading it would fail where the view may never do so.
  private var isReadable: (EnvironmentValues) -> Bool = { _ in true }

  /// Reads the value at a key path.
  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { read = { $0[keyPath: keyPath] } }

  /// Reads an `@Observable` object that `environment(_:)` has provided.
  public init(_ objectType: Value.Type) where Value: AnyObject & Observable {
    isReadable = { $0.value(for: objectType) is Value }
    read = { environment in
      guard let object = environment.value(for: objectType) as? Value else {
        fatalError("No \(Value.self) is in the environment. Add .environment(_:) to a view around this one.")
      }
      return object
    }
  }

  /// Reads an `@Observable` object, if `environment(_:)` has provided one.
  public init<Object: AnyObject & Observable>(_ objectType: Object.Type) where Value == Object? {
    read = { $0.value(for: objectType) as? Object }
  }

  /// The value.
  public var wrappedValue: Value { read(environment) }

  package mutating func install(storage: inout AnyObject?, node: Node) -> Bool {
    environment = node.environment
    guard isReadable(environment) else { return false }
    let value = wrappedValue
    let previous = storage as? Memory
    storage = Memory(value: value)
    return previous.map { !TypeLayout.of(Value.self).areEquivalent($0.value, value) } ?? true
  }
}

extension View {
  /// Provides an `@Observable` object to this view and those inside it.
  public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some View {
    changingEnvironment { $0.setValue(object, for: Object.self) }
  }
}
