import Foundation

/// The part of the stage that content keeps to, inside the part that it may reach. Elements hand it down as they place
/// their children, and its identity tells them whether it has changed.
package final class SafeArea {
  private let inner: CGRect
  private let outer: CGRect

  private init(inner: CGRect, outer: CGRect) { (self.inner, self.outer) = (inner, outer) }

  /// Nil if nothing is unsafe.
  /// - Parameter earlier: Returned if it is the same.
  package static func make(inner: CGRect, outer: CGRect, reusing earlier: SafeArea?) -> SafeArea? {
    guard inner != outer else { return nil }
    return earlier?.inner == inner && earlier?.outer == outer ? earlier : SafeArea(inner: inner, outer: outer)
  }

  /// How far a frame may grow at each edge at which it touches the unsafe part. Leading is left.
  func insets(around frame: CGRect) -> EdgeInsets {
    func room(_ gap: CGFloat, _ reach: CGFloat) -> CGFloat { gap < 0.5 ? max(reach, 0) : 0 }
    return EdgeInsets(
      top: room(frame.minY - inner.minY, frame.minY - outer.minY),
      leading: room(frame.minX - inner.minX, frame.minX - outer.minX),
      bottom: room(inner.maxY - frame.maxY, outer.maxY - frame.maxY),
      trailing: room(inner.maxX - frame.maxX, outer.maxX - frame.maxX))
  }

  /// The same with nothing unsafe along some axes, for content that scrolls along them.
  package func opening(_ axes: [Axis], reusing earlier: SafeArea?) -> SafeArea? {
    func opened(_ rect: CGRect) -> CGRect {
      let (isWide, isTall) = (axes.contains(.horizontal), axes.contains(.vertical))
      return CGRect(
        x: isWide ? -1e12 : rect.minX, y: isTall ? -1e12 : rect.minY, width: isWide ? 2e12 : rect.width,
        height: isTall ? 2e12 : rect.height)
    }
    return Self.make(inner: opened(inner), outer: opened(outer), reusing: earlier)
  }
}

extension Element {
  /// How far it may reach beyond its frame. Leading is left.
  package final var safeAreaInsets: EdgeInsets { safeArea?.insets(around: frame) ?? EdgeInsets() }

  /// Turns a view's leading and trailing into left and right, and back.
  package final func directed(_ insets: EdgeInsets) -> EdgeInsets {
    guard isRightToLeft else { return insets }
    return EdgeInsets(top: insets.top, leading: insets.trailing, bottom: insets.bottom, trailing: insets.leading)
  }
}

extension EdgeInsets {
  /// Zero at the other edges.
  package func keeping(_ edges: Edge.Set) -> EdgeInsets {
    EdgeInsets(
      top: edges.contains(.top) ? top : 0, leading: edges.contains(.leading) ? leading : 0,
      bottom: edges.contains(.bottom) ? bottom : 0, trailing: edges.contains(.trailing) ? trailing : 0)
  }

  /// The two insets along an axis, added.
  package subscript(axis: Axis) -> CGFloat { axis == .horizontal ? leading + trailing : top + bottom }
}

extension CGRect {
  package func inset(by insets: EdgeInsets, times factor: CGFloat = 1) -> CGRect {
    CGRect(
      x: minX + factor * insets.leading, y: minY + factor * insets.top,
      width: max(width - factor * (insets.leading + insets.trailing), 0),
      height: max(height - factor * (insets.top + insets.bottom), 0))
  }
}
