import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// What a `refreshable` modifier runs.
public struct RefreshAction: Sendable {
  fileprivate let action: @MainActor @Sendable () async -> Void

  /// Runs it, and returns when it has finished.
  public func callAsFunction() async { await action() }
}

extension EnvironmentValues {
  private enum RefreshKey: EnvironmentKey { static var defaultValue: RefreshAction? { nil } }

  /// That of the nearest `refreshable` around the view.
  public fileprivate(set) var refresh: RefreshAction? {
    get { self[RefreshKey.self] }
    set { self[RefreshKey.self] = newValue }
  }
}

extension View {
  /// Runs an action when the list or scroll view in this view is pulled down, and shows a spinner until it returns.
  public func refreshable(@_inheritActorContext action: @escaping @Sendable () async -> Void) -> some View {
    modifier(Refresher(refresh: RefreshAction(action: action)))
  }
}

private struct Refresher: ViewModifier {
  private static let height: CGFloat = 60
  private static let threshold: CGFloat = 90

  @State private var pull: CGFloat = 0
  @State private var isRefreshing: Bool = false
  @State private var isHeld: Bool = false
  let refresh: RefreshAction

  func body(content: Content) -> some View {
    content.environment(\.refresh, refresh)
      .onScrollGeometryChange(for: CGFloat.self) {
        max(-$0.contentOffset.y - $0.contentInsets.top, 0)
      } action: { old, new in
        pull = new
        if isHeld, old < Self.threshold, new >= Self.threshold { isRefreshing = true }
      }
      .onScrollPhaseChange { _, new in withAnimation(.smooth(duration: 0.4)) { isHeld = new == .interacting } }
      .safeAreaPadding(.top, isRefreshing && !isHeld ? Self.height : 0)
      .overlay(alignment: .top) {
        if isRefreshing || (isHeld && pull > 0) {
          ProgressView().scaleEffect(1.4).frame(height: Self.height).opacity(isRefreshing ? 1 : pull / Self.threshold)
        }
      }
      .task(id: isRefreshing) {
        guard isRefreshing else { return }
        await refresh()
        withAnimation(.smooth(duration: 0.4)) { isRefreshing = false }
      }
  }
}
