@_spi(Engine) import BrioViewCore
import BrioViewDrawing

/// The label as a button, on a faint plate while it is on.
public struct ButtonToggleStyle: ToggleStyle {
  /// The label and the plate take the tint.
  public nonisolated init() {}

  public func makeBody(configuration: Configuration) -> some View {
    Button {
      configuration.isOn.toggle()
    } label: {
      configuration.label.padding(.horizontal, 12).padding(.vertical, 6)
        .background(.tint.opacity(configuration.isOn ? 0.18 : 0), in: .rect(cornerRadius: 7))
    }
    .buttonStyle(.borderless)
  }
}

extension ToggleStyle where Self == ButtonToggleStyle {
  /// The label as a button, on a faint plate while it is on.
  public static var button: Self { Self() }
}
