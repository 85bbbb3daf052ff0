@_spi(Engine) import BrioViewCore
import Foundation

/// A window onto content that may be larger than it.
public struct ScrollView<Content: View>: View {
  /// The directions in which the content has its ideal size, and can move.
  public var axes: Axis.Set
  /// Whether a bar shows the position while the content is being scrolled.
  public var showsIndicators: Bool
  /// Several views stand one above another, as in a `VStack`, whatever the axes.
  public var content: Content

  /// It takes the space offered along its axes, and the content's size across them.
  public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.showsIndicators = showsIndicators
    self.content = content()
  }

  public var body: some View {
    ElementView(ScrollElement.self, .init(axes: axes, showsIndicators: showsIndicators, content: content))
      .coordinateSpace(.scrollView).coordinateSpace(.scrollView(.horizontal, ifIn: axes)).coordinateSpace(
        .scrollView(.vertical, ifIn: axes))
  }
}

/// When a scroll view shows its indicators.
public enum ScrollIndicatorVisibility: Hashable, Sendable {
  /// While the viewer scrolls, and briefly after.
  case automatic
  /// The same as `automatic`.
  case visible
  /// Not at all.
  case hidden
  /// The same as `hidden`.
  case never
}

/// Which part of a scroll view margins apply to.
public enum ContentMarginPlacement: Hashable, Sendable {
  /// The content. The indicators stay where they are.
  case automatic
  /// The same as `automatic`.
  case scrollContent
}

extension View {
  /// Lets the content of scroll views show beyond their frames.
  public func scrollClipDisabled(_ disabled: Bool = true) -> some View { environment(\.scrollOptions.clips, !disabled) }

  /// Keeps the viewer from moving scroll views. Code still can.
  public func scrollDisabled(_ disabled: Bool) -> some View {
    transformEnvironment(\.scrollOptions.isDisabled) { $0 = $0 || disabled }
  }

  /// Shows or hides the bars of scroll views.
  public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
    -> some View
  {
    transformEnvironment(\.scrollOptions.hiddenIndicators) {
      $0 = visibility == .hidden || visibility == .never ? $0.union(axes) : $0.subtracting(axes)
    }
  }

  /// Adds space around the content of scroll views.
  public func contentMargins(
    _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    transformEnvironment(\.scrollOptions.margins) { margins in
      if edges.contains(.top) { margins.top = length ?? 0 }
      if edges.contains(.leading) { margins.leading = length ?? 0 }
      if edges.contains(.bottom) { margins.bottom = length ?? 0 }
      if edges.contains(.trailing) { margins.trailing = length ?? 0 }
    }
  }

  /// Adds space around the content of scroll views.
  public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
    contentMargins(.all, length, for: placement)
  }
}

extension CoordinateSpace {
  private struct ScrollViewName: Hashable {
    var axis: Axis?
  }

  /// That of the nearest scroll view's frame.
  public static var scrollView: CoordinateSpace { .named(ScrollViewName()) }
  /// That of the frame of the nearest scroll view that moves along an axis.
  public static func scrollView(axis: Axis) -> CoordinateSpace { .named(ScrollViewName(axis: axis)) }

  fileprivate static func scrollView(_ axis: Axis, ifIn axes: Axis.Set) -> CoordinateSpace {
    axes.includes(axis) ? scrollView(axis: axis) : .local
  }
}
