@_spi(Engine) import BrioViewCore

/// What the Return key of an on-screen keyboard says.
public enum SubmitLabel: Sendable {
  /// Accepted so that code compiles. None of them changes a text field.
  case done, go, send, join, route, search, `return`, next, `continue`
}

/// The keys of an on-screen keyboard.
public enum UIKeyboardType: Sendable {
  /// Accepted so that code compiles. None of them changes a text field.
  case `default`, asciiCapable, numbersAndPunctuation, numberPad, phonePad, emailAddress, decimalPad, webSearch
  /// Accepted so that code compiles. None of them changes a text field.
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case URL, namePhonePad, twitter, asciiCapableNumberPad, alphabet
}

/// A stage has no on-screen keyboard, so asking for a kind of one gives a warning.
extension View {
  /// Only warns: there is no Return key on screen to label.
  public func submitLabel(_ label: SubmitLabel) -> some View {
    warning("There is no on-screen keyboard for submitLabel to change.")
  }
  /// Only warns: a field takes any character, whatever the type.
  public func keyboardType(_ type: UIKeyboardType) -> some View {
    warning("There is no on-screen keyboard for keyboardType to change.")
  }
  /// Typing is never corrected, so this warns if it is given false.
  public func autocorrectionDisabled(_ disable: Bool = true) -> some View {
    warning(disable ? nil : "Typing is not corrected.")
  }
  /// The older spelling of `autocorrectionDisabled`.
  public func disableAutocorrection(_ disable: Bool?) -> some View { autocorrectionDisabled(disable ?? true) }
}
