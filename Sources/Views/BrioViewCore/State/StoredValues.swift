import Foundation
import Synchronization

/// What `@AppStorage` and a scene's `UserDefaults` share. A view that reads a key is updated when it changes.
package final class StoredValues: Sendable {
  private static let outsideStages = StoredValues()

  private let values = Mutex<[String: StateStorage<Any?>]>([:])

  package static var current: StoredValues { StageServices.current?.storedValues ?? outsideStages }

  package var keys: [String] { values.withLock { $0.keys.sorted() } }

  /// If it is followed, as by `AppStorage`, the view that asks is updated when it changes.
  package func value<Value>(for key: String, isFollowed: Bool = true) -> Value? {
    func read(_ key: String) -> Any? { isFollowed ? self[key].get() : self[key].unfollowedValue }
    guard let stored = read(key) ?? read(Self.registered(key)) else { return nil }
    return Self.convert(stored, to: Value.self) as? Value
  }

  /// Nil, or an optional that is, removes the value.
  package func set(_ value: Any?, for key: String) { self[key].set(value.flatMap(Self.unwrapped)) }

  /// Sets what a key reads as while it has no value.
  package func register(_ value: Any, for key: String) { set(value, for: Self.registered(key)) }

  private static func registered(_ key: String) -> String { "\0" + key }

  private static func unwrapped(_ value: Any) -> Any? {
    (value as? any StoredOptional).map { $0.storedValue.flatMap(unwrapped) } ?? value
  }

  /// An enumeration and its raw value stand for each other, as do the kinds of number.
  private static func convert<Value>(_ stored: Any, to type: Value.Type) -> Any {
    if stored is Value { return stored }
    let wanted = (type as? any StoredOptional.Type)?.storedType ?? type
    if let raw = (stored as? any RawRepresentable)?.rawValue { return convert(raw, to: type) }
    func make<Raw: RawRepresentable>(_: Raw.Type) -> Any? { (stored as? Raw.RawValue).flatMap { Raw(rawValue: $0) } }
    if let wanted = wanted as? any RawRepresentable.Type { return make(wanted) ?? stored }
    let number =
      (stored as? any BinaryInteger).map { Double($0) } ?? (stored as? any BinaryFloatingPoint).map { Double($0) }
      ?? (stored as? Bool).map { $0 ? 1 : 0 } ?? (stored as? String).flatMap { Double($0) }
    guard let number else { return stored }
    if wanted == Int.self { return Int(exactly: number.rounded(.towardZero)) ?? 0 }
    if wanted == Bool.self { return number != 0 }
    return wanted == String.self ? "\(stored)" : number
  }

  private subscript(key: String) -> StateStorage<Any?> {
    values.withLock { values in
      let storage = values[key] ?? StateStorage(nil)
      values[key] = storage
      return storage
    }
  }
}

private protocol StoredOptional {
  static var storedType: Any.Type { get }
  var storedValue: Any? { get }
}

extension Optional: StoredOptional {
  fileprivate static var storedType: Any.Type { Wrapped.self }
  fileprivate var storedValue: Any? { map { $0 } }
}
