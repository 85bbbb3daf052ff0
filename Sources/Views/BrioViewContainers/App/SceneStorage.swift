@_spi(Engine) import BrioViewCore

/// A value that all of a stage's views share by its key. A stage is never restored, so each run starts from the default.
@propertyWrapper
public struct SceneStorage<Value>: DynamicProperty {
  private let storage: AppStorage<Value>

  /// The value is the default until the key has been set. An `AppStorage` with the same key is another value.
  public init(wrappedValue: Value, _ key: String) {
    storage = AppStorage(wrappedValue: wrappedValue, "SceneStorage." + key)
  }

  /// The value is nil until the key has been set.
  public init(_ key: String) where Value: ExpressibleByNilLiteral { self.init(wrappedValue: nil, key) }

  /// The value.
  public var wrappedValue: Value {
    get { storage.wrappedValue }
    nonmutating set { storage.wrappedValue = newValue }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> { storage.projectedValue }
}
