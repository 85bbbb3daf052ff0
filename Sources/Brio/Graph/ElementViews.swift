import Foundation

/// An element that a view stands for directly.
@MainActor
protocol ConfigurableElement: Element {
  associatedtype Settings
  /// Called whenever the view is updated, so it asks for layout or drawing only if something has changed.
  func configure(_ settings: Settings, in environment: EnvironmentValues)
}

/// A view that is one element.
struct ElementView<Made: ConfigurableElement>: PrimitiveView {
  let settings: Made.Settings

  init(_ type: Made.Type, _ settings: Made.Settings) { self.settings = settings }

  func makeNode(at site: NodeSite) -> Node { ElementNode(self, at: site) }
}

private final class ElementNode<Made: ConfigurableElement>: ViewNode<ElementView<Made>> {
  private lazy var element: Made = Made(node: self)

  override func update() { element.configure(view.settings, in: environment) }
  override func makeElements() -> [Element] { [element] }
  override var ownElements: [Element] { [element] }
}

/// An element around another. By default it changes nothing.
class WrapperElement: Element {
  /// Set before anything else is asked of the element.
  fileprivate(set) var content: Element!

  /// What to offer the content.
  func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize { proposal }
  /// Where the content's top left corner goes, from this element's.
  func contentOrigin(in size: CGSize, contentProposal: ProposedViewSize) -> CGPoint { .zero }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { content.size(for: contentProposal(for: proposal)) }

  override func placeContent() {
    let offer: ProposedViewSize = contentProposal(for: proposal)
    let origin: CGPoint = contentOrigin(in: frame.size, contentProposal: offer)
    content.place(at: CGPoint(x: frame.minX + origin.x, y: frame.minY + origin.y), proposal: offer)
  }

  override func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    hasGivenGuide = true
    let offer: ProposedViewSize = contentProposal(for: proposal)
    return content.explicitAlignment(key, proposal: offer).map {
      $0 + contentOrigin(in: size(for: proposal), contentProposal: offer)[key.axis]
    }
  }

  override func draw(_ moment: inout Moment) -> Picture { content.picture(&moment) }
  override var drawsInItsFrame: Bool { false }
  override var subviews: [Element] { [content] }
  override func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool { false }
  override var traits: Traits { content.traits }
  override var stackAxis: Axis? { parent?.stackAxis }
}

extension View {
  /// Puts an element around each of this view's elements.
  func wrapped<Wrapper: WrapperElement & ConfigurableElement>(in type: Wrapper.Type, _ settings: Wrapper.Settings)
    -> some View
  {
    WrappedView<Wrapper>(content: self, settings: settings)
  }
}

private struct WrappedView<Wrapper: WrapperElement & ConfigurableElement>: PrimitiveView, ItemwiseModifiedView {
  let content: any View
  let settings: Wrapper.Settings

  func makeNode(at site: NodeSite) -> Node { WrapperNode(self, at: site) }
  func around(_ content: any View) -> any View { WrappedView(content: content, settings: settings) }
}

private final class WrapperNode<Wrapper: WrapperElement & ConfigurableElement>: ViewNode<WrappedView<Wrapper>> {
  private var wrappers: [Wrapper] = []

  override func update() {
    setChild(view.content)
    for wrapper in wrappers { wrapper.configure(view.settings, in: environment) }
  }

  override func makeElements() -> [Element] {
    var unused: [ObjectIdentifier: Wrapper] = [:]
    for wrapper in wrappers { unused[ObjectIdentifier(wrapper.content)] = wrapper }
    let old: [Wrapper] = wrappers
    wrappers = children[0].elements.map { content in
      if let existing = unused.removeValue(forKey: ObjectIdentifier(content)) { return existing }
      let wrapper: Wrapper = Wrapper(node: self)
      wrapper.content = content
      content.parent = wrapper
      wrapper.configure(view.settings, in: environment)
      return wrapper
    }
    for wrapper in old where unused[ObjectIdentifier(wrapper.content)] != nil { wrapper.unmount() }
    return wrappers
  }

  override var ownElements: [Element] { wrappers }
}

/// Stands for an element that already exists, so that modifiers can be applied to it.
struct ExistingElementView: PrimitiveView {
  let element: Element

  func makeNode(at site: NodeSite) -> Node { ExistingElementNode(self, at: site) }
}

private final class ExistingElementNode: ViewNode<ExistingElementView> {
  override func makeElements() -> [Element] { [view.element] }
}

/// The node of a view that is itself the settings of its one element.
final class LeafNode<Made: ConfigurableElement>: ViewNode<Made.Settings> where Made.Settings: View {
  private lazy var element: Made = Made(node: self)

  override func update() { element.configure(view, in: environment) }
  override func makeElements() -> [Element] { [element] }
  override var ownElements: [Element] { [element] }
}
