@_spi(Engine) import BrioViewCore
import Foundation

/// A scroll view's sizes and offset.
public struct ScrollGeometry: Equatable, Sendable {
  /// Below 0 while the content is pulled past its start.
  public var contentOffset: CGPoint
  /// In points, with any content margins.
  public var contentSize: CGSize
  /// That of the scroll view's frame, in points.
  public var containerSize: CGSize
  /// How far the content shows under bars. At rest, the offset is less than zero by as much.
  public var contentInsets: EdgeInsets
  /// The part of the content that shows.
  public var visibleRect: CGRect {
    CGRect(origin: contentOffset, size: CGRect(size: containerSize).inset(by: contentInsets, times: -1).size)
  }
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
