import Foundation

/// Kinds of safe area.
public struct SafeAreaRegions: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// What a device's notch and bars would cover. On a stage it is empty.
  public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
  /// What an on-screen keyboard would cover. On a stage it is empty.
  public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
  /// Both kinds.
  public static let all: SafeAreaRegions = [.container, .keyboard]
}

extension View {
  /// Lets the view reach the edges of the stage. A stage has no notch or bars, so it already does.
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View { self }
  /// Lets the view reach the edges of the stage. A stage has no notch or bars, so it already does.
  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { self }

  /// Keeps the view away from its edges. The content of a scroll view still shows, and scrolls, up to them.
  public func safeAreaPadding(_ insets: EdgeInsets) -> some View {
    environment(\.scrollOptions.overhang, insets).padding(insets)
  }
  /// Keeps the view away from some edges.
  public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    safeAreaPadding(EdgeInsets(edges, length ?? 16))
  }
  /// Keeps the view away from its edges.
  public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }

  /// Puts views above or below this one, which gives up the space.
  public func safeAreaInset(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let inset: some View = VStack(content: content).layoutPriority(1)
    return VStack(alignment: alignment, spacing: spacing) {
      if edge == .top { inset.zIndex(1) }
      self
      if edge == .bottom { inset }
    }
  }

  /// Puts views beside this one, which gives up the space.
  public func safeAreaInset(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let inset: some View = HStack(content: content).layoutPriority(1)
    return HStack(alignment: alignment, spacing: spacing) {
      if edge == .leading { inset.zIndex(1) }
      self
      if edge == .trailing { inset }
    }
  }
}
