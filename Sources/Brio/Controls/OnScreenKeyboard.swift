/// What the Return key of an on-screen keyboard says.
public enum SubmitLabel: Sendable {
  case done, go, send, join, route, search, `return`, next, `continue`
}

/// The keys of an on-screen keyboard.
public enum UIKeyboardType: Sendable {
  case `default`, asciiCapable, numbersAndPunctuation, numberPad, phonePad, emailAddress, decimalPad, webSearch
}

/// A stage has no on-screen keyboard, so asking for a kind of one gives a warning.
extension View {
  public func submitLabel(_ label: SubmitLabel) -> some View {
    warning("There is no on-screen keyboard for submitLabel to change.")
  }
  public func keyboardType(_ type: UIKeyboardType) -> some View {
    warning("There is no on-screen keyboard for keyboardType to change.")
  }
  public func autocorrectionDisabled(_ disable: Bool = true) -> some View {
    warning(disable ? nil : "Typing is not corrected.")
  }
}
