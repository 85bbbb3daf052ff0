import Foundation

/// One line of text to edit, with a dim prompt while that is empty.
public struct TextField: View {
  @Environment(\.bordersTextFields) private var hasBorder: Bool
  @Environment(\.multilineTextAlignment) private var alignment: TextAlignment
  @Binding private var text: String
  private let prompt: Text
  var isSecure: Bool = false
  private var onEditingChanged: (Bool) -> Void = { _ in }
  private var onCommit: () -> Void = {}

  /// The prompt, or else the title, shows while the text is empty.
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
    _text = text
    self.prompt = prompt ?? Text(titleKey)
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
    self.init("", text: text, prompt: prompt ?? Text(title))
  }

  /// Reports gaining and losing the focus to `onEditingChanged`, and Return to `onCommit`.
  @_disfavoredOverload
  public init(
    _ titleKey: LocalizedStringKey, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void = { _ in },
    onCommit: @escaping () -> Void = {}
  ) {
    self.init(titleKey, text: text, prompt: nil)
    (self.onEditingChanged, self.onCommit) = (onEditingChanged, onCommit)
  }

  public var body: some View {
    let side: Alignment = alignment == .leading ? .leading : alignment == .center ? .center : .trailing
    let line: some View = ZStack(alignment: side) {
      prompt.foregroundStyle(Color.labels[2]).opacity(text.isEmpty ? 1 : 0)
      Text(verbatim: FieldElement.shown(isSecure ? String(repeating: "•", count: text.count) : text)).textCase(nil)
        .contentTransition(.identity)
        .wrapped(
          in: FieldElement.self,
          .init(text: text, binding: $text, isSecure: isSecure, onEditingChanged: onEditingChanged, onCommit: onCommit))
    }
    .lineLimit(1)
    if hasBorder {
      line.padding(.horizontal, 8).padding(.vertical, 6)
        .background(in: .rect(cornerRadius: 5))
        .overlay {
          RoundedRectangle(cornerRadius: 5).strokeBorder(Color.separator, lineWidth: 0.5).allowsHitTesting(false)
        }
    } else {
      line
    }
  }
}

/// How text fields look. The two styles here are the only ones.
public protocol TextFieldStyle {}

/// The text alone.
public struct PlainTextFieldStyle: TextFieldStyle {
  /// No plate, border or padding.
  public init() {}
}

/// On a plate with a hairline around it.
public struct RoundedBorderTextFieldStyle: TextFieldStyle {
  /// Pads the text, and puts it on a rounded plate in the background style.
  public init() {}
}

extension TextFieldStyle where Self == PlainTextFieldStyle {
  /// No plate, border or padding.
  public static var plain: Self { Self() }
  /// The same as `plain`.
  public static var automatic: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
  /// Pads the text, and puts it on a rounded plate in the background style.
  public static var roundedBorder: Self { Self() }
}

extension EnvironmentValues {
  private enum TextFieldStyleKey: EnvironmentKey { static var defaultValue: Bool { false } }
  private enum SubmitKey: EnvironmentKey { static var defaultValue: [() -> Void] { [] } }

  fileprivate var bordersTextFields: Bool {
    get { self[TextFieldStyleKey.self] }
    set { self[TextFieldStyleKey.self] = newValue }
  }

  /// Innermost first.
  var submitActions: [() -> Void] {
    get { self[SubmitKey.self] }
    set { self[SubmitKey.self] = newValue }
  }
}

extension View {
  /// Sets how the text fields in this view look. A style of your own is drawn as plain, with a warning.
  public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
    environment(\.bordersTextFields, style is RoundedBorderTextFieldStyle)
      .warning(
        style is RoundedBorderTextFieldStyle || style is PlainTextFieldStyle
          ? nil : "A text field style of your own is not applied.")
  }

  /// Runs an action when Return is pressed in a text field in this view.
  public func onSubmit(_ action: @escaping () -> Void) -> some View {
    transformEnvironment(\.submitActions) { $0.insert(action, at: 0) }
  }
}
