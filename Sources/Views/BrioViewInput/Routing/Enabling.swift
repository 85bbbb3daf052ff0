@_spi(Engine) import BrioViewCore

extension EnvironmentValues {
  private enum EnabledKey: EnvironmentKey { static var defaultValue: Bool { true } }

  /// False inside a view that is `disabled`.
  public var isEnabled: Bool {
    get { self[EnabledKey.self] }
    set { self[EnabledKey.self] = newValue }
  }

}

extension View {
  /// Greys the controls in this view, and turns them and its gestures off.
  public func disabled(_ disabled: Bool) -> some View { transformEnvironment(\.isEnabled) { $0 = $0 && !disabled } }

}
