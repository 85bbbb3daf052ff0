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

/// Takes the space that the other views of a stack leave.
public struct Spacer: View, Sendable {
  /// The least that it takes; by default, 8.
  public var minLength: CGFloat?

  /// Takes at least so many points, or 8 for nil.
  public nonisolated init(minLength: CGFloat? = nil) { self.minLength = minLength }
  public var body: some View { ElementView(SpacerElement.self, minLength ?? 8) }
}

private final class SpacerElement: Element, ConfigurableElement {
  private var minimum: CGFloat = 8

  func configure(_ minimum: CGFloat, in _: EnvironmentValues) {
    if minimum != self.minimum { setNeedsLayout() }
    self.minimum = minimum
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let size: CGSize = CGSize(width: max(proposal.width ?? 0, minimum), height: max(proposal.height ?? 0, minimum))
    return parent?.stackAxis.map { $0.size(along: size[$0], across: 0) } ?? size
  }

  override var drawsInItsFrame: Bool { false }
  override var traits: Traits { Traits(layoutPriority: -.infinity, spacing: .none) }
}

/// A hairline across a stack.
public struct Divider: View {
  @Environment(\.displayScale) private var scale: CGFloat

  /// One pixel thick: upright in an `HStack`, and otherwise level.
  public nonisolated init() {}
  public var body: some View { Color.separator.wrapped(in: HairlineElement.self, 1 / max(scale, 1)) }
}

private final class HairlineElement: WrapperElement, ConfigurableElement {
  private var thickness: CGFloat = 1

  func configure(_ thickness: CGFloat, in _: EnvironmentValues) {
    if thickness != self.thickness { setNeedsLayout() }
    self.thickness = thickness
  }

  override func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
    let axis: Axis = stackAxis ?? .vertical
    return axis.proposal(along: thickness, across: proposal[axis.other])
  }
}
