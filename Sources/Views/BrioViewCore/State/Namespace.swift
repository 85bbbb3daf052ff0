/// An identity that lasts as long as a view, for telling groups of matched geometry apart.
@propertyWrapper
public struct Namespace: SelfContainedProperty, Sendable {
  /// The identity of one namespace.
  public struct ID: Hashable, Sendable {
    fileprivate let number: Int
  }

  @MainActor private static var count: Int = 0

  /// The identity.
  public private(set) var wrappedValue: ID = .init(number: 0)

  /// The identity is given out when the view first appears.
  public init() {}

  package mutating func install(storage: inout AnyObject?, node: Node) -> Bool {
    if storage == nil {
      Self.count += 1
      storage = StateStorage(Self.count)
    }
    wrappedValue = ID(number: (storage as? StateStorage<Int>)?.get() ?? 0)
    return false
  }
}
