import SwiftUI

/// A scroll view that runs your work when it is pulled down, and holds its content under a spinner until that ends.
///
/// ```swift
/// PullToRefresh { await feed.reload() } content: { LazyVStack { ForEach(feed.posts, content: PostRow.init) } }
/// ```
public struct PullToRefresh<Content: View>: View {
  private static var gap: CGFloat { 30 }

  private let caption: String
  private let threshold: CGFloat
  private let action: @MainActor () async -> Void
  private let content: Content

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @State private var pull = Pull(distance: 0, progress: 0)
  @State private var isDragging: Bool = false
  @State private var isRefreshing: Bool = false
  /// From firing until the content is back at its start.
  @State private var isSpent: Bool = false

  /// - Parameters:
  ///   - caption: What a pull reveals.
  ///   - threshold: How far the content must come down, though never more than a third of the view's height. The
  ///     default stands in for one that is not positive.
  ///   - action: Called once for each pull, and never while it is still running. It is cancelled if the view goes.
  ///   - content: What scrolls.
  public init(
    _ caption: String = "Pull to refresh", threshold: CGFloat = 150, action: @escaping @MainActor () async -> Void,
    @ViewBuilder content: () -> Content
  ) {
    self.caption = caption
    self.threshold = threshold > 0 ? threshold : 150
    self.action = action
    self.content = content()
  }

  public var body: some View {
    ScrollView {
      VStack(spacing: 0) { content }
        .frame(maxWidth: .infinity)
        .overlay(alignment: .top) { indicator }
        .offset(y: isRefreshing ? Self.gap : 0)
        .padding(.bottom, isRefreshing ? Self.gap : 0)
    }
    .onScrollPhaseChange { _, phase in isDragging = phase == .interacting }
    .onScrollGeometryChange(for: Pull.self, of: measure) { _, new in follow(new) }
    .sensoryFeedback(.impact, trigger: isRefreshing) { _, new in new }
    .task(id: isRefreshing) {
      guard isRefreshing else { return }
      await action()
      withAnimation(spring) { isRefreshing = false }
    }
    .accessibilityIdentifier("pull-to-refresh")
    .accessibilityAction(named: "Refresh", refresh)
  }

  private var spring: Animation { .spring(response: 0.5, dampingFraction: reducesMotion ? 1 : 0.6) }

  /// It stays in the middle of the space that opens above the content.
  private var indicator: some View {
    ZStack {
      if isRefreshing {
        Spinner().transition(reducesMotion ? .opacity : .scale(scale: 0.4).combined(with: .opacity))
      }
      HStack(spacing: 8) {
        Ring(share: pull.progress).frame(width: 12, height: 12)
        Text(caption).font(.system(size: 14, weight: .semibold)).lineLimit(1)
      }
      .padding(.horizontal, 24)
      .accessibilityIdentifier("pull-to-refresh.caption")
      .opacity(0.6 * pull.progress)
      .opacity(isRefreshing || isSpent ? 0 : 1)
      .animation(.easeOut(duration: 0.1), value: isSpent)
    }
    .frame(height: Self.gap)
    .offset(y: isRefreshing ? -Self.gap : -Self.gap / 2)
    .offset(y: -pull.distance / 2)
    .allowsHitTesting(false)
  }

  private func measure(_ geometry: ScrollGeometry) -> Pull {
    let distance = max(-geometry.contentOffset.y - geometry.contentInsets.top, 0)
    let needed = min(threshold, max(geometry.containerSize.height / 3, 1))
    return Pull(distance: distance, progress: min(distance / needed, 1))
  }

  private func follow(_ new: Pull) {
    pull = new
    if new.distance < 1 { isSpent = false }
    // The bounce at the end of a flick is no pull.
    guard new.progress == 1, isDragging, !isSpent else { return }
    isSpent = true
    refresh()
  }

  private func refresh() { withAnimation(spring) { isRefreshing = true } }
}

private struct Pull: Equatable {
  let distance: CGFloat
  let progress: CGFloat
}

private struct Ring: View {
  let share: CGFloat

  var body: some View {
    ZStack {
      Circle().stroke(lineWidth: 2).opacity(0.2)
      Circle().trim(from: 0, to: share).stroke(style: StrokeStyle(lineWidth: 2, lineCap: .round))
        .rotationEffect(.degrees(-90))
    }
  }
}

private struct Spinner: View {
  @State private var isTurning: Bool = false

  var body: some View {
    Ring(share: 0.3)
      .foregroundStyle(.tint)
      .frame(width: 17, height: 17)
      .rotationEffect(.degrees(isTurning ? 360 : 0))
      .onAppear { withAnimation(.linear(duration: 0.8).repeatForever(autoreverses: false)) { isTurning = true } }
      .accessibilityLabel("Refreshing")
      .accessibilityIdentifier("pull-to-refresh.spinner")
  }
}
