@_spi(Engine) import BrioViewCore

/// Whether a button that is held runs its action again and again.
public enum ButtonRepeatBehavior: Hashable, Sendable {
  case automatic, enabled, disabled
}

extension View {
  /// Buttons never repeat, so `enabled` warns.
  public func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> some View {
    warning(behavior == .enabled ? "A button that is held does not repeat its action." : nil)
  }
}
