@_spi(Engine) import BrioViewCore

/// How a view's children are presented to assistive technology, which a stage does not have.
public enum AccessibilityChildBehavior: Hashable, Sendable {
  /// Accepted so that code compiles. None of them has an effect.
  case ignore, contain, combine
}

/// What kind of thing a view is to assistive technology, which a stage does not have.
public struct AccessibilityTraits: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Marks a control that acts on a tap. It has no effect.
  public static let isButton: AccessibilityTraits = .init(rawValue: 1 << 0)
  /// Marks a heading. It has no effect.
  public static let isHeader: AccessibilityTraits = .init(rawValue: 1 << 1)
  /// Marks a chosen item. It has no effect.
  public static let isSelected: AccessibilityTraits = .init(rawValue: 1 << 2)
  /// Marks a picture. It has no effect.
  public static let isImage: AccessibilityTraits = .init(rawValue: 1 << 3)
  /// Marks something that leads elsewhere. It has no effect.
  public static let isLink: AccessibilityTraits = .init(rawValue: 1 << 4)
  /// Marks a view that shuts out its siblings. It has no effect.
  public static let isModal: AccessibilityTraits = .init(rawValue: 1 << 5)
  /// Marks text that does not change. It has no effect.
  public static let isStaticText: AccessibilityTraits = .init(rawValue: 1 << 6)
  /// Marks a control with two states. It has no effect.
  public static let isToggle: AccessibilityTraits = .init(rawValue: 1 << 7)
  /// Marks a view whose value keeps changing. It has no effect.
  public static let updatesFrequently: AccessibilityTraits = .init(rawValue: 1 << 8)
  /// Marks a field for searching. It has no effect.
  public static let isSearchField: AccessibilityTraits = .init(rawValue: 1 << 9)
  /// Marks a key of a keyboard. It has no effect.
  public static let isKeyboardKey: AccessibilityTraits = .init(rawValue: 1 << 10)
  /// Marks a summary of the screen. It has no effect.
  public static let isSummaryElement: AccessibilityTraits = .init(rawValue: 1 << 11)
  /// Marks a row of tabs. It has no effect.
  public static let isTabBar: AccessibilityTraits = .init(rawValue: 1 << 12)
  /// Marks a view that makes its own sound. It has no effect.
  public static let playsSound: AccessibilityTraits = .init(rawValue: 1 << 13)
  /// Marks a control that starts sound or video. It has no effect.
  public static let startsMediaSession: AccessibilityTraits = .init(rawValue: 1 << 14)
  /// Marks a view that takes touches directly. It has no effect.
  public static let allowsDirectInteraction: AccessibilityTraits = .init(rawValue: 1 << 15)
  /// Marks the last thing on a page. It has no effect.
  public static let causesPageTurn: AccessibilityTraits = .init(rawValue: 1 << 16)
}

/// What assistive technology, which a stage does not have, can ask of a view.
public enum AccessibilityActionKind: Hashable, Sendable {
  /// Accepted so that code compiles. None of them has an effect.
  case `default`, escape, magicTap
}

/// The orientation of a preview. A stage has the size that it is given.
public enum InterfaceOrientation: Hashable, Sendable {
  /// Accepted so that code compiles. None of them turns the stage.
  case portrait, portraitUpsideDown, landscapeLeft, landscapeRight
}

extension View {
  /// Gives the view a name to be found by.
  public func accessibilityLabel(_ label: some StringProtocol) -> some View {
    accessibilityLabel(Text(verbatim: String(label)))
  }

  /// Gives the view a name to be found by.
  public func accessibilityLabel(_ label: Text) -> some View {
    wrapped(in: NamedElement.self, .label(label))
  }

  /// Gives the view an identifier to be found by.
  public func accessibilityIdentifier(_ identifier: String) -> some View {
    wrapped(in: NamedElement.self, .identifier(identifier))
  }

  /// Gives the view a value that a test can read.
  public func accessibilityValue(_ value: some StringProtocol) -> some View {
    accessibilityValue(Text(verbatim: String(value)))
  }

  /// Gives the view a value that a test can read.
  public func accessibilityValue(_ value: Text) -> some View { wrapped(in: NamedElement.self, .value(value)) }
}

/// These mean nothing on a stage, and are accepted so that code which uses them compiles.
extension View {
  /// Has no effect: a test still finds each child by itself.
  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View { self }
  /// Has no effect: the traits are not kept.
  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }
  /// Has no effect: a test still finds the view.
  public func accessibilityHidden(_ hidden: Bool) -> some View { self }
  /// Has no effect: the handler never runs.
  public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
    -> some View
  { self }
  /// Has no effect: the handler never runs.
  public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View { self }
  /// Has no effect: the handler never runs.
  public func accessibilityAction(named name: String, _ handler: @escaping () -> Void) -> some View { self }
  /// Has no effect: the name is not shown.
  public func previewDisplayName(_ name: String?) -> some View { self }
  /// Has no effect: only the stage's size sets its shape.
  public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View { self }
}
