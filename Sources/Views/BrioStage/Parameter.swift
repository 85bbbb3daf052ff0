import BrioClock
import BrioFiles
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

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

  /// Any CSS colour, such as `teal` or `#ff8800`, whose `#` may be left out; or `clear`.
  public init(wrappedValue: Value, _ key: String) where Value == Color {
    self.init(key: key, defaultValue: wrappedValue) { text in
      RGBA(typed: text).map { Color(red: $0.red, green: $0.green, blue: $0.blue, opacity: $0.alpha) }
    }
  }

  /// The value that was chosen, or else the default.
  public var wrappedValue: Value {
    guard let clock = StageClock.current, let text = StageServices.current?.parameters.read(key) else {
      return defaultValue
    }
    if let value = parse(text) { return value }
    let error = BrioError(
      .badOption, "The parameter '\(key)' takes a value of type \(Value.self), not '\(text)'.")
    onMainActor { clock.fail(with: error) }
    return defaultValue
  }
}

extension Parameter: Sendable where Value: Sendable {}
