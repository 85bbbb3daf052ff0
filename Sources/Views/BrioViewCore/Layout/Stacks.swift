import Foundation

/// Views side by side.
public struct HStack<Content: View>: View {
  private let arranger: LineArranger
  private let content: Content

  /// The spacing is in points. Nil is 8, or none beside a spacer.
  public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    arranger = LineArranger(direction: .horizontal, alignment: alignment.key, spacing: spacing)
    self.content = content()
  }

  public var body: some View { arranger(content) }
}

/// Views one above another.
public struct VStack<Content: View>: View {
  private let arranger: LineArranger
  private let content: Content

  /// The spacing is in points. Nil is 8, or none beside a spacer or between two texts.
  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    arranger = LineArranger(direction: .vertical, alignment: alignment.key, spacing: spacing)
    self.content = content()
  }

  public var body: some View { arranger(content) }
}

/// Views on top of one another, the first at the back.
public struct ZStack<Content: View>: View {
  private let arranger: OverlapArranger
  private let content: Content

  /// It is as large as the views of the highest layout priority need, once they are aligned.
  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    arranger = OverlapArranger(alignment: alignment)
    self.content = content()
  }

  public var body: some View { arranger(content) }
}
