@_spi(Engine) import BrioViewCore
import BrioViewDrawing

/// A text field that shows a dot for each character, and lets none be copied.
public struct SecureField: View {
  private var field: TextField

  /// The prompt, or else the title, shows while the text is empty.
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
    field = TextField(titleKey, text: text, prompt: prompt)
    field.isSecure = true
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
    self.init("", text: text, prompt: prompt ?? Text(title))
  }

  /// Runs a closure when Return is pressed.
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void) {
    field = TextField(titleKey, text: text, onEditingChanged: { _ in }, onCommit: onCommit)
    field.isSecure = true
  }

  /// The prompt, or else the label, shows while the text is empty.
  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> some View) {
    self.init("", text: text, prompt: prompt ?? TextField.title(of: label()))
  }

  public var body: some View { field }
}
