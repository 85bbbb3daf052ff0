import Foundation

/// A scroll view's sizes and offset.
public struct ScrollGeometry: Equatable, Sendable {
  /// Below 0 while the content is pulled past its start.
  public var contentOffset: CGPoint
  /// In points, with any content margins.
  public var contentSize: CGSize
  /// That of the scroll view's frame, in points.
  public var containerSize: CGSize
  /// Zero: margins count as part of the content.
  public var contentInsets: EdgeInsets { EdgeInsets() }
  /// The part of the content that shows.
  public var visibleRect: CGRect { CGRect(origin: contentOffset, size: containerSize) }
}

/// What a scroll view is doing.
public enum ScrollPhase: Hashable, Sendable {
  /// It is at rest, with no finger on it.
  case idle
  /// A finger is on it, but has not moved it.
  case tracking
  /// It follows a finger.
  case interacting
  /// It is coming to rest after the viewer has let go.
  case decelerating
  /// Code has sent it somewhere.
  case animating

  /// Whether the content is moving, or being moved.
  public var isScrolling: Bool { self != .idle && self != .tracking }
}

/// How far a view has come into a scroll view.
public enum ScrollTransitionPhase: Hashable, Sendable {
  /// Out of sight above, or to the left.
  case topLeading
  /// Wholly in sight.
  case identity
  /// Out of sight below, or to the right.
  case bottomTrailing

  /// -1 just out of sight at the top or leading edge, 0 when wholly in view, and 1 at the other edge.
  public var value: Double { self == .identity ? 0 : self == .topLeading ? -1 : 1 }
  /// Whether this is the phase of a view that is in sight.
  public var isIdentity: Bool { self == .identity }
}

/// How a scroll transition gets from one phase to the next.
public struct ScrollTransitionConfiguration: Sendable {
  /// Nil follows the scrolling.
  fileprivate let animation: Animation?

  /// In step with the scrolling.
  public static let interactive: ScrollTransitionConfiguration = ScrollTransitionConfiguration(animation: nil)
  /// By an animation, when half of the view has come in or gone out.
  public static let animated: ScrollTransitionConfiguration = animated()

  /// By an animation, when half of the view has come in or gone out.
  public static func animated(_ animation: Animation = .default) -> ScrollTransitionConfiguration {
    ScrollTransitionConfiguration(animation: animation)
  }
}

extension View {
  /// Runs an action with something worked out from the first scroll view inside this one, whenever that changes.
  public func onScrollGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (ScrollGeometry) -> Value,
    action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
  ) -> some View {
    ScrollWatcher(content: self, read: { transform($0.geometry) }, action: action)
  }

  /// Runs an action when the first scroll view inside this one starts or stops doing something.
  public func onScrollPhaseChange(_ action: @escaping (_ oldPhase: ScrollPhase, _ newPhase: ScrollPhase) -> Void)
    -> some View
  {
    ScrollWatcher(content: self, read: \.phase) { if $0 != $1 { action($0, $1) } }
  }

  /// Changes how the view is drawn while it lies partly outside the scroll view around it.
  public func scrollTransition(
    _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
    transition: @escaping @MainActor (EmptyVisualEffect, ScrollTransitionPhase) -> VisualEffect
  ) -> some View {
    visualEffect { effect, proxy in
      let hidden: Double = proxy.shareOutsideScrollView(along: axis.map { [$0] } ?? Axis.allCases)
      let side: ScrollTransitionPhase = hidden < 0 ? .topLeading : .bottomTrailing
      guard let animation = configuration.animation else {
        return transition(effect, .identity).mixed(with: transition(effect, side), by: abs(hidden))
      }
      return transition(effect, abs(hidden) < 0.5 ? .identity : side).animated(animation, value: hidden.rounded())
    }
  }
}

extension GeometryProxy {
  fileprivate func shareOutsideScrollView(along axes: [Axis]) -> Double {
    guard let window = bounds(of: .scrollView) else { return 0 }
    let shares: [Double] = axes.map { axis in
      let before: CGFloat = max(window.origin[axis], 0)
      let after: CGFloat = max(size[axis] - window.origin[axis] - window.size[axis], 0)
      return abs(after - before) < 1e-6 ? 0 : min(max((after - before) / max(size[axis], 1), -1), 1)
    }
    return shares.max { abs($0) < abs($1) } ?? 0
  }
}

extension Node {
  var firstScrollView: ScrollElement? {
    if let own = ownElements.first as? ScrollElement { return own }
    for child in descendants { if let found = child.firstScrollView { return found } }
    return nil
  }
}

private struct ScrollWatcher<Value: Equatable>: PrimitiveView {
  let content: any View
  let read: (ScrollElement) -> Value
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
    guard isMounted, let new = firstScrollView.map(view.read), new != last else { return }
    graph.afterUpdate { [action = view.action, old = last ?? new] in action(old, new) }
    last = .some(new)
  }
}
