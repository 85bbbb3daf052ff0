import Foundation

/// A key that is pressed for what it does, and not for a character that it types.
@_spi(Engine) public struct Keystroke: Hashable, Sendable {
  package enum Key: String, CaseIterable, Sendable {
    case tab, space, `return`, escape, backspace, delete, left, right, up, down, home, end, pageup, pagedown
    /// With control: select all, copy, paste and cut.
    case a, c, v, x
  }

  package let key: Key
  package let hasShift: Bool
  package let hasControl: Bool

  package init(_ key: Key, shift: Bool = false, control: Bool = false) {
    (self.key, hasShift, hasControl) = (key, shift, control)
  }

  /// Reads a name such as `Return` or `shift+tab`.
  package init?(name: some StringProtocol) {
    let parts = name.lowercased().components(separatedBy: CharacterSet(charactersIn: "+-"))
    let modifiers = Set(parts.dropLast())
    let controls: Set<String> = ["ctrl", "control", "cmd", "command"]
    let control = !modifiers.isDisjoint(with: controls)
    guard let last = parts.last, let key = Key(rawValue: last) ?? Self.aliases[last],
      modifiers.isSubset(of: controls.union(["shift"])), control || last.count > 1
    else { return nil }
    self.init(key, shift: modifiers.contains("shift"), control: control)
  }

  package var name: String { (hasControl ? "ctrl+" : "") + (hasShift ? "shift+" : "") + key.rawValue }

  private static let aliases: [String: Key] = [
    "enter": .return, "esc": .escape, "del": .delete, "arrowleft": .left, "arrowright": .right, "arrowup": .up,
    "arrowdown": .down,
  ]
}
