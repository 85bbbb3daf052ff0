import Foundation
import Synchronization

/// A value that whoever renders a scene may choose, with `--set KEY=VALUE` or `StageSettings.parameters`.
///
/// ```swift
/// @Parameter("title") var title = "Hello"
/// ```
///
/// Text that is not a value of the type makes the rendering fail.
@propertyWrapper
public struct Parameter<Value> {
  private let key: String
  private let defaultValue: Value
  private let parse: @Sendable (String) -> Value?

  private init(key: String, defaultValue: Value, parse: @escaping @Sendable (String) -> Value?) {
    (self.key, self.defaultValue, self.parse) = (key, defaultValue, parse)
    // A bad value is reported even if the view never gets to read it.
    _ = wrappedValue
  }

  /// A string, a number, `true` or `false`, or any other type that can be made from its description.
  public init(wrappedValue: Value, _ key: String) where Value: LosslessStringConvertible & SendableMetatype {
    self.init(key: key, defaultValue: wrappedValue) { Value($0) }
  }

  /// A length.
  public init(wrappedValue: Value, _ key: String) where Value == CGFloat {
    self.init(key: key, defaultValue: wrappedValue) { Double($0).map { CGFloat($0) } }
  }

  /// A case of an enumeration, by its raw value.
  public init(wrappedValue: Value, _ key: String)
  where Value: RawRepresentable & SendableMetatype, Value.RawValue: LosslessStringConvertible & SendableMetatype {
    self.init(key: key, defaultValue: wrappedValue) { Value.RawValue($0).flatMap(Value.init) }
  }

  /// A colour, as `#rrggbb` or `#rrggbbaa`.
  public init(wrappedValue: Value, _ key: String) where Value == Color {
    self.init(key: key, defaultValue: wrappedValue) { text in
      let digits: Substring = text.trimmingPrefix("#")
      guard [6, 8].contains(digits.count), digits.allSatisfy(\.isHexDigit),
        let bits = UInt32((digits + "FF").prefix(8), radix: 16)
      else { return nil }
      return Color(light: bits >> 8, dark: bits >> 8).opacity(Double(bits & 255) / 255)
    }
  }

  /// The value that was chosen, or else the default.
  public var wrappedValue: Value {
    guard let clock = StageClock.current, let text = clock[ParameterTable.self]?.read(key) else { return defaultValue }
    if let value = parse(text) { return value }
    let error: BrioError = BrioError(
      .badOption, "The parameter '\(key)' takes a value of type \(Value.self), not '\(text)'.")
    onMainActor { clock.fail(with: error) }
    return defaultValue
  }
}

extension Parameter: Sendable where Value: Sendable {}

/// The parameters of one run of a scene.
final class ParameterTable: Sendable {
  private let values: [String: String]
  private let unread: Mutex<Set<String>>

  init(values: [String: String]) {
    self.values = values
    unread = Mutex(Set(values.keys))
  }

  /// A view that appears late may still read these, so they cannot be refused at the start.
  var unreadKeys: Set<String> { unread.withLock { $0 } }

  static func diagnostic(forUnreadKey key: String) -> Diagnostic {
    Diagnostic("Nothing that was drawn has a @Parameter(\"\(key)\"), so its value was not used.")
  }

  fileprivate func read(_ key: String) -> String? {
    _ = unread.withLock { $0.remove(key) }
    return values[key]
  }
}
