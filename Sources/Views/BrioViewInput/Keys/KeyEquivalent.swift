/// A key, by the character that it stands for.
public struct KeyEquivalent: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
  /// For a key that types nothing, a control character or one for private use.
  public var character: Character

  /// The key that types a character.
  public init(_ character: Character) { self.character = character }
  public init(extendedGraphemeClusterLiteral character: Character) { self.init(character) }

  /// The up arrow.
  public static let upArrow: KeyEquivalent = "\u{F700}"
  /// The down arrow.
  public static let downArrow: KeyEquivalent = "\u{F701}"
  /// The left arrow.
  public static let leftArrow: KeyEquivalent = "\u{F702}"
  /// The right arrow.
  public static let rightArrow: KeyEquivalent = "\u{F703}"
  /// Escape.
  public static let escape: KeyEquivalent = "\u{1B}"
  /// The key that deletes backward.
  public static let delete: KeyEquivalent = "\u{8}"
  /// The key that deletes forward.
  public static let deleteForward: KeyEquivalent = "\u{F728}"
  /// Home.
  public static let home: KeyEquivalent = "\u{F729}"
  /// End.
  public static let end: KeyEquivalent = "\u{F72B}"
  /// Page Up.
  public static let pageUp: KeyEquivalent = "\u{F72C}"
  /// Page Down.
  public static let pageDown: KeyEquivalent = "\u{F72D}"
  /// Clear, which a stage does not have.
  public static let clear: KeyEquivalent = "\u{F739}"
  /// Tab.
  public static let tab: KeyEquivalent = "\t"
  /// The space bar.
  public static let space: KeyEquivalent = " "
  /// Return.
  public static let `return`: KeyEquivalent = "\r"

  init(_ key: Keystroke.Key) {
    let named: [Keystroke.Key: KeyEquivalent] = [
      .tab: .tab, .space: .space, .return: .return, .escape: .escape, .backspace: .delete, .delete: .deleteForward,
      .left: .leftArrow, .right: .rightArrow, .up: .upArrow, .down: .downArrow, .home: .home, .end: .end,
      .pageup: .pageUp, .pagedown: .pageDown,
    ]
    self = named[key] ?? KeyEquivalent(Character(key.rawValue))
  }
}

/// The keys that are held down with another.
public struct EventModifiers: OptionSet, Hashable, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Caps Lock, which a stage never reports.
  public static let capsLock: EventModifiers = .init(rawValue: 1)
  /// Shift.
  public static let shift: EventModifiers = .init(rawValue: 2)
  /// Control, which a stage reports as `command`.
  public static let control: EventModifiers = .init(rawValue: 4)
  /// Option, which a stage never reports.
  public static let option: EventModifiers = .init(rawValue: 8)
  /// Command, or Control on a PC.
  public static let command: EventModifiers = .init(rawValue: 16)
  /// A key of the numeric pad, which a stage never reports.
  public static let numericPad: EventModifiers = .init(rawValue: 32)
  /// All of them.
  public static let all: EventModifiers = .init(rawValue: 63)
}
