import BrioViewCore
import Foundation

extension View {
  /// Sizes the view from the nearest scroll view, or else the stage.
  public func containerRelativeFrame(
    _ axes: Axis.Set, alignment: Alignment = .center, _ length: @escaping (CGFloat, Axis) -> CGFloat
  ) -> some View {
    modifier(RelativeFrame(axes: axes, alignment: alignment, length: length))
  }

  /// Makes the view as large as the nearest scroll view, or else the stage.
  public func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center) -> some View {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in length }
  }

  /// Makes the view `span` of `count` equal parts of the nearest scroll view, or else the stage.
  public func containerRelativeFrame(
    _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
  ) -> some View {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in
      (length + spacing) / CGFloat(count) * CGFloat(span) - spacing
    }
  }
}

private struct RelativeFrame: ViewModifier {
  @Environment(\.containerSize) private var container: CGSize
  let axes: Axis.Set
  let alignment: Alignment
  let length: (CGFloat, Axis) -> CGFloat

  func body(content: Content) -> some View {
    content.frame(
      width: axes.contains(.horizontal) ? length(container.width, .horizontal) : nil,
      height: axes.contains(.vertical) ? length(container.height, .vertical) : nil, alignment: alignment)
  }
}
