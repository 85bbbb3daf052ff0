import Foundation
import Synchronization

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
    get { StoredValues.current[key].get().flatMap { $0 as? Value } ?? defaultValue }
    nonmutating set { StoredValues.current[key].set(.some(newValue)) }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }
}

extension AppStorage where Value: ExpressibleByNilLiteral {
  /// The value is nil until the key has been set. The store is not used.
  public init(_ key: String, store: UserDefaults? = nil) { self.init(wrappedValue: nil, key) }
}

private final class StoredValues: Sendable {
  private static let outsideStages: StoredValues = StoredValues()

  private let values: Mutex<[String: StateStorage<Any?>]> = Mutex([:])

  static var current: StoredValues {
    guard let clock = StageClock.current else { return outsideStages }
    let values: StoredValues = clock[StoredValues.self] ?? StoredValues()
    clock[StoredValues.self] = values
    return values
  }

  subscript(key: String) -> StateStorage<Any?> {
    values.withLock { values in
      let storage: StateStorage<Any?> = values[key] ?? StateStorage(nil)
      values[key] = storage
      return storage
    }
  }
}
