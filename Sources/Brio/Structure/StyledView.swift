/// A view made by a style or a transition, which may have state and read the environment as a view does.
struct StyledView<Style>: PrimitiveView {
  let style: Style
  let make: (Style) -> any View

  func makeNode(at site: NodeSite) -> Node { StyledNode(self, at: site) }
}

private final class StyledNode<Style>: ViewNode<StyledView<Style>> {
  private var evaluator: BodyEvaluator<Style> = BodyEvaluator()

  override func update() { evaluator.update(self, with: view.style, isStale: true, body: view.make) }
}
