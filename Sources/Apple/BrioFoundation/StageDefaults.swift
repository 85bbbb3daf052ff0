@_spi(Engine) import BrioViewCore
import Foundation

/// A scene's `UserDefaults`: the values of `@AppStorage`, in memory, and empty as each stage starts. All suites are one.
public final class StageDefaults: UserDefaults {
  private var values: StoredValues { .current }

  public override class var standard: StageDefaults { StageDefaults() }

  /// The stage's values.
  public convenience init() { self.init(suiteName: nil)! }
  public override init?(suiteName: String?) { super.init(suiteName: nil) }

  public override func object(forKey key: String) -> Any? {
    let value: Any? = values.value(for: key, isFollowed: false)
    return (value as? any RawRepresentable)?.rawValue ?? value
  }

  public override func string(forKey key: String) -> String? { values.value(for: key, isFollowed: false) }
  public override func integer(forKey key: String) -> Int { values.value(for: key, isFollowed: false) ?? 0 }
  public override func double(forKey key: String) -> Double { values.value(for: key, isFollowed: false) ?? 0 }
  public override func float(forKey key: String) -> Float { Float(double(forKey: key)) }
  public override func bool(forKey key: String) -> Bool { values.value(for: key, isFollowed: false) ?? false }
  public override func url(forKey key: String) -> URL? { values.value(for: key, isFollowed: false) }
  /// The same as `object(forKey:)`.
  public func value(forKey key: String) -> Any? { object(forKey: key) }

  public override func set(_ value: Any?, forKey key: String) { values.set(value, for: key) }
  public override func set(_ value: Int, forKey key: String) { values.set(value, for: key) }
  public override func set(_ value: Double, forKey key: String) { values.set(value, for: key) }
  public override func set(_ value: Float, forKey key: String) { values.set(value, for: key) }
  public override func set(_ value: Bool, forKey key: String) { values.set(value, for: key) }
  public override func set(_ url: URL?, forKey key: String) { values.set(url, for: key) }
  /// The same as `set(_:forKey:)`.
  public func setValue(_ value: Any?, forKey key: String) { values.set(value, for: key) }
  public override func removeObject(forKey key: String) { values.set(nil, for: key) }

  public override func register(defaults: [String: Any]) {
    for (key, value) in defaults { values.register(value, for: key) }
  }

  public override func dictionaryRepresentation() -> [String: Any] {
    values.keys.filter { !$0.hasPrefix("\0") }.reduce(into: [:]) { $0[$1] = object(forKey: $1) }
  }

  public override func persistentDomain(forName name: String) -> [String: Any]? { dictionaryRepresentation() }

  public override func setPersistentDomain(_ domain: [String: Any], forName name: String) {
    for key in dictionaryRepresentation().keys { removeObject(forKey: key) }
    for (key, value) in domain { set(value, forKey: key) }
  }

  public override func removePersistentDomain(forName name: String) { setPersistentDomain([:], forName: name) }
  @discardableResult public override func synchronize() -> Bool { true }
}

extension AppStorage {
  /// The value is the default until the key has been set. All of a scene's stores are one.
  @_disfavoredOverload
  public init(wrappedValue: Value, _ key: String, store: StageDefaults) { self.init(wrappedValue: wrappedValue, key) }
}
