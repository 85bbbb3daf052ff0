import BrioPicture
import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// Marks the look of a button, so that what the button is in can find it and press it.
package final class ButtonMark: WrapperElement, ConfigurableElement {
  package func configure(_: Void, in _: EnvironmentValues) {}

  package func press() {
    guard let control = lineage.lazy.compactMap({ $0 as? ControlElement }).first(where: { _ in true }),
      control.isEnabled
    else { return }
    _ = control.handle(Keystroke(.space))
  }
}

extension View {
  /// For the body of a button style.
  package func markedAsButton() -> some View { wrapped(in: ButtonMark.self, ()) }

  /// Each of its views has no size, and is not drawn, unless it holds a marked button.
  package func onlyMarkedButtons() -> some View { wrapped(in: ButtonFilter.self, ()) }
}

extension Element {
  package final var markedButtons: [ButtonMark] { outermost(ButtonMark.self) }
}

private final class ButtonFilter: WrapperElement, ConfigurableElement {
  func configure(_: Void, in _: EnvironmentValues) {}

  private var isShown: Bool {
    // Measuring collects the lists inside, which the search goes through.
    _ = content.size(for: .unspecified)
    return !content.markedButtons.isEmpty
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { isShown ? super.measure(proposal) : .zero }
  override func placeContent() { if isShown { super.placeContent() } }
  override func draw(_ moment: inout Moment) -> Picture { frame.isEmpty ? Picture() : super.draw(&moment) }
  override var isReachable: Bool { !frame.isEmpty }
}
