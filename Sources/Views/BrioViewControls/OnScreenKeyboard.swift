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

/// A stage is a device with a hardware keyboard, which shows none on its screen.
extension View {
  /// It has no effect: there is no Return key on screen to label.
  public func submitLabel(_ label: SubmitLabel) -> some View { self }
  /// It has no effect: as with a real keyboard on iOS, a field takes any character.
  public func keyboardType(_ type: UIKeyboardType) -> some View { self }
  /// Typing is never corrected, so this warns if it is given false.
  public func autocorrectionDisabled(_ disable: Bool = true) -> some View {
    warning(disable ? nil : "Typing is not corrected.")
  }
  /// The older spelling of `autocorrectionDisabled`.
  public func disableAutocorrection(_ disable: Bool?) -> some View { autocorrectionDisabled(disable ?? true) }
}
