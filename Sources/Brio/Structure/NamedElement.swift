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
