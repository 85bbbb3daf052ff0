@_spi(Engine) import BrioViewCore

/// Gives its content a way to move the scroll views inside it.
public struct ScrollViewReader<Content: View>: PrimitiveView {
  /// Makes the views, among which the proxy looks for identifiers.
  public var content: (ScrollViewProxy) -> Content

  /// It adds nothing to the layout of its content.
  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }
  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { ScrollReaderNode(self, at: site) }
}

/// Moves the scroll views inside a `ScrollViewReader`.
@MainActor @preconcurrency
public struct ScrollViewProxy {
  weak var reader: Node?

  /// Scrolls to the view with an `id` or a `ForEach` key, under the current animation.
  ///
  /// - Parameter anchor: The point of the view to bring to the same point of the scroll view. Nil moves just enough.
  public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {
    let identifier: AnyHashable = id
    reader?.graph.afterNextLayout { [weak reader] in
      @MainActor func reveal(else fallback: () -> Element?) {
        guard let target = reader?.descendant(identifiedBy: identifier)?.elements.first ?? fallback() else { return }
        target.enclosingScrollView?.reveal(target, anchor: anchor)
      }
      for stack in reader?.elements.flatMap({ $0.outermost(LazyStackElement.self) }) ?? [] {
        guard let item = stack.seek(identifier) else { continue }
        return stack.graph.afterLazyRowsAreMade { reveal(else: item) }
      }
      reveal {
        if reader?.elements.contains(where: { !$0.outermost(LazyStackElement.self).isEmpty }) == true {
          reader?.graph.warn(
            "scrollTo found no such view. In a lazy layout, the id must be that of a ForEach's row, or on it.")
        }
        return nil
      }
    }
  }
}

private final class ScrollReaderNode<Content: View>: ViewNode<ScrollViewReader<Content>> {
  override func update() { setChild(trackingReads { view.content(ScrollViewProxy(reader: self)) }) }
}

extension Node {
  fileprivate func descendant(identifiedBy identifier: AnyHashable) -> Node? {
    for child in descendants {
      if (self as? any IdentifyingNode)?.identifier(of: child) == identifier { return child }
      if let found = child.descendant(identifiedBy: identifier) { return found }
    }
    return nil
  }
}
