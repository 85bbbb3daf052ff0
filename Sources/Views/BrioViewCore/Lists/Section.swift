/// Views with a header and a footer. In a grid, those two take a whole line, and a lazy layout can pin them.
public struct Section<Parent: View, Content: View, Footer: View>: View {
  private let header: Parent
  private let content: Content
  private let footer: Footer

  /// The header and the footer are drawn over the content where they meet it.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer)
  {
    (self.header, self.content, self.footer) = (header(), content(), footer())
  }

  /// A section with no footer.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) where Footer == EmptyView {
    self.init(content: content, header: header) {}
  }

  /// A section with neither a header nor a footer.
  public init(@ViewBuilder content: () -> Content) where Parent == EmptyView, Footer == EmptyView {
    self.init(content: content) {}
  }

  /// A section with no footer.
  public init(header: Parent, @ViewBuilder content: () -> Content) where Footer == EmptyView {
    self.init(content: content) { header }
  }

  public var body: some View { SectionParts(views: views) }
}

private struct SectionParts: PrimitiveView, ViewSequence {
  let views: [any View]

  func makeNode(at site: NodeSite) -> Node { SectionNode(at: site) }
}

extension Section: ViewSequence {
  package var views: [any View] {
    [SectionEdge(header, isHeader: true), content, SectionEdge(footer, isHeader: false)]
  }
}

/// Its children are the header, the content and the footer.
final class SectionNode: Node {
  private var parts: [any View] = []

  override var listingForChildren: Listing { listing == .eager ? .eager : .deferred }

  override func take(_ view: any View) { parts = (view as? any ViewSequence)?.views ?? [] }

  override func update() {
    if children.isEmpty, listing != .eager {
      for case let rows as DeferredRowsNode in lineage.prefix(while: { !($0 is HostNode) }) { rows.noteSection() }
    }
    for (index, part) in parts.enumerated() { setChild(part, at: index) }
  }
}

/// A header or a footer. In a lazy list it is a row, which is made only if it is shown.
private struct SectionEdge: PrimitiveView, RowSource, WrappingView {
  let content: any View

  init(_ view: some View, isHeader: Bool) {
    let styled = view.changingEnvironment { $0.sectionEdgeStyle?.apply(to: &$0, isHeader: isHeader) }
    content = view is EmptyView ? view : styled.changingTraits { $0.isSectionEdge = true }.zIndex(1)
  }

  var rowIdentifiers: [AnyHashable?] { content is EmptyView ? [] : [nil] }
  func row(at index: Int) -> any View { content }

  func makeNode(at site: NodeSite) -> Node {
    site.listing == .eager ? EagerNode(self, at: site) : DeferredRowsNode(at: site)
  }

  private final class EagerNode: ViewNode<SectionEdge> {
    override func update() { setChild(view.content) }
  }
}

/// How a container, such as a list or a menu, sets the text of its sections' headers and footers.
package protocol SectionEdgeStyle {
  @MainActor func apply(to environment: inout EnvironmentValues, isHeader: Bool)
}

extension EnvironmentValues {
  private enum EdgeStyleKey: EnvironmentKey { static var defaultValue: (any SectionEdgeStyle)? { nil } }

  package var sectionEdgeStyle: (any SectionEdgeStyle)? {
    get { self[EdgeStyleKey.self] }
    set { self[EdgeStyleKey.self] = newValue }
  }
}
