/// How a view's children are presented to assistive technology, which a stage does not have.
public enum AccessibilityChildBehavior: Hashable, Sendable {
  case ignore, contain, combine
}

/// What kind of thing a view is to assistive technology, which a stage does not have.
public struct AccessibilityTraits: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let isButton: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 0)
  public static let isHeader: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 1)
  public static let isSelected: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 2)
  public static let isImage: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 3)
  public static let isLink: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 4)
  public static let isModal: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 5)
  public static let isStaticText: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 6)
  public static let isToggle: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 7)
  public static let updatesFrequently: AccessibilityTraits = AccessibilityTraits(rawValue: 1 << 8)
}

/// What assistive technology, which a stage does not have, can ask of a view.
public enum AccessibilityActionKind: Hashable, Sendable {
  case `default`, escape, magicTap
}

/// The orientation of a preview. A stage has the size that it is given.
public enum InterfaceOrientation: Hashable, Sendable {
  case portrait, portraitUpsideDown, landscapeLeft, landscapeRight
}

/// Gives a view a name by which a test can find it.
final class NamedElement: WrapperElement, ConfigurableElement {
  enum Name {
    case identifier(String)
    case label(Text)
    case value(Text)
  }

  private(set) var name: Name = .identifier("")

  func configure(_ name: Name, in _: EnvironmentValues) {
    self.name = name
    for element in sequence(first: self, next: Self.content) { element.keepsPresentedFrame = true }
  }

  /// What the name stands for: the innermost element of the same frame, so that the offsets and scales between count.
  var subject: Element {
    var element: Element = self
    while let inner = Self.content(of: element), inner.frame == element.frame || element.positionsContent {
      element = inner
    }
    return element
  }

  /// Nil for a background or an overlay, which stays where it is however its content is moved.
  private static func content(of element: Element) -> Element? {
    element.childLists.isEmpty ? (element as? WrapperElement)?.content : nil
  }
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
  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View { self }
  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }
  public func accessibilityHidden(_ hidden: Bool) -> some View { self }
  public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: @escaping () -> Void)
    -> some View
  { self }
  public func accessibilityAction(named name: Text, _ handler: @escaping () -> Void) -> some View { self }
  public func accessibilityAction(named name: String, _ handler: @escaping () -> Void) -> some View { self }
  public func statusBar(hidden: Bool) -> some View { self }
  public func statusBarHidden(_ hidden: Bool = true) -> some View { self }
  public func previewDisplayName(_ name: String?) -> some View { self }
  public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View { self }
}
