@_spi(Engine) import BrioViewCore

/// Keys that work a button or a toggle, wherever the focus is.
public struct KeyboardShortcut: Hashable, Sendable {
  /// The key to press.
  public var key: KeyEquivalent
  /// The keys to hold meanwhile.
  public var modifiers: EventModifiers

  /// A key with Command, unless other modifiers are given.
  public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {
    (self.key, self.modifiers) = (key, modifiers)
  }

  /// Return.
  public static let defaultAction: KeyboardShortcut = .init(.return, modifiers: [])
  /// Escape.
  public static let cancelAction: KeyboardShortcut = .init(.escape, modifiers: [])
}

extension View {
  /// Lets keys work the first control in this view.
  public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View {
    wrapped(in: ShortcutElement.self, shortcut)
  }

  /// Lets a key work the first control in this view.
  public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some View {
    keyboardShortcut(KeyboardShortcut(key, modifiers: modifiers))
  }
}

private final class ShortcutElement: WrapperElement, ConfigurableElement {
  private(set) var shortcut: KeyboardShortcut?

  func configure(_ shortcut: KeyboardShortcut?, in _: EnvironmentValues) { self.shortcut = shortcut }
}

extension InputRouter {
  /// Works the frontmost control that has the shortcut. False if there is none.
  func runShortcut(for press: KeyPress, in root: Element) -> Bool {
    let key = KeyEquivalent(press.characters.lowercased().first ?? press.key.character)
    return root.outermost(ShortcutElement.self, where: \.isReachable).reversed().contains {
      $0.shortcut == KeyboardShortcut(key, modifiers: press.modifiers)
        && $0.outermost(ControlElement.self).first { $0.isEnabled && !$0.takesText }?.handle(Keystroke(.space)) == true
    }
  }
}
