import Foundation

/// One line of text to edit, with a dim prompt while that is empty.
public struct TextField: View {
  @Environment(\.textFieldStyle) private var style: TextFieldStyle
  @Environment(\.multilineTextAlignment) private var alignment: TextAlignment
  @Binding private var text: String
  private let prompt: Text
  private var onEditingChanged: (Bool) -> Void = { _ in }
  private var onCommit: () -> Void = {}

  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
    _text = text
    self.prompt = prompt ?? Text(titleKey)
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil) {
    self.init("", text: text, prompt: prompt ?? Text(title))
  }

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
      Text(verbatim: FieldElement.shown(text)).textCase(nil).contentTransition(.identity)
        .wrapped(
          in: FieldElement.self,
          .init(text: text, binding: $text, onEditingChanged: onEditingChanged, onCommit: onCommit))
    }
    .lineLimit(1)
    if style.hasBorder {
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

/// How text fields look.
public struct TextFieldStyle: Hashable, Sendable {
  fileprivate let hasBorder: Bool

  /// The text alone.
  public static let plain: TextFieldStyle = TextFieldStyle(hasBorder: false)
  /// The same as `plain`.
  public static let automatic: TextFieldStyle = .plain
  /// On a plate with a hairline around it.
  public static let roundedBorder: TextFieldStyle = TextFieldStyle(hasBorder: true)
}

extension EnvironmentValues {
  private enum TextFieldStyleKey: EnvironmentKey { static var defaultValue: TextFieldStyle { .plain } }
  private enum SubmitKey: EnvironmentKey { static var defaultValue: [() -> Void] { [] } }

  fileprivate var textFieldStyle: TextFieldStyle {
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
  public func textFieldStyle(_ style: TextFieldStyle) -> some View { environment(\.textFieldStyle, style) }

  /// Runs an action when Return is pressed in a text field in this view.
  public func onSubmit(_ action: @escaping () -> Void) -> some View {
    transformEnvironment(\.submitActions) { $0.insert(action, at: 0) }
  }
}
