@_spi(Engine) import BrioViewCore
import BrioViewDrawing

/// Any number of lines of text to edit. It takes all the space on offer, and slides to keep the caret in view.
public struct TextEditor: View {
  @Environment(\.hidesEditorBackground) private var hidesBackground: Bool
  @Binding private var text: String

  /// Return starts a new line.
  public init(text: Binding<String>) { _text = text }

  public var body: some View {
    EditableText(settings: .init(text: text, binding: $text, isMultiline: true)).lineLimit(nil)
      .padding(.horizontal, 5).padding(.vertical, 8)
      .background(hidesBackground ? Color.clear : Color.systemBackground)
  }
}

extension EnvironmentValues {
  private enum EditorBackgroundKey: EnvironmentKey { static var defaultValue: Bool { false } }

  /// Set in a list's rows, and by `scrollContentBackground(.hidden)`.
  package var hidesEditorBackground: Bool {
    get { self[EditorBackgroundKey.self] }
    set { self[EditorBackgroundKey.self] = newValue }
  }
}
