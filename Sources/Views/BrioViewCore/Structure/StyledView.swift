/// A view made by a style or a transition, which may have state and read the environment as a view does.
package struct StyledView<Style>: PrimitiveView {
  package let style: Style
  package let make: (Style) -> any View

  package init(style: Style, make: @escaping (Style) -> any View) {
    self.style = style
    self.make = make
  }

  package func makeNode(at site: NodeSite) -> Node { StyledNode(self, at: site) }
}

private final class StyledNode<Style>: ViewNode<StyledView<Style>> {
  private var evaluator = BodyEvaluator<Style>()

  override func update() { evaluator.update(self, with: view.style, isStale: true, body: view.make) }
}
