@_spi(Engine) import BrioViewCore
import Foundation

/// Views one above another, each at its ideal height, in all the width offered. In a vertical scroll view, only the
/// rows that are in sight are made.
public struct LazyVStack<Content: View>: View {
  private let layout: LazyLayout

  /// A nil spacing is that of a `VStack`. Pinning needs a vertical scroll view around the stack.
  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    let arranger = LineArranger(direction: .vertical, alignment: alignment.key, spacing: spacing)
    let place = Alignment(horizontal: alignment, vertical: .center)
    layout = LazyLayout(rule: .stack(arranger, place), pinned: pinnedViews, content: content())
  }

  public var body: some View { layout }
}

/// Views side by side, each at its ideal width, in all the height offered. In a horizontal scroll view, only those that
/// are in sight are made.
public struct LazyHStack<Content: View>: View {
  private let layout: LazyLayout

  /// A nil spacing is that of an `HStack`. Pinning needs a horizontal scroll view around the stack.
  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    let arranger = LineArranger(direction: .horizontal, alignment: alignment.key, spacing: spacing)
    let place = Alignment(horizontal: .center, vertical: alignment)
    layout = LazyLayout(rule: .stack(arranger, place), pinned: pinnedViews, content: content())
  }

  public var body: some View { layout }
}

/// Which parts of sections stay in sight while the rest scrolls.
public struct PinnedScrollableViews: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// A header stays at the start of the scroll view until its section has passed.
  public static let sectionHeaders: PinnedScrollableViews = .init(rawValue: 1)
  /// A footer stays at the end of the scroll view until its section's end has come into sight.
  public static let sectionFooters: PinnedScrollableViews = .init(rawValue: 2)
}
