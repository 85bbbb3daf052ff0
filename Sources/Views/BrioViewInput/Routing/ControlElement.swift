@_spi(Engine) import BrioViewCore

/// Something that can have the keyboard.
@_spi(Engine) open class ControlElement: WrapperElement {
  private var isEnabledByEnvironment: Bool = true
  open var takesText: Bool { false }
  open var takesArrowKeys: Bool { false }
  /// Only for a text field.
  open var fieldState: FieldState? { nil }
  /// False if the key means nothing to it.
  open func handle(_ stroke: Keystroke) -> Bool { false }
  open func insert(_ text: String) {}
  /// For a character from a key, as against text that is pasted.
  open func type(_ text: String) { insert(text) }
  open func focusDidChange() { setNeedsDisplay() }

  package final var isEnabled: Bool { isEnabledByEnvironment && isPresent }
  package final var isFocused: Bool { graph.input.focus.control === self }
  open override var drawsInItsFrame: Bool { true }

  package final func adopt(_ environment: EnvironmentValues) {
    isEnabledByEnvironment = environment.isEnabled
    if !isEnabled { resign() }
  }

  open override func presenceDidChange() {
    if !isPresent { resign() }
  }

  private func resign() {
    guard isFocused else { return }
    graph.afterUpdate { [self] in
      if isFocused { graph.input.focus.move(to: nil) }
    }
  }
}
