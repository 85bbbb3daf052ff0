import Foundation

/// Views one above another, each at its ideal height, in all the width offered. In a vertical scroll view, only the rows
/// that are in sight are made.
public struct LazyVStack<Content: View>: View {
  @Environment(\.scrollOptions.enclosingAxes) private var scrollingAxes: Axis.Set
  private let rule: LineArranger
  private let alignment: Alignment
  private let content: Content

  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    rule = LineArranger(direction: .vertical, alignment: alignment.key, spacing: spacing)
    self.alignment = Alignment(horizontal: alignment, vertical: .center)
    self.content = content()
  }

  public var body: some View {
    if scrollingAxes.contains(.vertical) {
      ElementView(LazyStackElement.self, (rule, content))
    } else {
      rule(content).fixedSize(horizontal: false, vertical: true).frame(maxWidth: .infinity, alignment: alignment)
    }
  }
}

/// Views side by side, each at its ideal width, in all the height offered. In a horizontal scroll view, only those that
/// are in sight are made.
public struct LazyHStack<Content: View>: View {
  @Environment(\.scrollOptions.enclosingAxes) private var scrollingAxes: Axis.Set
  private let rule: LineArranger
  private let alignment: Alignment
  private let content: Content

  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    rule = LineArranger(direction: .horizontal, alignment: alignment.key, spacing: spacing)
    self.alignment = Alignment(horizontal: .center, vertical: alignment)
    self.content = content()
  }

  public var body: some View {
    if scrollingAxes.contains(.horizontal) {
      ElementView(LazyStackElement.self, (rule, content))
    } else {
      rule(content).fixedSize(horizontal: true, vertical: false).frame(maxHeight: .infinity, alignment: alignment)
    }
  }
}
