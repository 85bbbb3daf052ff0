import Foundation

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
    let size = CGSize(width: max(proposal.width ?? 0, minimum), height: max(proposal.height ?? 0, minimum))
    return parent?.stackAxis.map { $0.size(along: size[$0], across: 0) } ?? size
  }

  override var drawsInItsFrame: Bool { false }
  override var traits: Traits { Traits(layoutPriority: -.infinity, spacing: .none) }
}
