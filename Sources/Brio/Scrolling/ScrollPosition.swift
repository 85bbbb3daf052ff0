import Foundation

/// Where a scroll view should be.
public struct ScrollPosition: Equatable {
  fileprivate enum Target: Equatable {
    case view(AnyHashable, anchor: UnitPoint?)
    case offset(x: CGFloat?, y: CGFloat?)
  }

  fileprivate var target: Target?

  public init(idType: any Hashable.Type = Never.self) {}
  public init(id: some Hashable, anchor: UnitPoint? = nil) { scrollTo(id: id, anchor: anchor) }
  public init(edge: Edge) { scrollTo(edge: edge) }
  public init(point: CGPoint) { scrollTo(point: point) }

  public mutating func scrollTo(id: some Hashable, anchor: UnitPoint? = nil) { target = .view(id, anchor: anchor) }
  public mutating func scrollTo(point: CGPoint) { target = .offset(x: point.x, y: point.y) }
  public mutating func scrollTo(x: CGFloat) { target = .offset(x: x, y: nil) }
  public mutating func scrollTo(y: CGFloat) { target = .offset(x: nil, y: y) }

  public mutating func scrollTo(edge: Edge) {
    let end: CGFloat = edge == .top || edge == .leading ? 0 : .infinity
    if edge == .top || edge == .bottom { scrollTo(y: end) } else { scrollTo(x: end) }
  }

  /// The identifier that it was last sent to, if it was sent to a view.
  public var viewID: (any Hashable)? {
    if case .view(let id, _) = target { id.base as? any Hashable } else { nil }
  }
}

/// A scroll view's sizes and offset, once any animation has ended.
public struct ScrollGeometry: Equatable, Sendable {
  public var contentOffset: CGPoint
  public var contentSize: CGSize
  public var containerSize: CGSize
  /// Zero: margins count as part of the content.
  public var contentInsets: EdgeInsets { EdgeInsets() }
  /// The part of the content that shows.
  public var visibleRect: CGRect { CGRect(origin: contentOffset, size: containerSize) }
}

/// How far a view has come into a scroll view.
public struct ScrollTransitionPhase: Equatable, Sendable {
  /// -1 just out of sight at the top or leading edge, 0 when wholly in view, and 1 at the other edge.
  public let value: Double
  public var isIdentity: Bool { value == 0 }
}

extension View {
  /// Moves the first scroll view inside this one, at first and whenever the position changes.
  public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil) -> some View {
    ScrollPositionView(content: self, anchor: anchor) { position.wrappedValue }
  }

  /// Moves the first scroll view inside this one to a view, at first and whenever the identifier changes.
  public func scrollPosition(id: Binding<(some Hashable)?>, anchor: UnitPoint? = nil) -> some View {
    ScrollPositionView(content: self, anchor: anchor ?? .topLeading) { id.wrappedValue.map { ScrollPosition(id: $0) } }
  }

  /// Runs an action with something worked out from the first scroll view inside this one, whenever that changes.
  public func onScrollGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (ScrollGeometry) -> Value,
    action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
  ) -> some View {
    ScrollWatcher(content: self, transform: transform, action: action)
  }

  /// Changes how the view is drawn while it lies partly outside the scroll view around it.
  public func scrollTransition(
    axis: Axis? = nil, transition: @escaping @MainActor (EmptyVisualEffect, ScrollTransitionPhase) -> VisualEffect
  ) -> some View {
    visualEffect { effect, proxy in
      guard let window = proxy.bounds(of: .scrollView) else {
        return transition(effect, ScrollTransitionPhase(value: 0))
      }
      let hidden: [Double] = (axis.map { [$0] } ?? Axis.allCases).map { axis in
        let before: CGFloat = max(window.origin[axis], 0)
        let after: CGFloat = max(proxy.size[axis] - window.origin[axis] - window.size[axis], 0)
        return min(max((after - before) / max(proxy.size[axis], 1), -1), 1)
      }
      return transition(effect, ScrollTransitionPhase(value: hidden.max { abs($0) < abs($1) } ?? 0))
    }
  }
}

extension CoordinateSpace {
  private struct ScrollViewName: Hashable {}

  /// That of the nearest scroll view's frame.
  public static var scrollView: CoordinateSpace { .named(ScrollViewName()) }
}

extension Node {
  fileprivate var firstScrollView: ScrollElement? {
    ownElements.first as? ScrollElement ?? descendants.lazy.compactMap(\.firstScrollView).first
  }
}

private struct ScrollPositionView: PrimitiveView {
  let content: any View
  let anchor: UnitPoint?
  let position: () -> ScrollPosition?

  func makeNode(at site: NodeSite) -> Node { ScrollPositionNode(self, at: site) }
}

private final class ScrollPositionNode: ViewNode<ScrollPositionView> {
  private var last: ScrollPosition.Target?

  override func update() {
    setChild(view.content)
    let target: ScrollPosition.Target? = trackingReads(view.position)?.target
    guard target != last else { return }
    last = target
    switch target {
    case .view(let id, let anchor): ScrollViewProxy(reader: self).scrollTo(id, anchor: anchor ?? view.anchor)
    case .offset(let x, let y): graph.afterNextLayout { [weak self] in self?.firstScrollView?.scroll(toX: x, y: y) }
    case nil: break
    }
  }
}

private struct ScrollWatcher<Value: Equatable>: PrimitiveView {
  let content: any View
  let transform: (ScrollGeometry) -> Value
  let action: (Value, Value) -> Void

  func makeNode(at site: NodeSite) -> Node { ScrollWatcherNode(self, at: site) }
}

private final class ScrollWatcherNode<Value: Equatable>: ViewNode<ScrollWatcher<Value>>, LayoutObserver {
  private var last: Value?

  override func update() {
    if children.isEmpty { graph.addLayoutObserver(self) }
    setChild(view.content)
  }

  func layoutDidFinish() {
    guard isMounted, let new = firstScrollView.map({ view.transform($0.geometry) }), new != last else { return }
    graph.afterUpdate { [action = view.action, old = last ?? new] in action(old, new) }
    last = .some(new)
  }
}
