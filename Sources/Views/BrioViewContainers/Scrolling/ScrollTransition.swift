import BrioMotion
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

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
  fileprivate var curve: UnitCurve = .linear
  fileprivate var isIdentity = false

  /// In step with the scrolling.
  public static let interactive: ScrollTransitionConfiguration = .init(animation: nil)
  /// By an animation, when half of the view has come in or gone out.
  public static let animated: ScrollTransitionConfiguration = animated()

  /// Leaves the view as it is.
  public static let identity: ScrollTransitionConfiguration = .init(animation: nil, isIdentity: true)

  /// In step with the scrolling, along a curve.
  public static func interactive(timingCurve: UnitCurve = .easeInOut) -> ScrollTransitionConfiguration {
    ScrollTransitionConfiguration(animation: nil, curve: timingCurve)
  }

  /// By an animation, when half of the view has come in or gone out.
  public static func animated(_ animation: Animation = .default) -> ScrollTransitionConfiguration {
    ScrollTransitionConfiguration(animation: animation)
  }
}

extension View {
  /// Changes how the view is drawn while it lies partly outside the scroll view around it.
  public func scrollTransition(
    _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
    transition: @escaping @MainActor (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View {
    scrollTransition(topLeading: configuration, bottomTrailing: configuration, axis: axis, transition: transition)
  }

  /// The same, with a configuration for each end.
  public func scrollTransition(
    topLeading: ScrollTransitionConfiguration, bottomTrailing: ScrollTransitionConfiguration, axis: Axis? = nil,
    transition: @escaping @MainActor (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View {
    visualEffect { effect, proxy in
      let outside = Double(proxy.shareOutsideScrollView(along: axis.map { [$0] } ?? Axis.allCases))
      let side = outside < 0 ? ScrollTransitionPhase.topLeading : .bottomTrailing
      let configuration = outside < 0 ? topLeading : bottomTrailing
      let hidden = configuration.isIdentity ? 0 : outside
      guard let animation = configuration.animation ?? (hidden == 0 ? topLeading.animation : nil) else {
        let share = configuration.curve == .linear ? abs(hidden) : configuration.curve.value(at: abs(hidden))
        return transition(effect, .identity).erased.mixed(with: transition(effect, side).erased, by: share)
      }
      return transition(effect, abs(hidden) < 0.5 ? .identity : side).erased.animated(
        animation, value: hidden.rounded())
    }
  }
}

extension GeometryProxy {
  fileprivate func shareOutsideScrollView(along axes: [Axis]) -> Double {
    guard let window = bounds(of: .scrollView) else { return 0 }
    let shares: [Double] = axes.map { axis in
      let before = max(window.origin[axis], 0)
      let after = max(size[axis] - window.origin[axis] - window.size[axis], 0)
      return abs(after - before) < 1e-6 ? 0 : min(max((after - before) / max(size[axis], 1), -1), 1)
    }
    return shares.max { abs($0) < abs($1) } ?? 0
  }
}
