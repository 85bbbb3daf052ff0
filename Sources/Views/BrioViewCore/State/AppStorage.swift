import Foundation

/// A value that all of a stage's views share by its key. It is kept in memory, so each run starts from the default.
@propertyWrapper
public struct AppStorage<Value>: DynamicProperty {
  private let key: String
  private let defaultValue: Value

  /// The value is the default until the key has been set. The store is not used.
  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) {
    self.key = key
    defaultValue = wrappedValue
  }

  /// The value.
  public var wrappedValue: Value {
    get { StoredValues.current.value(for: key) ?? defaultValue }
    nonmutating set { StoredValues.current.set(newValue, for: key) }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }
}

extension AppStorage where Value: ExpressibleByNilLiteral {
  /// The value is nil until the key has been set. The store is not used.
  public init(_ key: String, store: UserDefaults? = nil) { self.init(wrappedValue: nil, key) }
}
