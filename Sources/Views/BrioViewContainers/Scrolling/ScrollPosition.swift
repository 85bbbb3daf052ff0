@_spi(Engine) import BrioViewCore
import Foundation

/// Where a scroll view should be, or where the viewer has put it.
public struct ScrollPosition: Equatable {
  fileprivate enum Target: Equatable {
    case view(AnyHashable, anchor: UnitPoint?)
    case offset(x: CGFloat?, y: CGFloat?)
    case chosenByUser(view: AnyHashable?)
  }

  fileprivate var target: Target? { didSet { requests &+= 1 } }
  /// Asking again for the same place scrolls again, since the content may have grown.
  fileprivate var requests: Int = 0

  /// Leaves the scroll view where it is. Identifiers of any type work, whatever type is named.
  public init(idType: any Hashable.Type = Never.self) {}
  /// Starts at the view with an identifier. A nil anchor is that of `scrollPosition`, or else moves just enough.
  public init(id: some Hashable, anchor: UnitPoint? = nil) { scrollTo(id: id, anchor: anchor) }
  /// Starts at one end of the content.
  public init(edge: Edge) { scrollTo(edge: edge) }
  /// Starts with this point of the content at the top left.
  public init(point: CGPoint) { scrollTo(point: point) }
  /// Starts so many points from the content's left edge.
  public init(x: CGFloat) { scrollTo(x: x) }
  /// Starts so many points from the content's top.
  public init(y: CGFloat) { scrollTo(y: y) }

  /// Goes to the view with an identifier. A nil anchor is that of `scrollPosition`, or else moves just enough.
  public mutating func scrollTo(id: some Hashable, anchor: UnitPoint? = nil) { target = .view(id, anchor: anchor) }
  /// Brings a point of the content to the top left, as far as the content reaches.
  public mutating func scrollTo(point: CGPoint) { target = .offset(x: point.x, y: point.y) }
  /// Goes to an offset in points from the left, and leaves the vertical one.
  public mutating func scrollTo(x: CGFloat) { target = .offset(x: x, y: nil) }
  /// Goes to an offset in points from the top, and leaves the horizontal one.
  public mutating func scrollTo(y: CGFloat) { target = .offset(x: nil, y: y) }

  /// Goes to one end of the content, and leaves the other axis.
  public mutating func scrollTo(edge: Edge) {
    let end: CGFloat = edge == .top || edge == .leading ? 0 : .infinity
    if edge == .top || edge == .bottom { scrollTo(y: end) } else { scrollTo(x: end) }
  }

  /// Whether the viewer has scrolled since code last set the position.
  public var isPositionedByUser: Bool { if case .chosenByUser = target { true } else { false } }

  /// That of the view that it was sent to, or of the one in its `scrollTargetLayout` that the viewer has scrolled to.
  public var viewID: (any Hashable)? {
    switch target {
    case .view(let id, _), .chosenByUser(let id?): id.base as? any Hashable
    default: nil
    }
  }

  /// `viewID`, if it is of a type.
  public func viewID<ID: Hashable>(type: ID.Type) -> ID? { viewID as? ID }
}

extension View {
  /// Ties a position to the first scroll view inside this one.
  public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil) -> some View {
    ScrollPositionView(content: self, anchor: anchor) {
      position.wrappedValue
    } report: {
      position.wrappedValue.target = .chosenByUser(view: $0)
    }
  }

  /// Ties an identifier to the view that the first scroll view inside this one shows at its start, or at an anchor.
  public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
    ScrollPositionView(content: self, anchor: anchor ?? .topLeading) {
      id.wrappedValue.map { ScrollPosition(id: $0) }
    } report: {
      if let new = $0?.base as? ID { id.wrappedValue = new }
    }
  }
}

private struct ScrollPositionView: PrimitiveView {
  let content: any View
  let anchor: UnitPoint?
  let position: () -> ScrollPosition?
  let report: (AnyHashable?) -> Void

  func makeNode(at site: NodeSite) -> Node { ScrollPositionNode(self, at: site) }
}

private final class ScrollPositionNode: ViewNode<ScrollPositionView>, LayoutObserver {
  private var last: ScrollPosition?
  private var reported: AnyHashable??

  override func update() {
    if children.isEmpty { graph.addLayoutObserver(self) }
    setChild(view.content)
    let position = trackingReads(view.position)
    guard position != last else { return }
    (last, reported) = (position, nil)
    switch position?.target {
    case .view(let id, let anchor): ScrollViewProxy(reader: self).scrollTo(id, anchor: anchor ?? view.anchor)
    case .offset(let x, let y): graph.afterNextLayout { [weak self] in self?.scroll(toX: x, y: y) }
    case .chosenByUser, nil: break
    }
  }

  func layoutDidFinish() {
    guard isMounted, let scrollView = firstScrollView, scrollView.isPositionedByUser else { return }
    let identifier = scrollView.identifier(nearest: view.anchor ?? .topLeading)
    guard reported != .some(identifier) else { return }
    reported = .some(identifier)
    graph.afterUpdate { [self] in
      view.report(identifier)
      last = view.position()
    }
  }

  /// The end of a lazy stack is known only once its last row has been made.
  private func scroll(toX x: CGFloat?, y: CGFloat?) {
    guard let scrollView = firstScrollView else { return }
    let stacks = x == .infinity || y == .infinity ? scrollView.outermost(LazyStackElement.self) : []
    guard stacks.last?.seek(nil) != nil else { return scrollView.scroll(toX: x, y: y) }
    graph.afterLazyRowsAreMade { scrollView.scroll(toX: x, y: y) }
  }
}
