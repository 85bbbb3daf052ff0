@_spi(Engine) import BrioViewCore

/// How date pickers look. The styles here are the only ones.
public protocol DatePickerStyle {}

enum DatePickerKind {
  case automatic, compact, graphical, wheel
}

/// The same as `compact`.
public struct DefaultDatePickerStyle: DatePickerStyle {
  /// The same as `automatic`.
  public init() {}
}

extension DatePickerStyle where Self == DefaultDatePickerStyle {
  /// The same as `compact`.
  public static var automatic: Self { Self() }
}

/// The date and the time on plates, which open a calendar and wheels.
public struct CompactDatePickerStyle: DatePickerStyle {
  /// The same as `compact`.
  public init() {}
}

extension DatePickerStyle where Self == CompactDatePickerStyle {
  /// The date and the time on plates, which open a calendar and wheels.
  public static var compact: Self { Self() }
}

/// A month of a calendar, with the time under it.
public struct GraphicalDatePickerStyle: DatePickerStyle {
  /// The same as `graphical`.
  public init() {}
}

extension DatePickerStyle where Self == GraphicalDatePickerStyle {
  /// A month of a calendar, with the time under it.
  public static var graphical: Self { Self() }
}

/// A drum for each part of the date.
public struct WheelDatePickerStyle: DatePickerStyle {
  /// The same as `wheel`.
  public init() {}
}

extension DatePickerStyle where Self == WheelDatePickerStyle {
  /// A drum for each part of the date.
  public static var wheel: Self { Self() }
}

extension EnvironmentValues {
  private enum DatePickerKindKey: EnvironmentKey { static var defaultValue: DatePickerKind { .automatic } }

  var datePickerKind: DatePickerKind {
    get { self[DatePickerKindKey.self] }
    set { self[DatePickerKindKey.self] = newValue }
  }
}

extension View {
  /// Sets how the date pickers in this view look.
  public func datePickerStyle(_ style: some DatePickerStyle) -> some View {
    let kind: DatePickerKind =
      switch style {
      case is CompactDatePickerStyle: .compact
      case is GraphicalDatePickerStyle: .graphical
      case is WheelDatePickerStyle: .wheel
      default: .automatic
      }
    return environment(\.datePickerKind, kind)
  }
}
