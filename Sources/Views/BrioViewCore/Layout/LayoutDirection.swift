import BrioClock
import Foundation

/// The way in which a line of views runs.
public enum LayoutDirection: CaseIterable, Hashable, Sendable {
  /// Leading is left.
  case leftToRight
  /// Leading is right.
  case rightToLeft
}

extension EnvironmentValues {
  private enum DirectionKey: EnvironmentKey { static var defaultValue: LayoutDirection { .leftToRight } }

  /// Whether layout is mirrored.
  public var layoutDirection: LayoutDirection {
    get { self[DirectionKey.self] }
    set {
      self[DirectionKey.self] = newValue
      if newValue == .rightToLeft, let graph { onMainActor { graph.hasRightToLeftViews = true } }
    }
  }
}

extension Element {
  /// Whether it mirrors the places of its children, which it works out as if leading were left.
  package final var isRightToLeft: Bool {
    graph.hasRightToLeftViews && node?.environment.layoutDirection == .rightToLeft
  }

  /// A child's frame in the other direction, if this element mirrors.
  package final func mirrored(_ child: CGRect) -> CGRect {
    isRightToLeft && mirrorsChildren ? child.offsetBy(dx: 2 * (frame.midX - child.midX), dy: 0) : child
  }
}
