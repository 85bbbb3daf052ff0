import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Controls side by side on one plate, in equal parts.
public struct ControlGroup<Content: View>: View {
  private let content: Content

  /// Takes the controls, which are usually buttons.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View {
    Group(subviews: content) { parts in
      HStack(spacing: 0) {
        ForEach(parts) { part in
          if part.id != parts.first?.id { Divider().padding(.vertical, 8) }
          part.frame(maxWidth: .infinity)
        }
      }
    }
    .buttonStyle(.plain).font(.footnote).frame(height: 32).background(
      Color.gray.opacity(0.16), in: .rect(cornerRadius: 8))
  }
}
