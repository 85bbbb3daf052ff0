extension View {
  func makeBodyNode(at site: NodeSite) -> Node { BodyNode<Self>(self, at: site) }
}

/// A view with a body, which is evaluated again only if the view, its environment or what it read has changed.
private final class BodyNode<Value: View>: Node {
  private var view: Value
  private var evaluator = BodyEvaluator<Value>()

  init(_ view: Value, at site: NodeSite) {
    self.view = view
    super.init(at: site)
  }

  override func take(_ view: any View) {
    if let view = view as? Value { self.view = view }
  }

  override func update() { evaluator.update(self, with: view) { $0.body } }
}

/// Keeps the dynamic properties of a view or a modifier, animates it if it is `Animatable`, and gives a node its body.
@MainActor
package struct BodyEvaluator<Value> {
  private let layout: TypeLayout = .of(Value.self)
  private var storage: [AnyObject?]
  private var animator: AnimatedValue<Value>?
  private var lastTime: Double = 0
  private var last: (value: Value, environment: EnvironmentValues)?

  package init() {
    storage = Array(repeating: nil, count: layout.propertyCount)
    let animatesWhileDrawn = (Value.self as? any View.Type)?.animatesWhileDrawn == true
    if Value.self is any Animatable.Type, !animatesWhileDrawn { animator = AnimatedValue() }
  }

  /// - Parameter isStale: Whether the body must be evaluated for a reason that the value does not show.
  package mutating func update(_ node: Node, with value: Value, isStale: Bool = false, body: (Value) -> any View) {
    var installed = value
    let hasNewInput = layout.install(in: &installed, storage: &storage, node: node)
    let previous = last
    last = (value, node.environment)
    if let previous, !isStale, !hasNewInput, !node.isInvalidated, layout.areEquivalent(previous.value, value) {
      if !previous.environment.isIdentical(to: node.environment) { node.children.first?.refresh(in: node.environment) }
      return
    }
    if animator != nil {
      node.shieldChildrenFromAnimation(
        previous.map { layout.areEquivalent($0.value, value) } == true && animator?.isMoving(at: lastTime) == true)
      lastTime = node.graph.time
      animator?.set(installed, transaction: node.transaction, time: node.graph.time)
      if animator?.isMoving(at: node.graph.time) == true { node.graph.updateOnNextFrame(node) }
      installed = animator?.value(at: node.graph.time) ?? installed
    }
    node.setChild(node.trackingReads { body(installed) })
  }
}
