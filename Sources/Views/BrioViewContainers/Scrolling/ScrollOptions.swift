@_spi(Engine) import BrioViewCore
import Foundation

/// Whether content that fits can still be pulled.
public enum ScrollBounceBehavior: Hashable, Sendable {
  /// It can.
  case automatic, always
  /// It cannot.
  case basedOnSize
}

/// What scrolling does to an on-screen keyboard, which Brio does not draw.
public enum ScrollDismissesKeyboardMode: Hashable, Sendable {
  /// No visible effect.
  case automatic, immediately, interactively, never
}

/// Whether something is shown.
public enum Visibility: CaseIterable, Hashable, Sendable {
  /// As its surroundings decide.
  case automatic
  /// Shown.
  case visible
  /// Not shown.
  case hidden
}

extension View {
  /// Has a scroll view start at a place in its content, and stay there as that grows, until it is scrolled.
  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    environment(\.scrollOptions.startAnchor, anchor)
  }

  /// Sets whether content that fits can still be pulled.
  public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = [.vertical]) -> some View {
    transformEnvironment(\.scrollOptions.rigidAxes) {
      $0 = behavior == .basedOnSize ? $0.union(axes) : $0.subtracting(axes)
    }
  }

  /// No visible effect.
  public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }

  package func scrollBounces(_ bounces: Bool) -> some View { environment(\.scrollOptions.bounces, bounces) }

  /// Sets whether a pull down from the top of a scroll view goes to the views around it.
  package func scrollYieldsAtTop(_ yields: Bool) -> some View { environment(\.scrollOptions.yieldsAtTop, yields) }

  /// Leaves out what has been said about scrolling around this view, as for a screen of its own.
  package func resettingScrolling() -> some View {
    changingEnvironment {
      ($0.scrollOptions, $0.scrolledUnderTopBar, $0.isScrolledUnderBottomBar) = (ScrollOptions(), nil, nil)
    }
  }
}

/// What the modifiers around a scroll view ask of it.
struct ScrollOptions: EnvironmentKey, Equatable {
  static var defaultValue: ScrollOptions { ScrollOptions() }

  var clips: Bool = true
  var bounces: Bool = true
  var isDisabled: Bool = false
  var hiddenIndicators: Axis.Set = []
  var margins = EdgeInsets()
  var startAnchor: UnitPoint?
  /// The axes along which content that fits does not move.
  var rigidAxes: Axis.Set = []
  /// Whether a pull down from the top is left to a sheet around it.
  var yieldsAtTop: Bool = false
  var behavior: ScrollTargetBehavior?
  /// Those of all the scroll views around.
  var enclosingAxes: Axis.Set = []
}

extension EnvironmentValues {
  var scrollOptions: ScrollOptions {
    get { self[ScrollOptions.self] }
    set { self[ScrollOptions.self] = newValue }
  }

  private enum TopKey: EnvironmentKey { static var defaultValue: Signal<CGFloat>? { nil } }
  private enum BottomKey: EnvironmentKey { static var defaultValue: Signal<Bool>? { nil } }

  /// Is told the offset of a scroll view that reaches under the bar at the top.
  package var scrolledUnderTopBar: Signal<CGFloat>? {
    get { self[TopKey.self] }
    set { self[TopKey.self] = newValue }
  }

  /// Is told whether a scroll view has content under the bar at the bottom.
  package var isScrolledUnderBottomBar: Signal<Bool>? {
    get { self[BottomKey.self] }
    set { self[BottomKey.self] = newValue }
  }
}
