@_spi(Engine) import BrioViewCore

/// The key of a value that a view tells its container.
public protocol ContainerValueKey {
  /// The type of the value.
  associatedtype Value
  /// The value for a view that has set none.
  static var defaultValue: Value { get }
}

/// What a view tells the container that it is directly in.
public struct ContainerValues {
  private var values: [ObjectIdentifier: Any] = [:]
  var viewTag: AnyHashable?

  /// The value for a key.
  public subscript<Key: ContainerValueKey>(key: Key.Type) -> Key.Value {
    get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
    set { values[ObjectIdentifier(key)] = newValue }
  }

  /// The view's tag, if it has one of this type.
  public func tag<Value: Hashable>(for type: Value.Type) -> Value? { viewTag?.base as? Value }
  /// Whether the view has this tag.
  public func hasTag<Value: Hashable>(_ tag: Value) -> Bool { self.tag(for: Value.self) == tag }
}

enum ContainerValuesKey: LayoutValueKey {
  static var defaultValue: ContainerValues { ContainerValues() }
}

extension View {
  /// Sets a value that a container reads from this view's `Subview`.
  public func containerValue<Value>(_ keyPath: WritableKeyPath<ContainerValues, Value>, _ value: Value) -> some View {
    changingLayoutValue(ContainerValuesKey.self) { $0[keyPath: keyPath] = value }
  }
}
