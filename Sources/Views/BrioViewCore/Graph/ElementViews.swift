import BrioPicture
import Foundation

/// An element that a view stands for directly.
@MainActor
package protocol ConfigurableElement: Element {
  associatedtype Settings
  /// Called whenever the view is updated, so it asks for layout or drawing only if something has changed.
  func configure(_ settings: Settings, in environment: EnvironmentValues)
}

/// A view that is one element.
package struct ElementView<Made: ConfigurableElement>: PrimitiveView {
  package let settings: Made.Settings

  package init(_ type: Made.Type, _ settings: Made.Settings) { self.settings = settings }

  package func makeNode(at site: NodeSite) -> Node { ElementNode(self, at: site) }
}

private final class ElementNode<Made: ConfigurableElement>: ViewNode<ElementView<Made>> {
  private lazy var element = Made(node: self)

  override func update() { element.configure(view.settings, in: environment) }
  override func makeElements() -> [Element] { [element] }
  override var ownElements: [Element] { [element] }
}

/// An element around another. By default it changes nothing.
@_spi(Engine) open class WrapperElement: Element {
  /// Set before anything else is asked of the element.
  package fileprivate(set) var content: Element!

  /// What to offer the content.
  open func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize { proposal }
  /// Where the content's top left corner goes, from this element's.
  func contentOrigin(in size: CGSize, contentProposal: ProposedViewSize) -> CGPoint { .zero }

  open override func measure(_ proposal: ProposedViewSize) -> CGSize {
    content.size(for: contentProposal(for: proposal))
  }

  open override func placeContent() {
    let offer = contentProposal(for: proposal)
    let origin = contentOrigin(in: frame.size, contentProposal: offer)
    content.place(at: CGPoint(x: frame.minX + origin.x, y: frame.minY + origin.y), proposal: offer)
  }

  open override func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    hasGivenGuide = true
    let offer = contentProposal(for: proposal)
    return content.explicitAlignment(key, proposal: offer).map {
      $0 + contentOrigin(in: size(for: proposal), contentProposal: offer)[key.axis]
    }
  }

  open override func draw(_ moment: inout Moment) -> Picture { content.picture(&moment) }
  open override var drawsInItsFrame: Bool { false }
  open override var subviews: [Element] { [content] }
  open override func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool { false }
  open override var traits: Traits { content.traits }
  package override var transitionModifier: TransitionElement? { content.transitionModifier }
  package override var origin: Node? { content.origin }
  open override var stackAxis: Axis? { parent?.stackAxis }
}

extension View {
  /// Puts an element around each of this view's elements.
  package func wrapped<Wrapper: WrapperElement & ConfigurableElement>(
    in type: Wrapper.Type, _ settings: Wrapper.Settings
  )
    -> some View
  {
    WrappedView<Wrapper>(content: self, settings: settings)
  }
}

private struct WrappedView<Wrapper: WrapperElement & ConfigurableElement>: PrimitiveView, WrappingView {
  let content: any View
  let settings: Wrapper.Settings

  func makeNode(at site: NodeSite) -> Node { WrapperNode(self, at: site) }
}

extension WrappedView: DistributiveView {
  func applied(to content: any View) -> any View { Self(content: content, settings: settings) }
  func adjust(_ traits: inout Traits) { (self as? WrappedView<TraitElement>)?.settings(&traits) }
}

private final class WrapperNode<Wrapper: WrapperElement & ConfigurableElement>: ViewNode<WrappedView<Wrapper>> {
  private var wrappers: [Wrapper] = []
  /// Those around views that are on their way out, and may return.
  private var departing: [Wrapper] = []

  override func update() {
    setChild(view.content)
    for wrapper in wrappers { wrapper.configure(view.settings, in: environment) }
  }

  override func makeElements() -> [Element] {
    let old = wrappers + departing
    var unused = [ObjectIdentifier: Wrapper]()
    for wrapper in old { unused[ObjectIdentifier(wrapper.content)] = wrapper }
    wrappers = children[0].elements.map { content in
      let existing = unused.removeValue(forKey: ObjectIdentifier(content))
      if let existing, existing.isPresent == isPresent { return existing }
      let wrapper = existing ?? Wrapper(node: self)
      wrapper.content = content
      content.parent = wrapper
      wrapper.setPresent(isPresent)
      wrapper.configure(view.settings, in: environment)
      return wrapper
    }
    departing = []
    for wrapper in old where unused[ObjectIdentifier(wrapper.content)] != nil { remove(wrapper) }
    return wrappers
  }

  override var ownElements: [Element] { wrappers }

  override func didUnmount() {
    for wrapper in departing { wrapper.unmount() }
  }

  private func remove(_ wrapper: Wrapper) {
    guard let departure = wrapper.departures(inside: self).first else { return wrapper.unmount() }
    departing.append(wrapper)
    guard wrapper.isPresent else { return }
    wrapper.setPresent(false)
    departure.afterUnmounting { [weak self] in
      wrapper.unmount()
      self?.departing.removeAll { $0 === wrapper }
    }
  }
}

/// Stands for an element that already exists, so that modifiers can be applied to it.
package struct ExistingElementView: PrimitiveView {
  package let element: Element
  /// Told the environment that those modifiers make, which cannot reach the element.
  var didUpdate: (EnvironmentValues) -> Void = { _ in }

  package init(element: Element, didUpdate: @escaping (EnvironmentValues) -> Void = { _ in }) {
    self.element = element
    self.didUpdate = didUpdate
  }

  package func makeNode(at site: NodeSite) -> Node { ExistingElementNode(self, at: site) }
}

private final class ExistingElementNode: ViewNode<ExistingElementView> {
  /// Keeps a container among the modifiers from taking the element's transition or removal for its own business.
  private final class Boundary: WrapperElement {
    override var transitionModifier: TransitionElement? { nil }
    override var origin: Node? { node }
  }

  private lazy var boundary = Boundary(node: self)

  override func update() {
    boundary.content = view.element
    view.element.parent = boundary
    view.didUpdate(environment)
  }

  override func makeElements() -> [Element] { [boundary] }
}

/// The node of a view that is itself the settings of its one element.
package final class LeafNode<Made: ConfigurableElement>: ViewNode<Made.Settings> where Made.Settings: View {
  private lazy var element = Made(node: self)

  package override func update() { element.configure(view, in: environment) }
  package override func makeElements() -> [Element] { [element] }
  package override var ownElements: [Element] { [element] }
}
