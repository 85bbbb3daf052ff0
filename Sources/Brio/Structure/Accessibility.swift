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

/// The names that a view can be found by.
enum AccessibilityLabelKey: LayoutValueKey { static var defaultValue: Text? { nil } }
enum AccessibilityIdentifierKey: LayoutValueKey { static var defaultValue: String? { nil } }

extension View {
  /// Gives the view a name to be found by.
  public func accessibilityLabel(_ label: some StringProtocol) -> some View {
    accessibilityLabel(Text(verbatim: String(label)))
  }

  /// Gives the view a name to be found by.
  public func accessibilityLabel(_ label: Text) -> some View {
    layoutValue(key: AccessibilityLabelKey.self, value: label)
  }

  /// Gives the view an identifier to be found by.
  public func accessibilityIdentifier(_ identifier: String) -> some View {
    layoutValue(key: AccessibilityIdentifierKey.self, value: identifier)
  }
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

extension LiveStage {
  /// The frame on the stage, once animations have ended, of the first view with an accessibility identifier or label.
  package func frame(of name: String) -> CGRect? {
    let labels: [Text?] = [Text(verbatim: name), Text(LocalizedStringKey(name))]
    func search(_ node: Node) -> Element? {
      let inner: Element? = node.descendants.lazy.compactMap(search).first
      return inner
        ?? node.ownElements.first {
          $0.traits[AccessibilityIdentifierKey.self] == name || labels.contains($0.traits[AccessibilityLabelKey.self])
        }
    }
    return search(host)?.frame(in: .global)
  }
}
