@_spi(Engine) import BrioViewCore
import Foundation

/// A key that goes down or comes up.
public struct KeyPress: Sendable {
  /// The moments of a press.
  public struct Phases: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// The key goes down.
    public static let down: Phases = .init(rawValue: 1)
    /// The key is held. A stage reports each repeat as a new press.
    public static let `repeat`: Phases = .init(rawValue: 2)
    /// The key comes up, which on a stage is at once.
    public static let up: Phases = .init(rawValue: 4)
    /// All three.
    public static let all: Phases = [.down, .repeat, .up]
  }

  /// What an action has done with a key.
  public enum Result: Hashable, Sendable {
    /// The key goes no further.
    case handled
    /// The key goes on to other actions, and then to the control that has the focus.
    case ignored
  }

  /// Whether the key goes down or comes up.
  public fileprivate(set) var phase: Phases = .down
  /// Which key it is.
  public let key: KeyEquivalent
  /// The keys that are held with it.
  public let modifiers: EventModifiers
  /// What the key types.
  public var characters: String { String(key.character) }

  init(_ stroke: Keystroke) {
    key = KeyEquivalent(stroke.key)
    modifiers = [stroke.hasShift ? .shift : [], stroke.hasControl ? .command : []]
  }

  init(typing character: Character) {
    (key, modifiers) = (KeyEquivalent(character), character.isUppercase ? .shift : [])
  }
}

extension View {
  /// Runs an action for each key while this view, or one inside it, has the focus.
  public func onKeyPress(phases: KeyPress.Phases = [.down, .repeat], action: @escaping (KeyPress) -> KeyPress.Result)
    -> some View
  {
    wrapped(in: KeyHandlerElement.self) { phases.contains($0.phase) ? action($0) : .ignored }
  }

  /// Runs an action when one key goes down.
  public func onKeyPress(_ key: KeyEquivalent, action: @escaping () -> KeyPress.Result) -> some View {
    onKeyPress(keys: [key]) { _ in action() }
  }

  /// Runs an action in some phases of one key.
  public func onKeyPress(_ key: KeyEquivalent, phases: KeyPress.Phases, action: @escaping (KeyPress) -> KeyPress.Result)
    -> some View
  {
    onKeyPress(keys: [key], phases: phases, action: action)
  }

  /// Runs an action for any of some keys.
  public func onKeyPress(
    keys: Set<KeyEquivalent>, phases: KeyPress.Phases = [.down, .repeat],
    action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View {
    onKeyPress(phases: phases) { keys.contains($0.key) ? action($0) : .ignored }
  }

  /// Runs an action for the keys that type some characters.
  public func onKeyPress(
    characters: CharacterSet, phases: KeyPress.Phases = [.down, .repeat],
    action: @escaping (KeyPress) -> KeyPress.Result
  ) -> some View {
    onKeyPress(phases: phases) { $0.characters.unicodeScalars.allSatisfy(characters.contains) ? action($0) : .ignored }
  }

  /// Lets the view have the focus, by Tab or by `focused`, so that it can take keys.
  public func focusable(_ isFocusable: Bool = true) -> some View { wrapped(in: FocusableElement.self, isFocusable) }
  /// Has no effect: a view that is only `focusable` shows no ring.
  public func focusEffectDisabled(_ disabled: Bool = true) -> some View { self }
}

private final class KeyHandlerElement: WrapperElement, ConfigurableElement {
  private(set) var action: (KeyPress) -> KeyPress.Result = { _ in .ignored }

  func configure(_ action: @escaping (KeyPress) -> KeyPress.Result, in _: EnvironmentValues) { self.action = action }
}

private final class FocusableElement: ControlElement, ConfigurableElement {
  func configure(_ isFocusable: Bool, in environment: EnvironmentValues) {
    var own = environment
    own.isEnabled = isFocusable && environment.isEnabled
    adopt(own)
  }

  override var takesArrowKeys: Bool { true }
}

extension InputRouter {
  package func type(_ text: String, root: Element) {
    guard let character = text.first, !offerToHandlers(KeyPress(typing: character)) else { return }
    if let control = focus.control, control.takesText { return control.type(text) }
    _ = runShortcut(for: KeyPress(typing: character), in: root)
  }

  /// Asks the actions around the focus, from the outermost in. True if one has handled the key.
  func offerToHandlers(_ press: KeyPress) -> Bool {
    guard let control = focus.control else { return false }
    let inner = sequence(first: control.content as Element) { ($0 as? WrapperElement)?.content }
    let handlers = (control.lineage.reversed() + inner).compactMap { $0 as? KeyHandlerElement }
    let isHandled = handlers.contains { $0.action(press) == .handled }
    var release = press
    release.phase = .up
    _ = handlers.contains { $0.action(release) == .handled }
    return isHandled
  }
}
