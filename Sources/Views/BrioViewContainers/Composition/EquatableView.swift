@_spi(Engine) import BrioViewCore

/// A view that is not updated for a new value which equals the last.
public struct EquatableView<Content: View & Equatable>: PrimitiveView {
  /// The view to compare and show.
  public var content: Content

  /// The view is still updated when its state or its environment changes.
  public init(content: Content) { self.content = content }

  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { EquatableNode(self, at: site) }
}

private final class EquatableNode<Content: View & Equatable>: ViewNode<EquatableView<Content>> {
  private lazy var shown = view.content

  override func update() {
    if view.content != shown { shown = view.content }
    setChild(shown)
  }
}

extension View where Self: Equatable {
  /// Keeps the view from being updated for a new value which equals the last.
  public func equatable() -> EquatableView<Self> { EquatableView(content: self) }
}
