@_spi(Engine) import BrioViewCore

/// Gives a view a name by which a test can find it.
package final class NamedElement: WrapperElement, ConfigurableElement {
  package enum Name {
    case identifier(String)
    case label(Text)
    case value(Text)
  }

  package private(set) var name: Name = .identifier("")

  package func configure(_ name: Name, in _: EnvironmentValues) {
    self.name = name
    for element in sequence(first: self, next: Self.content) { element.keepsPresentedFrame = true }
  }

  /// What the name stands for: the innermost element of the same frame, so that the offsets and scales between count.
  package var subject: Element {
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

extension Text {
  /// Its characters as they are shown.
  @MainActor package func string(in environment: EnvironmentValues) -> String {
    environment.graph.map { StyledText(self, in: environment, graph: $0).spans.map(\.text).joined() } ?? ""
  }
}
