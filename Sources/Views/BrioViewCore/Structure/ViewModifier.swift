/// A reusable change to any view.
@MainActor @preconcurrency
public protocol ViewModifier {
  /// The type of the changed view.
  associatedtype Body: View
  /// Stands for the view that is being changed.
  typealias Content = ModifierContent<Self>
  /// The changed view.
  @ViewBuilder @MainActor @preconcurrency func body(content: Content) -> Body
}

/// A modifier whose body is evaluated for each frame while its data animates.
public protocol AnimatableModifier: Animatable, ViewModifier {}

/// The view that a modifier is applied to.
public struct ModifierContent<Modifier>: IdentifiedView {
  package let content: any View
  package var identity: Bool { true }
  public var body: Never { noBody }
}

/// A view with a modifier.
public struct ModifiedContent<Content, Modifier> {
  /// What is changed.
  public var content: Content
  /// The change.
  public var modifier: Modifier

  /// The same as `content.modifier(modifier)`.
  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }
}

extension ModifiedContent: View, PrimitiveView where Content: View, Modifier: ViewModifier {
  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { ModifierNode(self, at: site) }
}

extension ModifiedContent: ViewModifier where Content: ViewModifier, Modifier: ViewModifier {
  /// Applies the first modifier, and then the second.
  public func body(content: ModifierContent<Self>) -> some View { content.modifier(self.content).modifier(modifier) }
}

extension ViewModifier {
  /// A modifier that applies this one, and then another.
  public func concat<Other>(_ modifier: Other) -> ModifiedContent<Self, Other> {
    ModifiedContent(content: self, modifier: modifier)
  }
}

/// A modifier that changes nothing.
public struct EmptyModifier: ViewModifier {
  /// For a place that needs a modifier when there is nothing to change.
  public nonisolated init() {}
  public func body(content: Content) -> some View { content }
}

extension View {
  /// Applies a modifier.
  public func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
    ModifiedContent(content: self, modifier: modifier)
  }
}

private final class ModifierNode<Content: View, Modifier: ViewModifier>: ViewNode<ModifiedContent<Content, Modifier>> {
  private var evaluator = BodyEvaluator<Modifier>()
  private var hasNewContent: Bool = true

  override func take(_ view: any View) {
    super.take(view)
    hasNewContent = true
  }

  override func update() {
    let content: Modifier.Content = ModifierContent(content: view.content)
    evaluator.update(self, with: view.modifier, isStale: hasNewContent) { $0.body(content: content) }
    hasNewContent = false
  }
}
