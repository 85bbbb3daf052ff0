import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// Kinds of safe area.
public struct SafeAreaRegions: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// What a device's notch and bars would cover.
  public static let container: SafeAreaRegions = .init(rawValue: 1)
  /// What an on-screen keyboard would cover. Brio draws none, so it is empty.
  public static let keyboard: SafeAreaRegions = .init(rawValue: 2)
  /// Both kinds.
  public static let all: SafeAreaRegions = [.container, .keyboard]
}

extension View {
  /// Lets the view reach under the bars and the notch, at those edges where it touches them.
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
    wrapped(in: ReachingElement.self, regions.contains(.container) ? edges : [])
  }

  /// Lets the view reach under the bars and the notch, at those edges where it touches them.
  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }

  /// Keeps the view away from its edges. The content of a scroll view still shows, and scrolls, up to them.
  public func safeAreaPadding(_ insets: EdgeInsets) -> some View {
    wrapped(in: InsetElement.self, .init(padding: insets))
  }

  /// Keeps the view away from some edges.
  public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    safeAreaPadding(EdgeInsets(edges, length ?? 16))
  }

  /// Keeps the view away from its edges.
  public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }

  /// Puts views above or below this one, which can still reach or scroll under them.
  public func safeAreaInset(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let place = Alignment(horizontal: alignment, vertical: edge == .top ? .top : .bottom)
    return inset(by: ZStack(content: content), at: edge == .top ? .top : .bottom, place, spacing)
  }

  /// Puts views beside this one, which can still reach or scroll under them.
  public func safeAreaInset(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let place = Alignment(horizontal: edge == .leading ? .leading : .trailing, vertical: alignment)
    return inset(by: ZStack(content: content), at: edge == .leading ? .leading : .trailing, place, spacing)
  }

  /// Takes all that is offered, and centres the view in a safe area with these insets, whatever lies outside.
  package func inScreen(withInsets insets: EdgeInsets) -> some View {
    VStack { self }.frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
      .wrapped(in: InsetElement.self, .init(padding: insets, startsAfresh: true))
  }

  private func inset(by bar: some View, at edge: Edge, _ alignment: Alignment, _ spacing: CGFloat?) -> some View {
    wrapped(in: InsetElement.self, .init(bar: .init(view: bar, edge: edge, alignment: alignment, gap: spacing ?? 8)))
  }
}
