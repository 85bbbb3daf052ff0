/// The root of a tree of views that an element, or a stage, shows.
final class HostNode: Node {
  var elementsDidChange: () -> Void = {}
  private var content: (any View)?

  func show(_ view: any View, in environment: EnvironmentValues) {
    content = view
    refresh(in: environment)
  }

  override func update() {
    if let content = content.take() { setChild(content) }
  }

  var contentElements: [Element] { children.first?.elements ?? [] }

  override func childElementsDidChange() { elementsDidChange() }
}
