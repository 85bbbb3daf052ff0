@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Text to edit, with a dim prompt while that is empty.
public struct TextField: View {
  @Environment(\.bordersTextFields) private var hasBorder: Bool
  @Environment(\.multilineTextAlignment) private var alignment: TextAlignment
  @Environment(\.locale) private var locale: Locale
  @Binding private var given: String
  /// What has been typed in place of a formatted value, while the field has the focus.
  @State private var draft: String?
  private let prompt: Text
  var isSecure: Bool = false
  /// For a field that edits a value: that value as text.
  var formatted: ((Locale) -> Binding<String>)?
  var axis: Axis = .horizontal
  private var onEditingChanged: (Bool) -> Void = { _ in }
  private var onCommit: () -> Void = {}

  /// The prompt, or else the title, shows while the text is empty.
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil) {
    _given = text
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
    if hasBorder {
      lines.padding(.horizontal, 8).padding(.vertical, 6)
        .background(in: .rect(cornerRadius: 5))
        .overlay {
          RoundedRectangle(cornerRadius: 5).strokeBorder(Color.separator, lineWidth: 0.5).allowsHitTesting(false)
        }
    } else {
      lines
    }
  }

  private var source: Binding<String> { formatted?(locale) ?? $given }
  private var text: String { draft ?? source.wrappedValue }

  @ViewBuilder private var lines: some View {
    let side: HorizontalAlignment = alignment == .leading ? .leading : alignment == .center ? .center : .trailing
    let hint = prompt.foregroundStyle(Color.labels[2]).opacity(text.isEmpty ? 1 : 0)
    if axis == .horizontal {
      ZStack(alignment: Alignment(horizontal: side, vertical: .center)) {
        hint
        EditableText(settings: settings)
      }
      .lineLimit(1)
    } else {
      // The hidden text obeys the line limit, and so gives the field its height.
      ZStack(alignment: Alignment(horizontal: side, vertical: .top)) {
        hint.lineLimit(1)
        Text(verbatim: text + FieldElement.endMark).textCase(nil).hidden().fixedSize(horizontal: false, vertical: true)
      }
      .frame(maxWidth: .infinity, alignment: Alignment(horizontal: side, vertical: .top))
      .overlay { EditableText(settings: settings).lineLimit(nil) }
    }
  }

  private var settings: FieldElement.Settings {
    let drafted = Binding(get: { text }, set: { (draft, source.wrappedValue) = ($0, $0) })
    return .init(
      text: text, binding: formatted == nil ? $given : drafted, isSecure: isSecure, isMultiline: axis == .vertical,
      onEditingChanged: { isEditing in
        if !isEditing, draft != nil { draft = nil }
        onEditingChanged(isEditing)
      }, onCommit: onCommit)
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
  package var submitActions: [() -> Void] {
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
