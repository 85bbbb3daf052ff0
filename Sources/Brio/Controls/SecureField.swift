/// A text field that shows a dot for each character, and lets none be copied.
public struct SecureField: View {
  private var field: TextField

  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
    field = TextField(titleKey, text: text, prompt: prompt)
    field.isSecure = true
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
    self.init("", text: text, prompt: prompt ?? Text(title))
  }

  public var body: some View { field }
}
