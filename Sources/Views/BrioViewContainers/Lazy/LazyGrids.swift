@_spi(Engine) import BrioViewCore
import Foundation

/// One column of a `LazyVGrid`, or one row of a `LazyHGrid`.
public struct GridItem: Sendable {
  /// How wide the column is.
  public enum Size: Sendable {
    /// So many points, whatever the space.
    case fixed(CGFloat)
    /// A share of the space, within bounds.
    case flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)
    /// As many columns as fit into one share of the space.
    case adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)
  }

  /// The width of a column, or the height of a row.
  public var size: Size
  /// The space after it; by default, 8.
  public var spacing: CGFloat?
  /// Where a view goes in its cell; by default, in the middle.
  public var alignment: Alignment?

  /// By default it takes an even share of the space, and at least 10 points.
  public init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
    (self.size, self.spacing, self.alignment) = (size, spacing, alignment)
  }
}

/// Views in columns, row after row. In a vertical scroll view, only those in sight are made.
public struct LazyVGrid<Content: View>: View {
  private let layout: LazyLayout

  /// The alignment places the columns as a block. The spacing is between rows, and nil is 8 points.
  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    let arranger = TrackArranger(
      direction: .vertical, items: columns, alignment: alignment.key, spacing: spacing ?? 8)
    layout = LazyLayout(rule: .grid(arranger), pinned: pinnedViews, content: content())
  }

  public var body: some View { layout }
}

/// Views in rows, column after column. In a horizontal scroll view, only those in sight are made.
public struct LazyHGrid<Content: View>: View {
  private let layout: LazyLayout

  /// The alignment places the rows as a block. The spacing is between columns, and nil is 8 points.
  public init(
    rows: [GridItem], alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    pinnedViews: PinnedScrollableViews = [],
    @ViewBuilder content: () -> Content
  ) {
    let arranger = TrackArranger(
      direction: .horizontal, items: rows, alignment: alignment.key, spacing: spacing ?? 8)
    layout = LazyLayout(rule: .grid(arranger), pinned: pinnedViews, content: content())
  }

  public var body: some View { layout }
}
